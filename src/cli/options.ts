import { InvalidArgumentError, Option } from "commander";
import { MAX_JOBS } from "../data/node/threads/threads.js";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export function jobsOption(usual: string = "one for each core"): Option {
  return new Option("--jobs <n>", `how many threads to use (default: ${usual})`).argParser(wholeNumber(1, MAX_JOBS));
}

export function queueOption(): Option {
  const doc = "send the work to `worker` commands, through the Redis at redis://HOST:PORT";
  return new Option("--queue <url>", doc).conflicts("jobs");
}

export function onlyOption(): Option {
  return new Option("--only <pages>", "just these pages and the home page, such as yaw-weight,fly").argParser((text) =>
    text.split(",").map((name) => name.trim()),
  );
}

import { savedSweep } from "./cli.js";
import { atLeast, type Figure, rounded } from "./figure.js";

/** 10,000 flights of a minute each: long enough that the command's start, which no thread shares, is a small part. */
const SWEEP = ["hold", "ship=djinni", "moveX=0.5", "seconds=60", "w=0.5:8:50", "look=-180:180:200"];

export default function* threads(): Generator<Figure> {
  const [one, two] = [1, 2].map((jobs) => savedSweep(...SWEEP, "--jobs", String(jobs)));
  if (one.digest !== two.digest) throw new Error("one thread and two gave different digests");
  yield {
    work: "2 threads against 1",
    measured: `${rounded(two.seconds)} s against ${rounded(one.seconds)} s; the same digest`,
    ...atLeast(one.seconds / two.seconds, 1.7, "×"),
  };
}

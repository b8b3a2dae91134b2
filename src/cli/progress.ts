import { createRequire } from "node:module";
import type * as cliProgress from "cli-progress";

/** A sweep that is over sooner than this shows no bar. */
const QUIET_MS = 1000;

export interface Progress {
  update(rowsDone: number): void;
  stop(): void;
}

/** The library is loaded only now, since most commands are over before they need it. */
function startBar(rows: number, rowsDone: number, noun: string): cliProgress.SingleBar {
  const { Format, Presets, SingleBar } = createRequire(import.meta.url)("cli-progress") as typeof cliProgress;
  const format = `{bar} {percentage}%  {value}/{total} ${noun}  {eta_formatted} left`;
  const options: cliProgress.Options = {
    format,
    // Until it has seen some progress, the library's estimate is 0.
    formatTime: (seconds, ...rest) =>
      seconds > 0 || bar.getProgress() === 1 ? Format.TimeFormat(seconds, ...rest) : "unknown time",
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    etaBuffer: 50,
    linewrap: true,
  };
  const bar: cliProgress.SingleBar = new SingleBar(options, Presets.shades_classic);
  bar.start(rows, rowsDone);
  return bar;
}

/** A bar with the time left, on stderr. Into a log it writes a line every few seconds. */
export function progressBar(rows: number, noun: string = "rows"): Progress {
  const started = performance.now();
  let bar: cliProgress.SingleBar | undefined;
  return {
    update(rowsDone) {
      if (bar) bar.update(rowsDone);
      else if (rowsDone < rows && performance.now() - started > QUIET_MS) bar = startBar(rows, rowsDone, noun);
    },
    stop: () => bar?.stop(),
  };
}

import { medianSeconds, type SavedSweep, savedSweep } from "./cli.js";
import { atLeast, type Figure, rounded } from "./figure.js";

/** 10,000 flights of a minute each: long enough that the command's start, which no thread shares, is a small part. */
const SWEEP = ["hold", "ship=djinni", "moveX=0.5", "seconds=60", "w=0.5:8:50", "look=-180:180:200"];

export default function* threads(): Generator<Figure> {
  const digests = new Set<string>();
  const sweepOn = (jobs: number) => (): SavedSweep => {
    const sweep = savedSweep(...SWEEP, "--jobs", String(jobs));
    digests.add(sweep.digest);
    return sweep;
  };
  const [one, two] = medianSeconds(3, [1, 2].map(sweepOn));
  if (digests.size > 1) throw new Error("one thread and two gave different digests");
  yield {
    work: "2 threads against 1",
    measured: `${rounded(two)} s against ${rounded(one)} s; the same digest`,
    ...atLeast(one / two, 1.7, "×"),
  };
}

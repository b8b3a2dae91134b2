import { Catalog } from "../../src/data/catalog/catalog.js";
import { makeRun, type Run } from "../../src/data/run/run.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { recordingKind } from "../../src/sim/ships/scenario/recording.js";
import { loadProbe } from "../../src/view/live/probes.js";
import { originOf } from "../../src/view/live/sweep.js";
import { onWorkers } from "../../src/view/live/workers.js";
import type { FlownRound } from "./rounds.js";

const PROBE = "blind-trial";

/** A trial as a run like any other: a case for each round, with every flight's recording among the run's files. */
export async function trialRun(rounds: readonly FlownRound[]): Promise<Run> {
  const recordings = new Catalog([]);
  const cases = rounds.map((round, i) => {
    const [first, second] = (["first", "second"] as const).map((which) => {
      const name = `round-${i + 1}-${which}`;
      recordings.add({ folder: recordingKind.folder, name, path: `${name}.json`, text: round[which] });
      return name;
    });
    return { name: `round ${i + 1}`, settings: { first, second, picked: round.picked } };
  });
  const plan = planSweep(await loadProbe(PROBE), { grid: {}, cases }, recordings);
  return makeRun(plan, await originOf(PROBE), onWorkers(PROBE));
}

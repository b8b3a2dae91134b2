/** Runs the searches of the study "How few thrusters survive a loss?", and keeps the file that each gives. Name some to run only those. */
import { writeFileSync } from "node:fs";
import stored from "../experiments/fewest/found.json" with { type: "json" };
import { COUNTS, planar, type Problem, refit, REFITS, SEEDS } from "../experiments/fewest/problems.js";
import { Catalog } from "../src/data/catalog/catalog.js";
import { asker } from "../src/data/node/sql/asker.js";
import { Workspace } from "../src/data/node/workspace/workspace.js";
import { byStanding } from "../src/data/search/attempt.js";
import { designWriter } from "../src/data/search/design-text.js";
import { findingOf } from "../src/data/search/finding.js";
import { planSearch, type SearchPlan, type SearchState, searchSteps } from "../src/data/search/search.js";
import { inProcess } from "../src/data/sweep/sweep.js";
import { shipKind } from "../src/sim/ships/design/ship-file.js";

const [workspace, ask] = [new Workspace(), asker()];

async function bestOf({ key, probe: name, file, grid, ...options }: Problem): Promise<string> {
  const { probe } = await workspace.probe(name);
  const catalog = new Catalog([...workspace.catalog.files("thrusters"), { ...file, path: file.name }]);
  const searches: (SearchState & { plan: SearchPlan })[] = [];
  for (const seed of SEEDS) {
    const plan = await planSearch(probe, { grid }, { ...options, rank: "worst", seed }, catalog, ask);
    let last: SearchState | undefined;
    for await (last of searchSteps(plan, inProcess(probe)));
    const end = last as SearchState;
    console.log(`${key}, seed ${seed}: ${findingOf(plan, end).headline}`);
    searches.push({ ...end, plan });
  }
  const [{ plan, best }] = searches.sort((a, b) => byStanding(a.best.standing, b.best.standing));
  return designWriter(plan)(best.values);
}

const longinus = workspace.catalog.file(shipKind, "longinus").text;
const [found, wanted]: [Record<string, string>, string[]] = [{ ...stored }, process.argv.slice(2)];
for (const problem of [
  ...REFITS.map((one) => refit(longinus, one)),
  ...COUNTS.flatMap((count) => [planar(count, false), planar(count, true)]),
]) {
  if (wanted.length === 0 || wanted.includes(problem.key)) found[problem.key] = await bestOf(problem);
}
writeFileSync(new URL("../experiments/fewest/found.json", import.meta.url), `${JSON.stringify(found, null, 2)}\n`);

/** The search beside pycma and plain sampling: n planar thrusters, for the most margin after any one loss. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { median } from "d3";
import which from "which";
import { planar } from "../experiments/fewest/problems.js";
import { Catalog } from "../src/data/catalog/catalog.js";
import { asker } from "../src/data/node/sql/asker.js";
import { Workspace } from "../src/data/node/workspace/workspace.js";
import { planSearch, searchSteps } from "../src/data/search/search.js";
import { inProcess } from "../src/data/sweep/sweep.js";
import { seeded } from "../src/sim/core/math/random.js";
import { atMost, type Figure, rounded } from "./figure.js";
import { marginsOf } from "./peers/layout-margins.js";
import { PYTHON } from "./peers/python.js";

const BUDGET = 10_000;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** pycma 4.0's medians, as first measured. They stand as the target where it is not installed. */
const TARGETS = new Map([
  [6, 0.221],
  [7, 0.793],
  [8, 1.163],
]);

interface Outcome {
  readonly margin: number;
  /** Of CPU time. */
  readonly seconds: number;
}

async function timed(search: () => number | Promise<number>): Promise<Outcome> {
  const start = process.cpuUsage();
  const margin = await search();
  const { user, system } = process.cpuUsage(start);
  return { margin, seconds: (user + system) / 1e6 };
}

/** As the command does, it reads each candidate as a vehicle file, and runs `margin` for each loss. */
async function throughProbe(count: number, seed: number): Promise<Outcome> {
  const { probe: name, file, grid, maximize } = planar(count, true);
  const { probe } = await new Workspace().probe(name);
  const catalog = new Catalog([{ ...file, path: file.name }]);
  return timed(async () => {
    const plan = await planSearch(probe, { grid }, { maximize, rank: "worst", budget: BUDGET, seed }, catalog, asker());
    let margin = 0;
    for await (const { best } of searchSteps(plan, inProcess(probe))) margin = best.candidate.scores[0].worst ?? 0;
    return margin;
  });
}

function sampled(count: number, seed: number): number {
  const random = seeded(seed);
  const least = (): number => Math.min(...marginsOf(Array.from({ length: 4 * count }, random)));
  return Math.max(...Array.from({ length: BUDGET }, least));
}

/** Undefined where it is not installed. Its time leaves out starting Python, as ours does starting Node. */
function pycma(count: number, seed: number): Outcome | undefined {
  if (!which.sync(PYTHON, { nothrow: true })) return undefined;
  const args = [fileURLToPath(new URL("peers/layouts.py", import.meta.url)), ...[count, BUDGET, seed].map(String)];
  const text = execFileSync(PYTHON, args, { env: { ...process.env, OMP_NUM_THREADS: "1" }, encoding: "utf8" });
  return (JSON.parse(text) as Outcome | null) ?? undefined;
}

const middle = (outcomes: readonly Outcome[], key: keyof Outcome): number => median(outcomes, (one) => one[key]) ?? NaN;

export default async function* search(): AsyncGenerator<Figure> {
  for (const [count, first] of TARGETS) {
    const [ours, theirs]: Outcome[][] = [[], []];
    // They take turns, since a machine's speed drifts.
    for (const seed of SEEDS) {
      ours.push(await throughProbe(count, seed));
      theirs.push(...[pycma(count, seed) ?? []].flat());
    }
    const hasPeer = theirs.length > 0;
    const [margin, target] = [middle(ours, "margin"), Math.max(first, hasPeer ? middle(theirs, "margin") : 0)];
    const plain = median(SEEDS, (seed) => sampled(count, seed)) ?? NaN;
    yield {
      work: `searching ${count} planar thrusters: the median margin`,
      measured: `${margin.toFixed(3)} against ${hasPeer ? `${middle(theirs, "margin").toFixed(3)} for pycma and ` : ""}${plain.toFixed(3)} for plain sampling`,
      result: margin.toFixed(3),
      target: { text: `≥ ${target.toFixed(3)}`, met: margin >= target },
    };
    if (!hasPeer) continue;
    const [seconds, peer] = [middle(ours, "seconds"), middle(theirs, "seconds")];
    yield {
      work: "the same: its time",
      measured: `${rounded(seconds)} s against ${rounded(peer)} s for pycma`,
      ...atMost(seconds / peer, 1, "×"),
    };
  }
}

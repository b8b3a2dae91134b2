/** The tally, how far it can be trusted, and the run and the command that put it on record. */
import * as Plot from "@observablehq/plot";
import { mean } from "d3";
import { encodeRun } from "../../src/data/run/run-file.js";
import type { Row } from "../../src/sim/probe/probe.js";
import { winsNeeded } from "../../src/sim/ships/trial/binomial.js";
import { type Tally, tally } from "../../src/sim/ships/trial/tally.js";
import { chart } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { command } from "../../src/view/kit/command.js";
import { button, download, html } from "../../src/view/kit/dom.js";
import { decideForm } from "../../src/view/kit/ledger-forms.js";
import { table } from "../../src/view/kit/table.js";
import { type LiveRun, liveRun } from "../../src/data/run/live-run.js";
import type { FlownRound } from "./rounds.js";
import { trialRun } from "./trial-run.js";

const QUESTION = "Q6";
/** With less strafing than this, in percent of the time flown, the pilot is told what the trial left out. */
const LITTLE_STRAFING = 5;
const SHOWN = ["firstW", "secondW", "pickedW", "firstTime", "secondTime", "firstError", "secondError", "strafeTime"];

const percent = (share: number): string => `${Math.round(100 * share)} %`;
const pText = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${Number(p.toPrecision(2))}`);

function score({ weights, wins, ties }: Tally): string {
  const untold = ties > 0 ? `, with ${ties} not told apart` : "";
  return `w = ${weights[0]} against w = ${weights[1]}: ${wins[0]} to ${wins[1]}${untold}`;
}

function trust({ weights, wins, p, interval, clear }: Tally): string {
  const picks = wins[0] + wins[1];
  if (picks === 0) return "You told no pair apart, so this trial shows no preference.";
  const needed = winsNeeded(picks);
  const meaning = clear
    ? `You prefer w = ${weights[0]}.`
    : `That could well be chance, which is not to say that the weights feel the same: ${needed === null ? "it takes at least six picks" : `it takes ${needed} of ${picks}`} to rule chance out.`;
  return `${meaning} Picking at random gives a split at least this uneven ${p < 0.01 ? "under 1 %" : percent(p)} of the time (exact binomial test, two-sided, ${pText(p)}). With 95 % confidence, you pick w = ${weights[0]} between ${percent(interval.low)} and ${percent(interval.high)} of the time.`;
}

function cautions({ wins, seconds, orderP }: Tally, { rows }: LiveRun): string[] {
  const strafing = mean(rows, (row) => row.strafeTime as number | null) ?? 0;
  const unfinished = rows.flatMap((row) => [row.firstTime, row.secondTime]).filter((time) => time === null).length;
  return [
    orderP < 0.05 &&
      `You picked the second flight in ${seconds} of ${wins[0] + wins[1]}, so the order may have swayed you. The order was random, so the test still holds.`,
    strafing < LITTLE_STRAFING &&
      `You strafed for ${strafing.toFixed(0)} % of the time. The weights differ most in a strafe, so this trial says little about that.`,
    unfinished > 0 && `${unfinished} of the ${2 * rows.length} flights ended before the last gate.`,
    rows.some((row) => row.exact !== true) && "Some flights did not replay exactly. Do not cite this run.",
  ].filter((caution) => caution !== false);
}

function intervalFigure({ weights, wins, interval }: Tally, width: number): Element {
  const point = [{ low: 100 * interval.low, high: 100 * interval.high, share: (100 * wins[0]) / (wins[0] + wins[1]) }];
  return chart({
    width: Math.min(width, 640),
    height: 100,
    marginTop: 22,
    marginLeft: 20,
    x: { domain: [0, 100], label: `How often you pick w = ${weights[0]} (%), with its 95 % interval` },
    marks: [
      Plot.ruleX([50], { strokeDasharray: "3 3" }),
      Plot.text(["chance"], { x: 50, frameAnchor: "top", dy: -14 }),
      Plot.ruleY(point, { y: null, x1: "low", x2: "high", stroke: colors.allocator, strokeWidth: 4 }),
      Plot.dot(point, { x: "share", fill: colors.allocator, r: 7 }),
    ],
  });
}

/** `saved` is called when the run is downloaded. */
export async function trialResults(
  rounds: readonly FlownRound[],
  width: number,
  saved: () => void,
): Promise<HTMLElement> {
  const [counted, made] = [tally(rounds), await trialRun(rounds)];
  const run = liveRun(`blind_trial_${made.provenance.digest.slice(0, 8)}`, made);
  const file = `${run.name}.arrow`;
  const form = decideForm(QUESTION, { runs: [run], because: `Blind trial, ${score(counted)} (${pText(counted.p)}).` });
  const save = button(`Download ${file}`, () => {
    download(file, encodeRun(made));
    saved();
  });
  const columns = Object.fromEntries(SHOWN.map((name) => [name, run.columns[name]]));
  const pickedW = { ...columns.pickedW, show: (row: Row) => (row.pickedW === null ? "neither" : null) };
  const round = { label: "Round", show: (row: Row) => run.rows.indexOf(row) + 1 };
  return html`<div class="wb-results">
    <h2 tabindex="-1" data-tally>${score(counted)}</h2>
    <p>${trust(counted)}</p>
    ${counted.ties < rounds.length ? intervalFigure(counted, width) : null}
    ${cautions(counted, run).map((caution) => html`<p class="wb-why">${caution}</p>`)}
    ${table(run.rows, { round, ...columns, pickedW })}
    <h3>Put it on record</h3>
    <p>Save the run in your workspace's folder. It holds every flight's inputs, so anyone can fly them again:</p>
    <div class="wb-row">${save}</div>
    ${command("verify", file)}
    <p>If this settles ${QUESTION} for you, this command records the decision and keeps the run with it:</p>
    ${form}
  </div>`;
}

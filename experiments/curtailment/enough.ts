/** How little power is enough. Every claim names the manoeuvres that it covers. */
import { sort } from "d3";
import {
  eitherOf,
  failureNote,
  isAsGood,
  isValue,
  listed,
  type LiveRun,
  type Row,
  sentences,
  valueText,
} from "wrenchbench/findings";
import type { ShipDesign } from "wrenchbench/models";
import { controllerName, fullDraw, holdsStrafe, megawatts, MIN_STRAFE } from "./findings.js";

/** The `hold` run of a strafe and a turn, and the `reach` run of a trip, over the same settings. */
export interface Manoeuvres {
  readonly held: LiveRun;
  readonly trips: LiveRun;
}

export interface Standard {
  /** How far a result may fall short of the same controller's on ample power, in per cent. */
  readonly tolerance: number;
  /** A strafe must keep its nose within this many degrees. */
  readonly maxError: number;
}

const MANOEUVRES = ["turn", "strafe", "trip"] as const;
type Manoeuvre = (typeof MANOEUVRES)[number];

function flightsOf({ held, trips }: Manoeuvres, controller: string, manoeuvre: Manoeuvre): Row[] {
  const rows = manoeuvre === "trip" ? trips.rows : held.rows.filter((row) => row.case === manoeuvre);
  return sort(
    rows.filter((row) => row.controller === controller),
    (row) => Number(row.supply),
  );
}

/** The time of a turn or a trip, or the speed from a strafe. Null if the manoeuvre was not achieved. */
function resultOf(row: Row, manoeuvre: Manoeuvre, { maxError }: Standard): Row[string] {
  if (manoeuvre === "strafe") return holdsStrafe(row.gainRight, row.worstError, maxError) ? row.gainRight : null;
  return manoeuvre === "turn" ? row.alignTime : row.arriveTime;
}

/** The manoeuvres that a controller achieves on ample power. No supply is enough for the others. */
export function achieved(ample: Manoeuvres, controller: string, standard: Standard): Manoeuvre[] {
  return MANOEUVRES.filter((each) => isValue(resultOf(flightsOf(ample, controller, each)[0], each, standard)));
}

/** The least supply from which, at every larger one too, each of `manoeuvres` meets the standard. Null if there is none. */
export function leastSupply(
  swept: Manoeuvres,
  ample: Manoeuvres,
  controller: string,
  manoeuvres: readonly Manoeuvre[],
  standard: Standard,
): number | null {
  const lastShort = manoeuvres.map((each) => {
    const best = resultOf(flightsOf(ample, controller, each)[0], each, standard);
    const better = each === "strafe" ? "higher" : "lower";
    const margin = (Number(best) * standard.tolerance) / 100;
    return flightsOf(swept, controller, each).findLastIndex(
      (row) => !isAsGood(resultOf(row, each, standard), best, { better, margin }),
    );
  });
  const enough = flightsOf(swept, controller, "turn").at(Math.max(-1, ...lastShort) + 1);
  return enough ? Number(enough.supply) : null;
}

/** Why a manoeuvre is not achieved, as a clause. */
function shortfall(ample: Manoeuvres, controller: string, manoeuvre: Manoeuvre): string {
  const [row] = flightsOf(ample, controller, manoeuvre);
  if (manoeuvre !== "strafe") return `the ${manoeuvre} is not finished within ${valueText(row.seconds, { unit: "s" })}`;
  return Number(row.gainRight) < MIN_STRAFE
    ? `the strafe gains ${ample.held.text("gainRight", row)} sideways`
    : `the nose strays ${ample.held.text("worstError", row)} in the strafe`;
}

const named = (manoeuvres: readonly Manoeuvre[]): string[] => manoeuvres.map((each) => `the ${each}`);

/** How little power is enough under `controller`, and under the mixer for the manoeuvres that both achieve. */
export function enoughPower(
  design: ShipDesign,
  swept: Manoeuvres,
  ample: Manoeuvres,
  controller: string,
  standard: Standard,
): { headline: string; detail: string; rule: string } {
  const failures = failureNote([...ample.held.rows, ...ample.trips.rows, ...swept.held.rows, ...swept.trips.rows]);
  if (failures) return { headline: "Some of these flights could not be flown.", detail: failures, rule: "" };
  const supplies = flightsOf(swept, controller, "turn").map(({ supply }) => supply);
  const needs = (name: string, manoeuvres: readonly Manoeuvre[]): string => {
    const least = leastSupply(swept, ample, name, manoeuvres, standard);
    if (least === null) return `more than ${megawatts(supplies.at(-1))}`;
    return `${least === supplies[0] ? "at most " : ""}${megawatts(least)}`;
  };
  const shortfalls = (name: string, able: readonly Manoeuvre[]): string | false =>
    able.length < MANOEUVRES.length &&
    `Under ${controllerName(name)}, even on ample power, ${listed(MANOEUVRES.filter((each) => !able.includes(each)).map((each) => shortfall(ample, name, each)))}.`;
  const [able, mixerAble] = [controller, "mixer"].map((name) => achieved(ample, name, standard));
  const unable = MANOEUVRES.filter((each) => !able.includes(each));
  const shared = able.filter((each) => mixerAble.includes(each));
  const amounts = [
    able.length > 0 && `${listed(named(able))} ${able.length > 1 ? "need" : "needs"} ${needs(controller, able)}`,
    unable.length > 0 && `no supply is enough for ${eitherOf(named(unable))}`,
  ];
  const [{ pool }, draw] = [swept.held.rows[0], fullDraw(design)];
  return {
    headline: `For the ${design.name} under ${controllerName(controller)}, ${amounts.filter(Boolean).join(", and ")}.`,
    detail: sentences(
      shortfalls(controller, able),
      shortfalls("mixer", mixerAble),
      shared.length > 0 &&
        `For ${listed(named(shared))}, which both can do, the mixer needs ${needs("mixer", shared)} and ${controllerName(controller)} ${needs(controller, shared)}.`,
    ),
    rule: sentences(
      `A supply is enough if the result is within ${valueText(standard.tolerance, { unit: "%" })} of what the same controller does on ample power, with ${pool === 0 ? "no energy" : swept.held.text("pool", pool)} in store at the start.`,
      `A strafe must also gain ${MIN_STRAFE}\u00a0m/s sideways, with its nose within ${standard.maxError}°.`,
      draw > 0 && `With every thruster wide open, the ship would draw ${valueText(draw, { unit: "MW", digits: 1 })}.`,
    ),
  };
}

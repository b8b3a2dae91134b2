/** The numbers and sentences of the page. */
import { counted, listed, type Row, valueText } from "wrenchbench/findings";

/** What a design can do, as the page sets it beside another. */
export interface Measure {
  readonly label: string;
  readonly unit?: string;
  readonly digits?: number;
  readonly value: number | null;
}

/** The least that a design can do, intact and after the worst of its single losses. */
export interface Weakness {
  readonly intact: number | null;
  readonly worst: number | null;
  /** Every thruster whose loss leaves just that. Empty if there is none to lose. */
  readonly lost: readonly string[];
  readonly count: number;
}

/** A ship's acceleration in the weakest of the four directions, without turning. */
export function weakestPush({ forward, aft, starboard, port }: Row): number | null {
  const pushes = [forward, aft, starboard, port];
  return pushes.includes(null) ? null : Math.min(...pushes.map(Number));
}

/** `rows` have `lost` at none and at each thruster. A row with no figure has no limit, so it is never the worst. */
export function weaknessOf(rows: readonly Row[], figureOf: (row: Row) => number | null): Weakness {
  const failed = rows.find(({ error }) => error !== null);
  if (failed) throw new Error(String(failed.error));
  const losses = rows.filter(({ lost }) => lost !== "none");
  const figures = losses.map(figureOf).filter((figure) => figure !== null);
  const worst = figures.length > 0 ? Math.min(...figures) : null;
  const isWorst = (figure: number | null): boolean =>
    figure !== null && worst !== null && figure - worst <= 1e-9 * Math.abs(worst);
  const intact = figureOf(rows.find(({ lost }) => lost === "none") as Row);
  return {
    intact,
    worst,
    lost: losses.filter((row) => isWorst(figureOf(row))).map(({ lost }) => String(lost)),
    count: losses.length,
  };
}

function lossText({ lost, count }: Weakness): string {
  if (lost.length === count && count > 1) return "any one thruster";
  return lost.length > 3
    ? `any of ${counted(lost.length, "thruster")}, such as ${lost[0]},`
    : listed(lost).replace(/ and (?!.* and )/, " or ");
}

const push = (value: number | null): string => valueText(value, { unit: "m/s²", digits: 1 });

export function shipText(intact: Row, weakness: Weakness): string {
  const ways = { forward: "forward", aft: "aft", starboard: "to starboard", port: "to port" };
  const lacking = Object.entries(ways).flatMap(([key, words]) => (intact[key] === 0 ? words : []));
  if (lacking.length > 0)
    return `Without turning, it cannot push ${listed(lacking).replace(" and ", " or ")}, even with nothing lost.`;
  const opening = `Without turning, it can push forward, aft and to each side with at least ${push(weakness.intact)}.`;
  if (weakness.worst === null) return opening;
  return `${opening} Losing ${lossText(weakness)} ${weakness.worst > 0 ? `leaves ${push(weakness.worst)}, and no single loss leaves less` : "takes at least one of those directions away"}.`;
}

export function vehicleText(weakness: Weakness): string {
  const { intact, worst } = weakness;
  const margin = (value: number): string => valueText(value, { digits: 3 });
  const meaning = (value: number): string =>
    value > 0
      ? ""
      : value < 0
        ? ", so it cannot hold still"
        : ", so there is a direction in which it has nothing to spare";
  if (intact === null) return "Its actuators have no limits, so it has no margin to measure.";
  const opening = `Intact, its margin is ${margin(intact)}${meaning(intact)}.`;
  return worst === null
    ? opening
    : `${opening} At worst, losing ${lossText(weakness)} leaves ${margin(worst)}${meaning(worst)}.`;
}

/** Every number and verdict in the page's prose. */
import { from } from "arquero";
import { greatest, group, min, sum } from "d3";
import type { ShipDesign } from "wrenchbench/models";
import {
  type Cell,
  compareValues,
  failureNote,
  isAsGood,
  isValue,
  listed,
  type LiveRun,
  type Row,
  sentences,
  shareText,
  type Span,
  spansWhere,
  valueText,
} from "wrenchbench/findings";

/** A strafe that gains less than this many m/s has not moved it. */
export const MIN_STRAFE = 1;
/** Energy below this many MJ is not worth a sentence. */
const MIN_WASTE = 0.005;
/** The reactor in the outage figure fails at `from` and comes back at `to` seconds, with `after` MW. */
export const OUTAGE = { from: 3, to: 4, after: 10, seconds: 6 } as const;

export const megawatts = (value: unknown): string => valueText(Number(value), { unit: "MW" });

export function controllerName(controller: unknown): string {
  return controller === "mixer" || controller === "allocator" ? `the ${controller}` : `the ${controller} controller`;
}

/** What the thrusters draw with every throttle wide open, in MW. An aether drive is not counted. */
export function fullDraw({ mounts }: ShipDesign): number {
  return sum(mounts, ({ power }) => power);
}

/** The supplies to try for a ship, scaled to what it can draw, as sweeps take them. */
export function suppliesFor(design: ShipDesign): { curve: string; brownouts: string } {
  const draw = fullDraw(design) + design.shields;
  const top = draw > 0 ? 2 ** Math.round(Math.log2(draw)) : 8;
  return { curve: `${top / 32}:${top}:32`, brownouts: ["-1", top / 2, top / 4, top / 8, top / 16].join() };
}

/** A supply as the reader typed it, to follow "on". */
const supplyText = (supply: unknown): string => (Number(supply) < 0 ? "the ship’s own reactor" : megawatts(supply));

export function yourTurn(yours: LiveRun, controller: string): string {
  const took = (name: string): string => {
    const row = yours.row({ case: "turn", controller: name }) as Row;
    if (row.error !== null) return "fails";
    if (row.alignTime === null) return `is not finished after ${yours.text("seconds", row)}`;
    return `takes ${yours.text("alignTime", row)} and ${yours.text("energy", row)}`;
  };
  const turn = yours.row({ case: "turn" });
  return `On ${supplyText(turn?.supply)}, a ${yours.text("look", turn)} turn ${took(controller)} under ${controllerName(controller)}. It ${took("mixer")} under the mixer.`;
}

/** The allocator's strafe and turn at one yaw weight. */
export interface Weighted {
  readonly w: number;
  readonly headingError: number | null;
  readonly strafeGain: number | null;
  readonly turnTime: number | null;
}

export interface Brownout {
  readonly label: string;
  readonly rows: readonly Weighted[];
  readonly mixerTurn: number | null;
  /** The allocator's quickest turn at any weight tried. */
  readonly bestTurn: number | null;
  /** The least weight at which a strafe keeps within the heading limit. */
  readonly leastW: number | null;
  /** The weights that do so and also turn no slower than the mixer. */
  readonly spans: readonly Span[];
  readonly failures: string;
}

/** Whether a strafe moves the ship, with its nose within `maxError` degrees. */
export function holdsStrafe(gain: Cell, error: Cell, maxError: number): boolean {
  return isAsGood(gain, MIN_STRAFE, { better: "higher" }) && isValue(error) && error < maxError;
}

/** One summary for each supply in the run, the ship's own first. `maxError` is the heading limit, in degrees. */
export function brownoutsOf(run: LiveRun, design: ShipDesign, maxError: number): Brownout[] {
  const bySupply = [...group(run.rows, (row) => Number(row.supply))].map(([supply, rows]) => {
    const ofCase = (name: string): ReturnType<typeof from> => from(rows.filter((row) => row.case === name));
    const weighted = ofCase("strafe")
      .select("w", { worstError: "headingError", gainRight: "strafeGain" })
      .join(ofCase("turn").select("w", { alignTime: "turnTime" }), "w")
      .orderby("w");
    return { supply, rows: weighted.objects() as Weighted[] };
  });
  const holds = ({ strafeGain, headingError }: Weighted): boolean => holdsStrafe(strafeGain, headingError, maxError);
  return bySupply.map(({ supply, rows }) => {
    const mixerTurn = (run.row({ case: "mixer", supply })?.alignTime ?? null) as number | null;
    const keepsUp = ({ turnTime }: Weighted): boolean => isAsGood(turnTime, mixerTurn, { better: "lower" });
    return {
      label: supply >= 0 ? megawatts(supply) : design.reactor ? "its own reactor" : "ample power",
      rows,
      failures: failureNote(run.rows.filter((row) => row.supply === supply)),
      mixerTurn,
      bestTurn: min(rows, ({ turnTime }) => turnTime) ?? null,
      leastW: rows.find(holds)?.w ?? null,
      spans: spansWhere(
        rows,
        ({ w }) => w,
        (row) => holds(row) && keepsUp(row),
      ),
    };
  });
}

export function weightVerdict(design: ShipDesign, brownouts: readonly Brownout[], maxError: number): string {
  const failed = brownouts.find(({ failures }) => failures);
  if (failed) return `It cannot be said. On ${failed.label}, ${failed.failures}`;
  const [{ rows }] = brownouts;
  const tried = `from ${rows[0].w} to ${rows.at(-1)?.w}`;
  const strafe = `the ${design.name} strafe with its nose within ${maxError}°`;
  const least = [...new Set(brownouts.map(({ leastW }) => leastW))];
  const each = brownouts.map(({ label, leastW }) => `${leastW ?? "none"} on ${label}`);
  const holding =
    least.length > 1
      ? `The least weight that lets ${strafe} depends on the supply: it is ${listed(each)}.`
      : least[0] === null
        ? `No weight ${tried} lets ${strafe}, on any of these supplies.`
        : `The least weight that lets ${strafe} is ${least[0]} on each of these supplies.`;
  const on = (standing: string): string =>
    listed(
      brownouts
        .filter(({ mixerTurn, bestTurn }) => compareValues(mixerTurn, bestTurn, { better: "lower" }) === standing)
        .map(({ label }) => label),
    );
  const turns = brownouts.some(({ bestTurn }) => bestTurn !== null);
  return sentences(
    holding,
    on("better")
      ? `On ${on("better")}, the mixer turns sooner than the allocator does at any weight ${tried}.`
      : turns && "On none of them does the mixer turn sooner than the allocator’s best.",
    on("unjudged") && `On ${on("unjudged")}, neither finishes the turn in the time allowed.`,
  );
}

/** The flight in which `controller` wastes the most energy. */
export function mostWasteful(waste: LiveRun, controller: string): Row {
  const rows = waste.rows.filter((row) => row.controller === controller);
  return greatest(rows, ({ wastedEnergy }) => Number(wastedEnergy)) as Row;
}

const mixerTwin = (waste: LiveRun, row: Row): Row =>
  waste.row({ case: row.case, ship: row.ship, controller: "mixer" }) as Row;

export function wasteVerdict(waste: LiveRun, controller: string, nameOf: (ship: string) => string): string {
  if (failureNote(waste.rows)) return failureNote(waste.rows);
  const worst = mostWasteful(waste, controller);
  const who = controllerName(controller);
  if (Number(worst.wastedEnergy) < MIN_WASTE) return `In these manoeuvres, ${who} wastes next to nothing in that way.`;
  const share = ({ wastedEnergy, energy }: Row): string =>
    energy === 0 ? "none" : shareText(Number(wastedEnergy), Number(energy));
  return `The most energy that ${who} wastes is in the ${nameOf(String(worst.ship))}’s ${worst.case} manoeuvre: ${share(worst)} of the energy that it spends there, against ${share(mixerTwin(waste, worst))} for the mixer.`;
}

/** What one manoeuvre achieves and costs, under the mixer and under the controller of `row`. */
export function wasteStory(waste: LiveRun, row: Row): string {
  const achieves = (flight: Row): string => {
    if (flight.case !== "turn") return `gains ${waste.text("speed", flight)}`;
    if (flight.alignTime === null) return `does not finish the turn within ${waste.text("seconds", flight)}`;
    return `turns in ${waste.text("alignTime", flight)}`;
  };
  const tell = (flight: Row): string =>
    flight.error !== null
      ? `${controllerName(flight.controller)} fails`
      : `${controllerName(flight.controller)} ${achieves(flight)} for ${waste.text("energy", flight)}, and wastes ${waste.text("wastedEnergy", flight)} of that`;
  return `${tell(mixerTwin(waste, row))}; ${tell(row)}.`;
}

/** `grants` has a row for each way to share power, on one supply. */
export function sharingStory(grants: LiveRun): string {
  const ways = grants.rows;
  const each = (text: (row: Row) => string): string =>
    listed(ways.map((row) => `${text(row)} ${row.grant === "priority" ? "with" : "when shared"} ${row.case}`));
  const time = (row: Row): string =>
    row.alignTime === null && row.error === null
      ? `more than ${grants.text("seconds", row)}`
      : grants.text("alignTime", row);
  return `On ${supplyText(ways[0].supply)}, the turn takes ${each(time)}. The shields get ${each((row) => grants.text("shieldEnergy", row))}.`;
}

/** The settings that fly a ship through `OUTAGE`. It starts on `supply` MW. */
export function outageFlight(supply: number): Row {
  const { from, to, after, seconds } = OUTAGE;
  return { supply, look: 0, seconds, events: `supply:0@${from}+supply:${after}@${to}` };
}

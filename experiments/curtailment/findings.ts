/** Every number and verdict in the page's prose. */
import { from } from "arquero";
import { greatest, group, min, sum } from "d3";
import type { ShipDesign } from "wrenchbench/models";
import { failureNote, listed, type LiveRun, type Row, type Span, spansWhere, valueText } from "wrenchbench/findings";

/** A strafe that gains less than this many m/s, on the most power that the ship has, has not moved it. */
const MIN_STRAFE = 1;
/** Energy below this many MJ is not worth a sentence. */
const MIN_WASTE = 0.005;
/** The reactor in the outage figure fails at `from` and comes back at `to` seconds, with `after` MW. */
export const OUTAGE = { from: 3, to: 4, after: 10, seconds: 6 } as const;

const percent = (value: number): string => valueText(value, { unit: "%", digits: 0 });
const megawatts = (value: unknown): string => valueText(Number(value), { unit: "MW" });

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

/** The `hold` run of a strafe and a turn, and the `reach` run of a trip, over the same settings. */
export interface Manoeuvres {
  readonly held: LiveRun;
  readonly trips: LiveRun;
}

/** What one controller achieves at one supply. Null is not within the time limit. */
interface Handling {
  readonly supply: number;
  readonly turn: number | null;
  readonly strafe: number | null;
  readonly trip: number | null;
}

function handlingOf({ held, trips }: Manoeuvres, controller: string): Handling[] {
  const measure = (rows: Row[], column: string, name: string): ReturnType<typeof from> =>
    from(rows.filter((row) => row.controller === controller)).select("supply", { [column]: name });
  const ofCase = (name: string): Row[] => held.rows.filter((row) => row.case === name);
  return measure(ofCase("turn"), "alignTime", "turn")
    .join(measure(ofCase("strafe"), "gainRight", "strafe"), "supply")
    .join(measure(trips.rows, "arriveTime", "trip"), "supply")
    .orderby("supply")
    .objects() as Handling[];
}

/**
 * The least supply from which, at every larger one too, the turn and the trip take at most `tolerance` percent longer
 * than on ample power, and the strafe gains at most that much less. What the ship can't do on ample power is left out.
 * It is "none" if no supply tried is enough, and "moot" if the ship can do none of the three.
 */
export function leastSupply(
  swept: Manoeuvres,
  ample: Manoeuvres,
  controller: string,
  tolerance: number,
): number | "none" | "moot" {
  const [[best], rows, slack] = [handlingOf(ample, controller), handlingOf(swept, controller), tolerance / 100 + 1e-9];
  const strafes = (best.strafe ?? 0) >= MIN_STRAFE;
  if (best.turn === null && best.trip === null && !strafes) return "moot";
  const inTime = (time: number | null, least: number | null): boolean =>
    least === null || (time !== null && time <= least * (1 + slack));
  const isEnough = ({ turn, trip, strafe }: Handling): boolean =>
    inTime(turn, best.turn) &&
    inTime(trip, best.trip) &&
    (!strafes || (strafe ?? 0) >= Number(best.strafe) * (1 - slack));
  return rows[rows.findLastIndex((row) => !isEnough(row)) + 1]?.supply ?? "none";
}

/** How little power is enough, under `controller` and under the mixer. */
export function enoughPower(
  design: ShipDesign,
  swept: Manoeuvres,
  ample: Manoeuvres,
  controller: string,
  tolerance: number,
): { headline: string; detail: string } {
  const failures = failureNote([...ample.held.rows, ...ample.trips.rows, ...swept.held.rows, ...swept.trips.rows]);
  if (failures) return { headline: "Some of these flights could not be flown.", detail: failures };
  const supplies = handlingOf(swept, controller).map(({ supply }) => supply);
  const amount = (name: string): string => {
    const least = leastSupply(swept, ample, name, tolerance);
    if (least === "moot") return "no supply helps: even ample power gives no turn, strafe or trip";
    if (least === "none") return `it takes more than ${megawatts(supplies.at(-1))}`;
    return `${megawatts(least)} is enough${least === supplies[0] ? ", and we tried no less" : ""}`;
  };
  const { pool } = swept.held.rows[0];
  const draw = fullDraw(design);
  return {
    headline: `For the ${design.name} under ${controllerName(controller)}, ${amount(controller)}.`,
    detail: [
      `Under the mixer, ${amount("mixer")}.`,
      `Enough means that a turn, a strafe and a trip are each within ${valueText(tolerance, { unit: "%" })} of what that controller does on ample power, with ${pool === 0 ? "no energy" : swept.held.text("pool", pool)} in store at the start. Any of the three that it cannot do even then is left out.`,
      draw > 0
        ? `With every thruster wide open, the ship would draw ${valueText(draw, { unit: "MW", digits: 1 })}.`
        : "",
    ].join(" "),
  };
}

export function yourTurn(yours: LiveRun, controller: string): string {
  const took = (name: string): string => {
    const row = yours.row({ case: "turn", controller: name }) as Row;
    if (row.error !== null) return "fails";
    if (row.alignTime === null) return `is not finished after ${yours.text("seconds", row)}`;
    return `takes ${yours.text("alignTime", row)} and ${yours.text("energy", row)}`;
  };
  const turn = yours.row({ case: "turn" });
  const supply = Number(turn?.supply) < 0 ? "the ship’s own reactor" : `your ${yours.text("supply", turn)}`;
  return `On ${supply}, a ${yours.text("look", turn)} turn ${took(controller)} under ${controllerName(controller)}. It ${took("mixer")} under the mixer.`;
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
  const moving = new Set(
    bySupply[0].rows.filter(({ strafeGain }) => Number(strafeGain) >= MIN_STRAFE).map(({ w }) => w),
  );
  const holds = ({ w, headingError }: Weighted): boolean => moving.has(w) && (headingError ?? Infinity) < maxError;
  return bySupply.map(({ supply, rows }) => {
    const mixerTurn = (run.row({ case: "mixer", supply })?.alignTime ?? null) as number | null;
    const keepsUp = ({ turnTime }: Weighted): boolean => turnTime !== null && turnTime <= (mixerTurn ?? Infinity);
    return {
      label: supply >= 0 ? megawatts(supply) : design.reactor ? "its own reactor" : "ample power",
      rows,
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
        : `The least weight that lets ${strafe} is ${least[0]} on every supply, from ${brownouts[0].label} down to ${brownouts.at(-1)?.label}.`;
  const outdone = brownouts.filter(({ mixerTurn, bestTurn }) => (mixerTurn ?? Infinity) < (bestTurn ?? Infinity));
  if (outdone.length === 0) return `${holding} On none of them does the mixer turn sooner than the allocator’s best.`;
  return `${holding} On ${listed(outdone.map(({ label }) => label))}, the mixer turns sooner than the allocator does at any weight ${tried}.`;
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
  const share = ({ wastedEnergy, energy }: Row): string => percent((100 * Number(wastedEnergy)) / Number(energy) || 0);
  return `The most that ${who} wastes is in the ${nameOf(String(worst.ship))}’s ${worst.case} manoeuvre: ${share(worst)} of the energy that it spends there, against ${share(mixerTwin(waste, worst))} for the mixer.`;
}

/** What one manoeuvre achieves and costs, under the mixer and under the controller of `row`. */
export function wasteStory(waste: LiveRun, row: Row): string {
  const achieves = (flight: Row): string => {
    if (flight.case !== "turn") return `gains ${waste.text("speed", flight)}`;
    if (flight.alignTime === null) return `does not finish the turn within ${waste.text("seconds", flight)}`;
    return `turns in ${waste.text("alignTime", flight)}`;
  };
  const tell = (flight: Row): string =>
    `${controllerName(flight.controller)} ${achieves(flight)} for ${waste.text("energy", flight)}, and wastes ${waste.text("wastedEnergy", flight)} of that`;
  return `${tell(mixerTwin(waste, row))}; ${tell(row)}.`;
}

/** The row of each way to share power, at the supply in the run that is nearest `supply`. */
export function waysToShare(grants: LiveRun, supply: number): Row[] {
  const nearest = (rows: Row[]): Row => greatest(rows, (row) => -Math.abs(Number(row.supply) - supply)) as Row;
  return [...group(grants.rows, (row) => row.case).values()].map(nearest);
}

export function sharingStory(grants: LiveRun, ways: readonly Row[]): string {
  const each = (text: (row: Row) => string): string =>
    listed(ways.map((row) => `${text(row)} ${row.grant === "priority" ? "with" : "when shared"} ${row.case}`));
  const time = (row: Row): string =>
    row.alignTime === null && row.error === null
      ? `more than ${grants.text("seconds", row)}`
      : grants.text("alignTime", row);
  return `On ${grants.text("supply", ways[0])}, the turn takes ${each(time)}. The shields get ${each((row) => grants.text("shieldEnergy", row))}.`;
}

/** The settings that fly a ship through `OUTAGE`. It must start with a reactor, so a supply of -1 becomes 0. */
export function outageFlight(supply: number): Row {
  const { from, to, after, seconds } = OUTAGE;
  return { supply: Math.max(0, supply), look: 0, seconds, events: `supply:0@${from}+supply:${after}@${to}` };
}

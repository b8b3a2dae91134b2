/** Every number and verdict in the page's prose. */
import { from, op } from "arquero";
import { greatest, max } from "d3";
import {
  compareValues,
  failureNote,
  type LiveRun,
  type Row,
  spansText,
  spansWhere,
  valueText,
} from "wrenchbench/findings";

const kilowatts = (value: unknown): string => `${Math.round(Number(value)).toLocaleString("en")}\u00a0kW`;
export const megajoules = (kilojoules: unknown): string => valueText(Number(kilojoules) / 1000, { unit: "MJ" });

/** The hover that the answer speaks of: on the probe's default supply, with the largest pool. */
export function typicalHover(drains: LiveRun): Row {
  const pool = max(drains.rows, (row) => Number(row.pool)) as number;
  return drains.row({ supply: drains.provenance.probe.params.supply.default, pool }) as Row;
}

export function answer(drains: LiveRun): { headline: string; detail: string } {
  const hover = typicalHover(drains);
  if (hover.error !== null) return { headline: "This hover could not be flown.", detail: failureNote(drains.rows) };
  const [runsDry, sinks] = [hover.curtailTime, hover.endurance];
  const needs = `A hover takes ${kilowatts(hover.hoverPower)}.`;
  const given = `On a supply of ${kilowatts(hover.supply)}, a store of ${megajoules(hover.pool)}`;
  if (compareValues(sinks, runsDry, { better: "lower" }) === "better") {
    return {
      headline: "This craft is too heavy to hover.",
      detail: `It sinks before power is short, with all the ${kilowatts(hover.hoverPower)} that it asks for.`,
    };
  }
  if (runsDry === null) {
    return {
      headline: "This craft is not short of power.",
      detail: `${needs} ${given} lasts the whole ${drains.text("seconds", hover)} that we fly.`,
    };
  }
  const end =
    sinks === null
      ? `but the craft is still up when the flight ends at ${drains.text("seconds", hover)}`
      : `and ${drains.text("endurance", Number(sinks) - Number(runsDry))} later the hover is lost`;
  return {
    headline:
      sinks === null
        ? "Its store of energy runs out, but it does not lose its hover."
        : "Nothing until its store of energy is empty, and then its lift.",
    detail: `${needs} ${given} runs dry after ${drains.text("curtailTime", hover)}, ${end}.`,
  };
}

/** What supply keeps the craft up while the shield competes for it, under each way of sharing. */
export function sharingCost(shares: LiveRun): string {
  const needs = (policy: string): string => {
    const rows = shares.rows.filter((row) => row.policy === policy);
    const enough = rows.find((row) => row.error === null && row.endurance === null);
    if (!enough) return `is lost on every supply up to ${kilowatts(rows[rows.length - 1].supply)}`;
    return `needs ${enough === rows[0] ? "at most " : ""}${kilowatts(enough.supply)}`;
  };
  return `With the plasma shield on and no store, a hover of ${shares.text("seconds", shares.rows[0])} ${needs("priority")} if lift is served first. It ${needs("proportional")} if the two share alike.`;
}

/** How the one flight in `run` went. */
export function flightStory(run: LiveRun): string {
  const [row] = run.rows;
  if (row.error !== null) return `This flight failed: ${row.error}`;
  const said = (column: string): string => run.text(column, row);
  const endings: Record<string, string> = {
    flying: "was still flying",
    arrived: "reached its goal",
    "hit ground": `hit the ground at ${said("finalSpeed")}`,
    "broke up": `broke up from ${row.cause}`,
  };
  const gap = typeof row.closure === "number" ? `, ${Number(row.closure.toPrecision(2))} m from where it began` : "";
  const cut = 100 * (1 - Number(row.leastAuthority));
  const effect =
    cut > 0 ? `cut its controls back by up to ${valueText(cut, { unit: "%", digits: 0 })}` : "cut nothing back";
  return [
    `After ${said("flightTime")} it ${endings[String(row.outcome)]}${gap}.`,
    row.curtailTime === null ? "Power was never short." : `Power was first short at ${said("curtailTime")}.`,
    row.warned === null
      ? "It came near none of its safety limits."
      : `In the shaded times it was near a safety limit (${row.warned}), and the limits ${effect}.`,
  ].join(" ");
}

/** What a knock of `detuning` Hz did to one hover, and which knocks in the sweep break the lock. */
export function knockStory(locks: LiveRun, detuning: number, knocked: Row): string {
  const share = (value: unknown): string => valueText(100 * Number(value), { unit: "%", digits: 0 });
  const fate =
    knocked.outcome === "hit ground"
      ? "falls to the ground"
      : `sinks by ${locks.text("heightLost", knocked.heightLost)}`;
  const breaks = spansWhere(
    locks.rows,
    (row) => Number(row.detuning),
    (row) => row.leastLock === 0,
  );
  return [
    `With a knock of ${valueText(detuning, { unit: "Hz" })}, the lock is at worst ${share(knocked.leastLock)} of perfect and the coupler works at ${share(knocked.leastCoupling)} of its full strength.`,
    `The craft ${fate}.`,
    breaks.length > 0
      ? `Of the knocks charted below, those of ${spansText(breaks)} Hz break the lock altogether.`
      : "None of the knocks charted below breaks the lock altogether.",
  ].join(" ");
}

export function entrySummary(entries: LiveRun): string {
  const steepest = (plasma: number): string => {
    const whole = entries.rows.filter((row) => row.plasma === plasma && row.outcome === "hit ground");
    const best = greatest(whole, (row) => row.entryAngle);
    return best ? `up to ${entries.text("entryAngle", best)}` : "no angle";
  };
  const entryAngle = entries.provenance.probe.params.entryAngle.default;
  const both = (column: string): string =>
    `${entries.text(column, entries.row({ plasma: 1, entryAngle }))} with the shield and ${entries.text(column, entries.row({ plasma: 0, entryAngle }))} without`;
  return (
    `From low Earth orbit, the craft reaches the ground in one piece at ${steepest(0)} below the horizon, and at ${steepest(1)} with its plasma shield on. ` +
    `At ${entries.text("entryAngle", entryAngle)}, its skin peaks at ${both("peakTemperature")}. The air's pressure on it peaks at ${both("peakPressure")}.`
  );
}

export const BATCH_SIZE = 60;

/** The seeds of one batch of random flights, counted from 1, as a sweep takes them. */
export function batchSeeds(batch: number): string {
  return `${(batch - 1) * BATCH_SIZE + 1}:${batch * BATCH_SIZE}:${BATCH_SIZE}`;
}

export function auditSummary(audit: LiveRun): string {
  const columns = ["steps", "vacuumSteps", "unchargedSteps", "shortSteps"];
  const totals = from(audit.rows)
    .rollup(Object.fromEntries(columns.map((name) => [name, op.sum(name)])))
    .object(0) as Row;
  const [all, vacuum, uncharged, short] = columns.map((name) => Number(totals[name]).toLocaleString("en"));
  return `This batch is ${audit.rows.length} random craft on random inputs, checked at each of ${all} steps. Of those, ${vacuum} were in vacuum, ${uncharged} had no charge and ${short} were short of power. ${failureNote(audit.rows)}`.trim();
}

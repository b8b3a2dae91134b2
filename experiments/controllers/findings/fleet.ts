/** The same flights, over every ship and each single loss. */
import { from, op } from "arquero";
import {
  compareMeasures,
  counted,
  failureNote,
  isValue,
  listed,
  pairedMeans,
  type Row,
  sentences,
} from "wrenchbench/findings";
import { type Flights, ON_HEADING, SAME_SHARE, SAME_SPEED } from "./flights.js";

/** What the fleet's figure can show: the worse of a flight to starboard and the same flight to port. */
export const FLEET_MEASURES = {
  turnTime: { label: "Time for a 90° turn", unit: "s", digits: 2 },
  headingError: { label: "Heading error in a strafe", unit: "°", digits: 1 },
  sideways: { label: "Sideways speed from a strafe", unit: "m/s", digits: 1 },
  forward: { label: "Unwanted forward or backward speed", unit: "m/s", digits: 1 },
  turnEnergy: { label: "Energy for a 90° turn", unit: "MJ", digits: 2 },
} as const;

/** A row for each ship, damage and controller, with `FLEET_MEASURES`. A turn's are null unless both were finished. */
export function fleetRows({ strafes, turns }: Flights): Row[] {
  const keys = ["ship", "lost", "controller"];
  const strafed = from(strafes.rows)
    .groupby(keys)
    .rollup({
      headingError: op.max("worstError"),
      sideways: "op.min(d.gainRight * d.moveX)",
      forward: "op.max(op.abs(d.gainForward))",
      burns: `op.max(op.abs(d.gainForward) - op.greatest(${SAME_SPEED}, d.gainRight * d.moveX)) > 0`,
      strafeFailures: op.valid("error"),
    });
  const turned = from(turns.rows)
    .filter("d.moveX === 0 && d.moveY === 0")
    .groupby(keys)
    .rollup({
      turnTime: "op.invalid(d.alignTime) > 0 ? null : op.max(d.alignTime)",
      turnEnergy: "op.invalid(d.alignTime) > 0 ? null : op.max(d.energy)",
      turnFailures: op.valid("error"),
    });
  const failed = "d.strafeFailures + d.turnFailures > 0";
  return strafed
    .lookup(turned, [keys, keys], ["turnTime", "turnEnergy", "turnFailures"])
    .derive({ failed })
    .objects() as Row[];
}

/** For each controller, in how many of the fleet's states it passes each test. */
export function fleetCounts(fleet: readonly Row[]): Row[] {
  const holds = `!d.failed && d.headingError <= ${ON_HEADING}`;
  return from(fleet)
    .groupby("controller")
    .rollup({
      states: op.count(),
      turns: "op.sum(!d.failed && d.turnTime != null ? 1 : 0)",
      holds: `op.sum(${holds} ? 1 : 0)`,
      strafes: `op.sum(${holds} && d.sideways >= ${SAME_SPEED} ? 1 : 0)`,
      burns: "op.sum(!d.failed && d.burns ? 1 : 0)",
      failed: "op.sum(d.failed ? 1 : 0)",
    })
    .objects() as Row[];
}

/** The headings of those counts. */
export function fleetHeadings({ turns }: Flights): Record<string, string> {
  return {
    turns: `Turns both ways within ${turns.text("seconds", turns.rows[0])}`,
    holds: `Stays within ${ON_HEADING}° in a strafe`,
    strafes: `…and gains ${SAME_SPEED} m/s or more each way`,
    burns: "A strafe is mostly forward or backward",
  };
}

export function fleetSummary(flights: Flights, fleet: readonly Row[]): string {
  const failures = failureNote([...flights.strafes.rows, ...flights.turns.rows]);
  const times = from(fleet).groupby("ship", "lost").pivot("controller", "turnTime").objects() as Row[];
  const pairs = times.map((row) => [row["turn-first"], row.allocator] as const);
  const { both, onlyA, onlyB, neither } = pairedMeans(pairs);
  const { better, worse } = compareMeasures(
    pairs.filter((pair) => pair.every(isValue)).map(([a, b]) => ({ a, b, better: "lower", share: SAME_SHARE })),
  );
  const rest = [
    onlyA > 0 && `only turn-first finishes in ${onlyA}`,
    onlyB > 0 && `only the allocator finishes in ${onlyB}`,
    neither > 0 && `neither finishes in ${neither}`,
  ].filter((part) => part !== false);
  return sentences(
    `Of ${counted(times.length, "combination")} of ship and damage, turn-first and the allocator both finish their turns in ${both}.`,
    both > 0 &&
      `There, turn-first is more than ${100 * SAME_SHARE}\u00a0% quicker in ${better.length}, and as much slower in ${worse.length}.`,
    rest.length > 0 && `Of the rest, ${listed(rest)}.`,
    failures,
  );
}

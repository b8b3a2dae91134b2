/** The faults that the page ranks, and their names. */
import type { Vehicle } from "wrenchbench";
import { listed, type Row, valueText } from "wrenchbench/findings";

/** A fault in the words of the `station` probe's parameters. */
export interface Fault {
  readonly fail: string;
  readonly wear: string;
  readonly stuck: string;
}

/** One run names what stops `fail`, and another `lost`. */
export function faultOf(row: Row): Fault {
  return { fail: String(row.fail ?? row.lost), wear: String(row.wear), stuck: String(row.stuck) };
}

/** Each actuator worn by `share` and run away to each end, and each gimbal jammed at rest and at each end, as a sweep's cases. */
export function otherFaults(
  { actuators, gimbals, thrusters, lo, hi }: Vehicle,
  share: number,
): { name: string; settings: Record<string, string[]> }[] {
  const limits = actuators.map((_, j) => thrusters?.[j].force ?? [lo[j], hi[j]]);
  // An end of 0 is a loss, and an actuator with no limit has no end.
  const runaways = actuators.flatMap((name, j) =>
    ["min", "max"]
      .filter((_, side) => limits[j][side] !== 0 && Number.isFinite(limits[j][side]))
      .map((end) => `${name}:${end}`),
  );
  const jams = gimbals.flatMap(({ name, range, rest }) =>
    [...new Set([rest, ...(range ?? [-90, 90, 180])])].map((angle) => `${name}:${angle}`),
  );
  const cases = [
    { name: "worn", key: "wear", values: actuators.map((name) => `${name}:${share}`) },
    { name: "runaway", key: "stuck", values: runaways },
    { name: "jammed", key: "stuck", values: jams },
  ];
  return cases
    .filter(({ values }) => values.length > 0)
    .map(({ name, key, values }) => ({ name, settings: { [key]: values } }));
}

/** `A:1+B:max` as its names and values. A name may hold a plus. */
function pairsOf(text: string): [name: string, value: string][] {
  const pairs = text === "none" ? [] : text.matchAll(/\+?(.+?):(-?[\d.]+(?:e[+-]?\d+)?|min|max)(?=\+|$)/g);
  return Array.from(pairs, ([, name, value]) => [name, value]);
}

/** Such as "r1 lost", "r1 worn by 50 %" or "servo jammed at 35°". */
export function faultName({ gimbals }: Vehicle, { fail, wear, stuck }: Fault): string {
  const stuckText = ([name, value]: [string, string]): string => {
    const amount = (unit?: string): string => (/^m/.test(value) ? `its ${value}` : valueText(Number(value), { unit }));
    return gimbals.some((gimbal) => gimbal.name === name)
      ? `${name} jammed at ${amount("°")}`
      : `${name} stuck at ${amount()}`;
  };
  const parts = [
    ...(fail === "none" ? [] : [`${fail} lost`]),
    ...pairsOf(wear).map(
      ([name, share]) => `${name} worn by ${valueText(Number((100 * Number(share)).toPrecision(6)), { unit: "%" })}`,
    ),
    ...pairsOf(stuck).map(stuckText),
  ];
  return parts.length > 0 ? listed(parts) : "no failure";
}

/** The page's sentences, and the demands that it tries when the reader brings none. */
import type { Attainable, Vehicle, VehicleChanges } from "wrenchbench";
import { counted, csvText, listed, type Row, valueText } from "wrenchbench/findings";

/** A share of the volume that rounds to 100 % leaves no rest to speak of. */
const WHOLE = 99.95;
/** A solve takes much longer with many columns, as azimuth thrusters have, or with gimbals, so such a vehicle gets a shorter signal. */
const signalLength = (columns: number): number => (columns > 16 ? 120 : 400);

export function sizeText({ axes, actuators, gimbals }: Vehicle, { lost, wear, stuck }: VehicleChanges): string {
  const parts = [`${axes.length} ${axes.length === 1 ? "axis" : "axes"}`, counted(actuators.length, "actuator")];
  const faults = [lost !== "none" && `without ${lost}`, wear && `with ${wear} worn`, stuck && `with ${stuck} stuck`];
  const size = listed(gimbals.length > 0 ? [...parts, counted(gimbals.length, "gimbal")] : parts);
  return `${faults.map((fault) => (fault ? `, ${fault}` : "")).join("")}: ${size}.`;
}

/** The set and the margin in words. `published` is the pseudo-inverse's published share, if there is one. */
export function answerText(found: Attainable, published?: Row): string {
  const [volume, ...others] = found.notes;
  const cited = published && `The published share is ${valueText(published.pseudoInverse, { unit: "%" })}.`;
  const hasRest = found.kind === "solid" && found.pseudoInverse !== null && found.pseudoInverse < WHOLE;
  const rest = hasRest && "In the rest it asks some actuator for more than it has, though the demand could be met.";
  return [volume, cited, rest, ...others].filter(Boolean).join(" ");
}

/** Each pair of the first four axes that were picked. */
export function planesOf(axes: readonly string[]): [string, string][] {
  const drawn = axes.slice(0, 4);
  return drawn.flatMap((x, k) => drawn.slice(k + 1).map((y): [string, string] => [x, y]));
}

/** A CSV file in which each axis swings about the trim at its own pace, from nothing up to its whole reach. */
export function testSignal({ axes, B, gimbals }: Vehicle, reach: Attainable["reach"]): string {
  const swings = reach.map(({ least, most, trim }, i) => {
    const room = least === null || most === null ? 0 : Math.min(most - Number(trim), Number(trim) - least);
    return room > 0 ? room : Math.hypot(...B[i]) || 1;
  });
  const length = signalLength(B[0].length + 16 * gimbals.length);
  const rows = Array.from({ length }, (_, k) => {
    const part = k / (length - 1);
    const demand = (i: number): number =>
      Number(reach[i].trim) + part * swings[i] * Math.sin(2 * Math.PI * (3 + (i % 8)) * part + i);
    return Object.fromEntries(axes.map((axis, i) => [axis, Number(demand(i).toPrecision(6))]));
  });
  return csvText(rows, axes);
}

/** Which solvers found the optimum for every one of the demands, which did not, and which broke. */
export function solverVerdict(rows: readonly Row[]): string {
  const named = (test: (row: Row) => boolean): string => listed(rows.filter(test).map(({ solver }) => String(solver)));
  const [exact, worse, broken] = [
    named((d) => d.notOptimal === 0),
    named((d) => Number(d.notOptimal) > 0),
    named((d) => d.error !== null),
  ];
  return [
    exact && `On these demands, ${exact} always reached the optimum.`,
    worse && `At least one answer was worse from ${worse}.`,
    broken && `An error stopped ${broken}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

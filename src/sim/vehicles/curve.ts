/** A thruster's data sheet: the force at each of some commands, which rise. Between them the force is linear. */
export type Curve = readonly (readonly [command: number, force: number])[];

/** A force that is this near a row's, as a share of the curve's range, is that row's. The rest is a solver's rounding. */
const ROUNDING = 1e-7;

/**
 * The command that gives a force within the curve's range. Where a stretch of commands all give it, as a dead band
 * gives zero, that is the middle of the stretch. Where noise in the table gives several, it is the first.
 */
export function commandFor(curve: Curve, force: number): number {
  const slack = ROUNDING * Math.abs(curve[curve.length - 1][1] - curve[0][1]);
  const gap = (row: number): number => Math.abs(curve[row][1] - force);
  const first = curve.reduce((nearest, _, row) => (gap(row) < gap(nearest) ? row : nearest), 0);
  if (gap(first) <= slack) {
    let last = first;
    while (curve[last + 1]?.[1] === curve[first][1]) last++;
    return (curve[first][0] + curve[last][0]) / 2;
  }
  const k = curve.findIndex(([, value], i) => i > 0 && value > force !== curve[i - 1][1] > force);
  // Outside the range, as zero is for a lost thruster that cannot idle at zero: the nearest end.
  if (k < 0) return curve[first][0];
  const [[fromCommand, fromForce], [toCommand, toForce]] = [curve[k - 1], curve[k]];
  return fromCommand + ((force - fromForce) / (toForce - fromForce)) * (toCommand - fromCommand);
}

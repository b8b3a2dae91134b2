/** A thruster's data sheet: the force at each of some commands, which rise. Between them the force is linear. */
export type Curve = readonly (readonly [command: number, force: number])[];

/**
 * The command that gives a force within the curve's range. Where a stretch of commands all give it, as a dead band
 * gives zero, that is the middle of the stretch. Where noise in the table gives several, it is the first.
 */
export function commandFor(curve: Curve, force: number): number {
  const first = curve.findIndex(([, value]) => value === force);
  if (first >= 0) {
    let last = first;
    while (curve[last + 1]?.[1] === force) last++;
    return (curve[first][0] + curve[last][0]) / 2;
  }
  const k = curve.findIndex(([, value], i) => i > 0 && value > force !== curve[i - 1][1] > force);
  // Outside the range, as zero is for a lost thruster that cannot idle at zero: the nearest end.
  if (k < 0) return curve.reduce((best, row) => (Math.abs(row[1] - force) < Math.abs(best[1] - force) ? row : best))[0];
  const [[fromCommand, fromForce], [toCommand, toForce]] = [curve[k - 1], curve[k]];
  return fromCommand + ((force - fromForce) / (toForce - fromForce)) * (toCommand - fromCommand);
}

/**
 * The margin after each single loss of planar thrusters of 0 to 1 N, as layouts.py has it. `units` are four numbers
 * from 0 to 1 for each: its position's x and y, and its direction's.
 */
export function marginsOf(units: readonly number[]): number[] {
  const columns = Array.from({ length: units.length / 4 }, (_, j) => {
    const [x, y, a, b] = units.slice(4 * j, 4 * j + 4).map((unit) => 2 * unit - 1);
    return [a, b, x * b - y * a].map((part) => part / Math.hypot(a, b));
  });
  const [margins, heights] = [columns.map(() => Infinity), columns.map(() => 0.5)];
  // Each face of the attainable set is parallel to two thrusters.
  columns.forEach((p, i) => {
    for (const q of columns.slice(i + 1)) {
      const normal = [p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]];
      const length = Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2);
      if (length < 1e-12) continue;
      let [above, below] = [0, 0];
      columns.forEach((c, k) => {
        heights[k] = (normal[0] * c[0] + normal[1] * c[1] + normal[2] * c[2]) / length;
        if (heights[k] > 0) above += heights[k];
        else below -= heights[k];
      });
      heights.forEach((h, k) => (margins[k] = Math.min(margins[k], above - Math.max(0, h), below + Math.min(0, h))));
    }
  });
  return margins.map((margin) => (margin > 1e-12 && margin < Infinity ? margin : 0));
}

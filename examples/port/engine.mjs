// A stand-in for a game engine, for docs/porting.md. It has its own allocator, for thrusters that do not
// reverse, and imports nothing of Wrenchbench.
// Usage: node engine.mjs vectors.csv > engine.csv
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

const W = 3;
const RIDGE = 0.001;

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The throttles for three shares of capacity, improved one at a time until they settle. */
function allocate(thrusters, shares) {
  const rows = shares.map((share, axis) => {
    const effects = thrusters.map((thruster) => thruster[axis]);
    const [positive, negative] = [1, -1].map((sign) => sum(effects.map((effect) => Math.max(0, sign * effect))));
    const gain = positive + negative > 0 ? (axis === 2 ? W : 1) / Math.max(positive, negative) : 0;
    return { a: effects.map((effect) => effect * gain), b: share * (share < 0 ? negative : positive) * gain };
  });
  const u = thrusters.map(() => 0);
  for (let moved = 1; moved > 1e-10;) {
    moved = 0;
    for (const j of u.keys()) {
      const slope = RIDGE * u[j] + sum(rows.map(({ a, b }) => a[j] * (sum(a.map((entry, k) => entry * u[k])) - b)));
      const curvature = RIDGE + sum(rows.map(({ a }) => a[j] * a[j]));
      const next = Math.min(1, Math.max(0, u[j] - slope / curvature));
      moved += Math.abs(next - u[j]);
      u[j] = next;
    }
  }
  return u;
}

const [header, ...lines] = readFileSync(argv[2], "utf8").trim().split(/\r?\n/);
const rows = lines.map((line) => Object.fromEntries(line.split(",").map((cell, i) => [header.split(",")[i], cell])));

// The vectors carry each thruster's live column, so the ship need not be typed in here.
const ships = new Map(rows.map(({ lost }) => [lost, new Map()]));
for (const { lost, thruster, right, forward, yaw } of rows)
  ships.get(lost).set(thruster, [right, forward, yaw].map(Number));

stdout.write("lost,moveX,moveY,turn,thruster,throttle,totalRight,totalForward,totalYaw,totalThrottle\n");
for (const { lost, moveX, moveY, turn, thruster } of rows) {
  const [names, live] = [[...ships.get(lost).keys()], [...ships.get(lost).values()]];
  const throttles = allocate(live, [moveX, moveY, turn].map(Number));
  const totals = [0, 1, 2].map((axis) => sum(live.map((column, j) => column[axis] * throttles[j])));
  const results = [throttles[names.indexOf(thruster)], ...totals, sum(throttles.map(Math.abs))];
  stdout.write(`${[lost, moveX, moveY, turn, thruster, ...results]}\n`);
}

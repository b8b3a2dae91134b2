// A stand-in for a game engine, for docs/porting.md. It has its own allocator, and imports nothing of Wrenchbench.
// Usage: node engine.mjs vectors.csv > engine.csv
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

const W = 3;
const RIDGE = 0.001;

// The Duel Longinus: m/s² to starboard, m/s² forward and °/s clockwise, at full throttle.
const THRUSTERS = {
  "left drive": [0, 53.94, 49.24],
  "right drive": [0, 61.19, -55.86],
  "clockwise thruster": [29.08, 0, 166.26],
  "anticlockwise thruster": [-21.8, 0, -124.63],
};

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
const names = Object.keys(THRUSTERS);
stdout.write("lost,moveX,moveY,turn,thruster,throttle\n");
for (const line of lines) {
  const cells = line.split(",");
  const { lost, moveX, moveY, turn, thruster } = Object.fromEntries(header.split(",").map((key, i) => [key, cells[i]]));
  const live = names.map((name) => (lost.split("+").includes(name) ? [0, 0, 0] : THRUSTERS[name]));
  const throttles = allocate(live, [moveX, moveY, turn].map(Number));
  stdout.write(`${[lost, moveX, moveY, turn, thruster, throttles[names.indexOf(thruster)]]}\n`);
}

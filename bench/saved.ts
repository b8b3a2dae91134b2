import { createShip, ships, tick } from "../src/library/index.js";
import { medianSeconds, savedSweep } from "./cli.js";
import { atMost, type Figure, rounded } from "./figure.js";

const [WEIGHTS, LOOKS] = [200, 1000];
const [TICKS, DT] = [50, 0.02];

/** The sweep's flights, with nothing measured and nothing kept. */
function bareLoop(): { seconds: number } {
  const start = performance.now();
  for (let i = 0; i < WEIGHTS; i++) {
    for (let j = 0; j < LOOKS; j++) {
      const look = ((2 * j) / (LOOKS - 1) - 1) * Math.PI;
      const ship = createShip(ships.longinus, { w: 0.5 + (7.5 * i) / (WEIGHTS - 1) });
      const inputs = { moveX: 0.5, moveY: 0, lookX: Math.sin(look), lookY: Math.cos(look) };
      for (let k = 0; k < TICKS; k++) tick(ship, inputs, DT);
    }
  }
  return { seconds: (performance.now() - start) / 1000 };
}

export default function* saved(): Generator<Figure> {
  const words = ["hold", "moveX=0.5", `w=0.5:8:${WEIGHTS}`, `look=-180:180:${LOOKS}`, "--jobs", "1"];
  const [bare, sweep] = medianSeconds(1, [bareLoop, () => savedSweep(...words)]);
  yield {
    work: "200,000 one-second flights, saved, on one thread, against a bare loop",
    measured: `${rounded(sweep)} s against ${rounded(bare)} s`,
    ...atMost(sweep / bare, 1.6, "×"),
  };
}

/** The flights of the `saved` section, with nothing measured and nothing kept. It prints the loop's time in seconds. */
import { createShip, ships, tick } from "../src/library/index.js";

const [TICKS, DT] = [50, 0.02];

function fly(weights: number, looks: number): void {
  for (let i = 0; i < weights; i++) {
    for (let j = 0; j < looks; j++) {
      const look = ((2 * j) / (looks - 1) - 1) * Math.PI;
      const ship = createShip(ships.longinus, { w: 0.5 + (7.5 * i) / (weights - 1) });
      const inputs = { moveX: 0.5, moveY: 0, lookX: Math.sin(look), lookY: Math.cos(look) };
      for (let k = 0; k < TICKS; k++) tick(ship, inputs, DT);
    }
  }
}

const start = performance.now();
fly(Number(process.argv[2]), Number(process.argv[3]));
console.error((performance.now() - start) / 1000);

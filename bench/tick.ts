import { ships } from "../src/data/catalog/stock-ships.js";
import { STANDARD_START } from "../src/sim/ships/manoeuvre/flight.js";
import { createInputs, createShip } from "../src/sim/ships/physics/ship.js";
import { tick } from "../src/sim/ships/physics/tick.js";
import { type Figure, micros, noGarbage, rounded } from "./figure.js";
import { garbage, race } from "./timing.js";
import { yardstick } from "./workloads.js";

const RATE = 60;
const TICKS = 60 * RATE;
const TARGET = 15;

/** A minute of a pilot who never lets go: both move axes sweep their whole range while the look swings to and fro. */
const SCRIPT = Array.from({ length: TICKS }, (_, k) => {
  const wave = (cycles: number): number => Math.sin((2 * Math.PI * cycles * k) / TICKS);
  return createInputs(wave(13), wave(8), Math.sin(2 * wave(11)), Math.cos(2 * wave(11)));
});

export default function* wholeTick(): Generator<Figure> {
  const ship = createShip(ships.djinni, STANDARD_START);
  const flight = {
    calls: TICKS,
    run(): void {
      for (let k = 0; k < TICKS; k++) tick(ship, SCRIPT[k], 1 / RATE);
    },
  };
  const [ours, unit] = race(flight, yardstick());
  yield {
    work: "a whole Djinni tick",
    measured: `${micros(ours)} against ${micros(unit)} for a quadprog solve`,
    result: `1/${rounded(unit / ours)} of a solve`,
    target: { text: `under 1/${TARGET}`, met: unit / ours > TARGET },
  };
  yield noGarbage("a whole Djinni tick", garbage(flight));
}

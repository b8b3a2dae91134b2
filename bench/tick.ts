import { ships } from "../src/data/catalog/stock-ships.js";
import type { Design } from "../src/sim/ships/design/design.js";
import { STANDARD_START } from "../src/sim/ships/manoeuvre/flight.js";
import { createInputs, createShip } from "../src/sim/ships/physics/ship.js";
import { tick } from "../src/sim/ships/physics/tick.js";
import { type Figure, micros, noGarbage, rounded } from "./figure.js";
import { garbage, race } from "./timing.js";
import { yardstick } from "./workloads.js";

const RATE = 60;
/** Worked out once, since this loop would box the quotient on the heap at each call. */
const DT = 1 / RATE;
const TICKS = 60 * RATE;

/** A minute of a pilot who never lets go: both move axes sweep their whole range while the look swings to and fro. */
const SCRIPT = Array.from({ length: TICKS }, (_, k) => {
  const wave = (cycles: number): number => Math.sin((2 * Math.PI * cycles * k) / TICKS);
  return createInputs(wave(13), wave(8), Math.sin(2 * wave(11)), Math.cos(2 * wave(11)));
});

/** A whole tick of one ship, which must take under `share` of a quadprog solve. */
function* ticksOf(name: string, design: Design, share: number): Generator<Figure> {
  const ship = createShip(design, STANDARD_START);
  const flight = {
    calls: TICKS,
    run(): void {
      for (let k = 0; k < TICKS; k++) tick(ship, SCRIPT[k], DT);
    },
  };
  const [ours, unit] = race(flight, yardstick());
  yield {
    work: `a whole ${name} tick`,
    measured: `${micros(ours)} against ${micros(unit)} for a quadprog solve`,
    result: `1/${rounded(unit / ours)} of a solve`,
    target: { text: share === 1 ? "under 1" : `under 1/${1 / share}`, met: ours < share * unit },
  };
  yield noGarbage(`a whole ${name} tick`, garbage(flight));
}

export default function* wholeTick(): Generator<Figure> {
  yield* ticksOf("Djinni", ships.djinni, 1 / 15);
  yield* ticksOf("gimballed Longinus", ships["longinus-gimbal"], 1);
}

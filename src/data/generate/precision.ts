/** How wrong 32-bit floats make an allocator, and the refusal of one that they make too wrong. */
import { InputError } from "../../sim/probe/input-error.js";
import type { Blueprint } from "./blueprint.js";
import { singleSolver } from "./single-solver.js";
import { answersTo, rangesOf, ticksFor } from "./vectors.js";

/** The error that `make test` allows, as a share of each actuator's range. */
export const TOLERANCE = { 64: 1e-6, 32: 1e-3 } as const;
/** What the measurement may find. It leaves room for the demands that were not tried. */
const MOST_MEASURED = TOLERANCE[32] / 2;

export interface Measurement {
  /** The worst error of any command, as a share of its actuator's range. */
  readonly worst: number;
  readonly actuator: string;
  readonly ticks: number;
}

/** The same ship or vehicle, with other settings. */
type Changed = (settings: { readonly ridge: number }) => Blueprint;

export const shareText = (share: number): string => share.toExponential(1);

export function measureSingle(blueprint: Blueprint): Measurement {
  const { actuators, sizes } = blueprint;
  // A solve's time grows as the cube of its columns, so a large vehicle gets fewer.
  const columns = sizes.find(({ name }) => name === "Columns")?.value ?? actuators.length;
  const ticks = ticksFor(blueprint, Math.min(6000, Math.max(600, 2e6 / columns ** 2)));
  const [exact, rounded] = [answersTo(blueprint, ticks), answersTo(blueprint, ticks, singleSolver)];
  const ranges = rangesOf(blueprint, exact);
  const errors = actuators.map((_, k) =>
    exact.reduce((most, row, t) => Math.max(most, Math.abs(Number(rounded[t][k]) - Number(row[k])) / ranges[k]), 0),
  );
  const worst = Math.max(...errors.map((error) => (Number.isNaN(error) ? Infinity : error)));
  return { worst, actuator: actuators[Math.max(0, errors.indexOf(worst))], ticks: ticks.length };
}

/** A larger ridge makes the answer less sensitive. Advice to use one that passes, if there is one near. */
function ridgeAdvice({ settings }: Blueprint, changed: Changed): string {
  const ridges = [10, 100, 1000].map((times) => Number((times * Number(settings.ridge)).toPrecision(1)));
  const ridge = ridges.find((ridge) => ridge > 0 && measureSingle(changed({ ridge })).worst <= MOST_MEASURED);
  return ridge === undefined
    ? ", or try a larger ridge="
    : `, or add ridge=${ridge}, which passes and meets each demand a little less exactly`;
}

/** The measurement, if 32 bits are enough. */
export function vouchForSingle(blueprint: Blueprint, changed: Changed): Measurement {
  const { name, noun, features } = blueprint;
  const refuse = (why: string, or: string = ""): never => {
    throw new InputError(`--precision 32 would get ${name} wrong: ${why}. Leave it out${or}.`);
  };
  if (features.GIMBALS) refuse("the search for the gimbals' angles compares costs more finely than a float can");
  const found = measureSingle(blueprint);
  const { worst, actuator } = found;
  const error = worst < Infinity ? `is off by up to ${shareText(worst)} of its range` : "overflows";
  const measured = `${actuator} ${error}, where ${shareText(MOST_MEASURED)} is allowed`;
  if (features.TURN_FIRST) {
    // A game passes columns that were not measured here, so a good figure on this one ship is not enough.
    const why = "turn-first weighs a turn 10,000 times a throttle, and floats can then fire opposed thrusters";
    refuse(worst > MOST_MEASURED ? `${why} (${measured})` : why, ", or use controller=allocator");
  }
  if (worst > MOST_MEASURED) refuse(measured, noun === "ship" ? ", or try a lower w" : ridgeAdvice(blueprint, changed));
  return found;
}

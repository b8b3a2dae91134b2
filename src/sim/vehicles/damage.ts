/** A vehicle after faults: the limits, columns and gimbals that they leave it. */
import { applyFault, type Condition, createCondition, type Parts, strengthOf } from "../actuation/fault.js";
import { faultsOf, type FaultTexts } from "../actuation/fault-text.js";
import { allows } from "../actuation/gimbal.js";
import { atRestAngles } from "./gimbals.js";
import { limitsOf, type Turning, type Vehicle } from "./vehicle.js";

export function partsOf(vehicle: Vehicle): Parts {
  const { actuators, gimbals } = vehicle;
  return { noun: "actuator", actuators, limitsOf: (actuator) => limitsOf(vehicle, actuator), gimbals, powered: false };
}

/**
 * Wear scales an actuator's column. A lost or stuck one is pinned, and an azimuth thruster sticks along its own
 * direction. A jammed gimbal is a fixed mount, whose members are switched off if its angle is forbidden.
 */
export function inCondition(intact: Vehicle, condition: Condition): Vehicle {
  const { columns, actuators, turning } = intact;
  const strength = actuators.map((_, actuator) => strengthOf(condition, actuator));
  const barred: number[] = [];
  const gimbals = intact.gimbals.map((gimbal, g) => {
    const angle = condition.jammed[g];
    if (Number.isNaN(angle)) return gimbal;
    if (!allows(gimbal, angle)) barred.push(...gimbal.members);
    return { ...gimbal, range: [angle, angle] as const, arcs: [[angle, angle] as const], rest: angle };
  });
  const lo = intact.lo.slice();
  const hi = intact.hi.slice();
  columns.forEach(({ actuator, share }, j) => {
    const stuck = condition.stuck[actuator];
    if (strength[actuator] !== 0 && !Number.isNaN(stuck)) lo[j] = hi[j] = stuck * share + 0;
    else if (strength[actuator] === 0 || barred.includes(actuator)) lo[j] = hi[j] = 0;
  });
  const isWorn = strength.some((share) => share !== 0 && share !== 1);
  const worn = (matrix: Turning["fixed"]): Turning["fixed"] =>
    isWorn ? matrix.map((row) => row.map((effect, j) => effect * (strength[columns[j].actuator] || 1))) : matrix;
  const matrices = turning
    ? atRestAngles(
        { columns, gimbals },
        { fixed: worn(turning.fixed), along: worn(turning.along), across: worn(turning.across) },
      )
    : { B: worn(intact.B), turning };
  return { ...intact, B: matrices.B, turning: matrices.turning, gimbals, lo, hi, damage: { intact, strength } };
}

/** The vehicle with the faults that `lost`, `wear` and `stuck` name. */
export function damaged(intact: Vehicle, texts: Omit<FaultTexts, "events">): Vehicle {
  const parts = partsOf(intact);
  const faults = faultsOf(texts, parts);
  if (faults.length === 0) return intact;
  const condition = createCondition(intact.actuators.length, intact.gimbals.length);
  for (const fault of faults) applyFault(condition, parts, fault);
  return inCondition(intact, condition);
}

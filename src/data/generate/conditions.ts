import { type Condition, createCondition } from "../../sim/actuation/fault.js";
import type { Tick } from "./blueprint.js";

/** How each part stands in a tick. */
export function conditionIn({ lost, wear, stuck }: Tick, actuators: number, gimbals: number): Condition {
  const condition = createCondition(actuators, gimbals);
  if (wear) condition.health[wear[0]] = 1 - wear[1];
  if (lost !== undefined) condition.health[lost] = 0;
  if (stuck && stuck[0] < actuators) condition.stuck[stuck[0]] = stuck[1];
  else if (stuck) condition.jammed[stuck[0] - actuators] = stuck[1];
  return condition;
}

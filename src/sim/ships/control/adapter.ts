/** Flies a controller that is written against the public interface, and checks what it writes. */
import { refuseNonsense } from "../../core/solver/refuse-nonsense.js";
import { methodFault, threw } from "../../probe/method.js";
import type { Scalar } from "../../probe/param.js";
import { swingGimbals } from "../physics/rig.js";
import type { Ship } from "../physics/state.js";
import { createControlState, readActuators, readMotion } from "./control-state.js";
import type { ControlState, ControlStep, HostedController } from "./define-controller.js";
import { setDemand } from "./demand.js";

function start(method: HostedController, settings: Readonly<Record<string, Scalar>>): ControlStep {
  let step: ControlStep;
  try {
    step = method.create(settings);
  } catch (error) {
    throw threw(method, error);
  }
  if (typeof step === "function") return step;
  throw methodFault(method, `create() returned ${String(step)}; expected a function, (state, throttles) => { … }`);
}

/** Swings the gimbals toward the angles that the controller has written. */
function swingAsTold(method: HostedController, ship: Ship): void {
  const { rig } = ship;
  if (!rig || rig.targets.length === 0) return;
  for (let g = 0; g < rig.targets.length; g++) {
    const angle = rig.targets[g];
    if (method.gimbals ? Number.isFinite(angle) : angle === rig.rests[g]) continue;
    rig.targets.set(rig.rests);
    const remedy = method.gimbals ? "" : "; to drive gimbals, declare the controller with gimbals: true";
    throw methodFault(method, `the angle of ${ship.design.gimbals[g].name} is ${angle}${remedy}`);
  }
  swingGimbals(ship, rig);
}

/** Gives the function that sets this ship's throttles at each tick. The controller is created at the first. */
export function host(method: HostedController, settings: Readonly<Record<string, Scalar>>, ship: Ship): () => void {
  const { allocator, design } = ship;
  const { count, lowest, throttles, problem } = allocator;
  const angles = ship.rig?.targets ?? new Float64Array(0);
  const solve: ControlState["solve"] = (own, x) => {
    refuseNonsense(own, x);
    return allocator.solver(own, x);
  };
  const view = createControlState(ship, solve, () => {
    swingAsTold(method, ship);
    readActuators(view, ship);
  });
  const { state } = view;
  let step: ControlStep | undefined;

  return () => {
    step ??= start(method, settings);
    setDemand(ship);
    readActuators(view, ship);
    readMotion(view, ship);
    let returned: unknown;
    try {
      returned = step(state, throttles, angles);
    } catch (error) {
      throw threw(method, error);
    }
    if (typeof returned === "object" && returned !== null && returned !== throttles) {
      throw methodFault(method, "it returned a value; write the throttles into its second argument, before it returns");
    }
    swingAsTold(method, ship);
    for (let j = 0; j < count; j++) {
      const throttle = throttles[j];
      if (!(throttle >= lowest[j] && throttle <= 1)) {
        const bounds = Number.isNaN(throttle) ? "" : `, out of its bounds of ${lowest[j]} to 1`;
        throttles.fill(0);
        throw methodFault(method, `the throttle of ${design.actuators[j]} is ${throttle}${bounds}`);
      }
      // An actuator that gives nothing draws no power either, whatever it is told.
      if (problem.hi[j] === problem.lo[j]) throttles[j] = problem.hi[j];
    }
  };
}

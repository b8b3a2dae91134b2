/** What a ship carries beyond Aetheria's model: gimbals, lag, pulses, momentum, and faults that stick or go unnoticed. */
import { type AngleSearch, createAngleSearch } from "../../actuation/angle-search.js";
import { type Condition, copyCondition, createCondition } from "../../actuation/fault.js";
import { anyResponds, copyResponse, createResponse, type Response, respondsAs } from "../../actuation/response.js";
import { type Design, TURN_PER_THRUST, yawGains } from "../design/design.js";

/** The actuators as they are, or as the controller believes them to be. */
export interface Account extends Condition {
  /** Each gimbal's angle, in degrees clockwise. */
  readonly angles: Float64Array;
  /** Each mount's push to starboard, push forward and torque factor at that angle, laid out as the columns are. */
  readonly aims: Float64Array;
}

export interface Rig {
  readonly momentum: boolean;
  /** Its health and outages are the ship's own arrays. */
  readonly truth: Account;
  readonly belief: Account;
  /** Whether the ship's controller drives gimbals. If not, they go to rest, and capacities are those at rest. */
  swivels: boolean;
  /** For each actuator: the gimbal that it is on, or −1; and its entry of `yawGains`. */
  readonly gimbalOf: Int32Array;
  readonly yawGain: Float64Array;
  /** The believed angles when the tick began, and the angles that the controller asks for. */
  readonly setOut: Float64Array;
  readonly targets: Float64Array;
  /** 1 for each gimbal that the controller believes it can move. */
  readonly free: Uint8Array;
  /** What those gimbals' members add to each of the six capacities, at their best angles and at full power. */
  readonly swingCapacity: Float64Array;
  /** A believed column at its gimbal's angle θ is `along·cos θ + across·sin θ`. Both are 0 for one on no gimbal. */
  readonly along: Float64Array;
  readonly across: Float64Array;
  /** What each actuator is really driven with, once faults have had their say. */
  readonly commands: Float64Array;
  readonly response: Response | null;
  /** Null for a ship with neither gimbals nor momentum. */
  readonly search: AngleSearch | null;
  /** The tick's length. In a mixed list it is boxed once, where a number field would be boxed for each call. */
  readonly step: [seconds: number, unused: null];
  /** Scratch for a search's starting angles and throttles. */
  readonly rests: Float64Array;
  readonly zeros: Float64Array;
  /** The moves, yaw weight and scale for which the steering's `braking` was found. NaN once the columns change. */
  readonly brakingFor: Float64Array;
}

/** Whether a design needs a `Rig` even with no fault. */
export function needsRig({ gimbals, rotation, mounts }: Design): boolean {
  return gimbals.length > 0 || rotation === "momentum" || anyResponds(mounts);
}

/** With `continuous`, an on/off thruster gives the mean of its pulses. */
export function createRig(design: Design, health: Float64Array, outages: Uint8Array, continuous: boolean): Rig {
  const { gimbals, mounts, actuators } = design;
  const count = actuators.length;
  const rests = Float64Array.from(gimbals, ({ rest }) => rest);
  const account = (): Account => {
    const aims = new Float64Array(3 * count);
    mounts.forEach(({ push, factor }, j) => ([aims[j], aims[count + j], aims[2 * count + j]] = [...push, factor]));
    return { ...createCondition(count, gimbals.length), angles: rests.slice(), aims };
  };
  const belief = account();
  belief.health.set(health);
  belief.outages.set(outages);
  const channels = actuators.map((_, j) => ({
    ...respondsAs(mounts[j]),
    ...(continuous && { minPulse: null }),
    lo: 0,
    hi: 1,
  }));
  const momentum = design.rotation === "momentum";
  const yawGain = new Float64Array(count).fill(TURN_PER_THRUST);
  yawGain.set(yawGains(design));
  return {
    momentum,
    truth: { ...account(), health, outages },
    belief,
    swivels: false,
    gimbalOf: Int32Array.from(actuators, (_, j) => gimbals.findIndex(({ members }) => members.includes(j))),
    yawGain,
    setOut: rests.slice(),
    targets: rests.slice(),
    free: new Uint8Array(gimbals.length),
    swingCapacity: new Float64Array(6),
    along: new Float64Array(3 * count),
    across: new Float64Array(3 * count),
    commands: new Float64Array(count),
    response: anyResponds(mounts) ? createResponse(channels) : null,
    search: momentum || gimbals.length > 0 ? createAngleSearch(gimbals, 3, count) : null,
    step: [NaN, null],
    rests,
    zeros: new Float64Array(count),
    brakingFor: new Float64Array(4).fill(NaN),
  };
}

export function copyAccount(from: Account, to: Account): void {
  copyCondition(from, to);
  to.angles.set(from.angles);
  to.aims.set(from.aims);
}

/** Copies all that a tick inherits. The columns must be read again afterwards. */
export function copyRig(from: Rig, to: Rig): void {
  copyAccount(from.truth, to.truth);
  copyAccount(from.belief, to.belief);
  to.swivels = from.swivels;
  to.targets.set(from.targets);
  to.free.set(from.free);
  to.swingCapacity.set(from.swingCapacity);
  to.commands.set(from.commands);
  if (from.response && to.response) copyResponse(from.response, to.response);
}

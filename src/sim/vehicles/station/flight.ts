/** A vehicle on the shared flight loop: the autopilot gives orders, the thrusters answer, and the body moves. */
import { type ActuatorFault, allLimits, applyFault } from "../../actuation/fault.js";
import { times } from "../../core/math/mat3.js";
import { norm, vec, type Vec3 } from "../../core/math/vec3.js";
import type { Solver } from "../../core/solver/problem.js";
import { createFlight, type Dynamics, fly, ticksIn } from "../../flight/flight.js";
import { InputError } from "../../probe/input-error.js";
import { faultAt } from "../../probe/method.js";
import type { AllocatorChoice } from "../allocators.js";
import { isKeptLevel } from "../control-axes.js";
import { partsOf } from "../damage.js";
import type { Vehicle } from "../vehicle.js";
import type { Airframe, AutopilotMethod, AutopilotStep, Orders, Target, VehicleState } from "./autopilot.js";
import { startAutopilot } from "./autopilots.js";
import { Drive } from "./drive.js";
import { pid } from "./pid.js";
import { AT_REST, type Motion, Plant, type State } from "./plant.js";
import { limitDemand, shortOf, steeringOf } from "./steering.js";
import { slowestLag, Thrust } from "./thrust.js";

/** A flight ends early once the body spins faster than this, in rad/s: no real vehicle would stay whole. */
const MAX_SPIN = 500;
/** A command that is held for a tick is late by half of one. Only a tick too long for the usual tuning changes it. */
const SAMPLING_LAG = 0.5;

/** The `station` probe describes most of these. */
export interface FlightPlan extends AllocatorChoice {
  /** What it starts with, and the allocator knows of. */
  readonly startsWith: readonly ActuatorFault[];
  readonly faults: readonly ActuatorFault[];
  readonly detect: number;
  readonly autopilot: AutopilotMethod;
  readonly yawWeight: number;
  readonly solver: Solver;
  readonly disturbance: Vec3;
  readonly target: Target;
  readonly seconds: number;
  readonly bandwidth: number;
  readonly dt: number;
}

const ordersFor = ({ actuators, swivels }: Airframe): Orders => ({
  demand: new Float64Array(6),
  commands: new Float64Array(actuators.length),
  angles: new Float64Array(swivels.length),
});

/** A vehicle in flight. It starts from a trimmed rest. */
export class FlyingVehicle {
  readonly vehicle: Vehicle;
  readonly airframe: Airframe;
  readonly thrust: Thrust;
  readonly drive: Drive;
  state: State = AT_REST;
  motion: Motion;
  ticks: number = 0;
  /** The sum of the thrusters' forces over time, in N·s. */
  effort: number = 0;
  /** The ticks in which the allocator was used, and those in which it fell short of the demand on a steered axis. */
  allocatedTicks: number = 0;
  saturatedTicks: number = 0;
  readonly #plant: Plant;
  readonly #disturbance: Vec3;
  readonly #pid: AutopilotStep;
  readonly #pidOrders: Orders;
  /** Null if the PID flies. It runs beside any other autopilot too, which may build on its demand. */
  readonly #other: AutopilotStep | null;
  readonly #orders: Orders;
  readonly #demand: Float64Array = new Float64Array(6);
  readonly #seen: { -readonly [K in keyof VehicleState]: VehicleState[K] };

  constructor(vehicle: Vehicle, plan: FlightPlan, dt: number) {
    const { body, actuators, gimbals } = vehicle;
    if (!body?.inertia) throw new InputError(`${vehicle.name} cannot fly: it needs a body with its mass and inertia`);
    const plant = new Plant(body, body.inertia, isKeptLevel(vehicle, body));
    const { weighted, ...steering } = steeringOf(vehicle, plant, plan.yawWeight);
    const drive = new Drive(weighted, plan.solver, plan);
    for (const fault of plan.startsWith) drive.detect(fault);
    drive.allocate(steering.trim);
    this.thrust = new Thrust(vehicle, drive.commands, drive.angles);
    for (const fault of plan.startsWith) applyFault(this.thrust.condition, vehicle, fault);

    this.airframe = {
      ...steering,
      body,
      mass: plant.mass,
      inertia: plant.inertia,
      actuators,
      limits: allLimits(partsOf(vehicle)),
      swivels: [...gimbals.map(({ name }) => name), ...drive.azimuths.map((actuator) => actuators[actuator])],
      lag: Math.max(slowestLag(vehicle), SAMPLING_LAG * dt),
      bandwidth: plan.bandwidth,
    };
    this.vehicle = vehicle;
    this.drive = drive;
    this.motion = plant.motionOf(AT_REST);
    this.#plant = plant;
    this.#disturbance = plan.disturbance;
    this.#pid = pid.create({}, this.airframe);
    this.#pidOrders = ordersFor(this.airframe);
    this.#other = plan.autopilot === pid ? null : startAutopilot(plan.autopilot, this.airframe);
    this.#orders = this.#other ? ordersFor(this.airframe) : this.#pidOrders;
    const { achieved, strength, angles, known } = drive;
    const beliefs = { achieved, strength, angles, stuck: known.stuck, jammed: known.jammed };
    const pidDemand = new Float64Array(6);
    this.#seen = { ...AT_REST, ...this.motion, ...beliefs, pidDemand, time: 0, dt, target: plan.target };
  }

  /** What our PID asked for at the last tick, which tells what the vehicle needed whichever autopilot flew it. */
  get needed(): Float64Array {
    return this.#pidOrders.demand;
  }

  #control(target: Target, dt: number): void {
    const { state, motion, airframe, drive } = this;
    const [seen, orders] = [this.#seen, this.#orders];
    seen.time = this.ticks * dt;
    seen.target = target;
    seen.position = state.position;
    seen.velocity = times(motion.rotation, motion.velocity);
    seen.qw = state.qw;
    seen.qv = state.qv;
    seen.rotation = motion.rotation;
    seen.spin = motion.spin;
    this.#pid(seen, this.#pidOrders);
    if (this.#other) {
      limitDemand(airframe, this.#pidOrders.demand, seen.pidDemand);
      // Copies, so that an autopilot which works in place cannot move the body.
      [seen.position, seen.qv, seen.spin] = [{ ...state.position }, { ...state.qv }, { ...motion.spin }];
      if (this.#other(seen, orders) === "direct") return drive.obey(orders, dt);
    }
    limitDemand(airframe, orders.demand, this.#demand);
    drive.allocate(this.#demand, dt);
    let isShort = false;
    for (let axis = 0; axis < 6; axis++) isShort ||= shortOf(airframe, orders.demand, drive.achieved, axis) !== 0;
    this.allocatedTicks++;
    if (isShort) this.saturatedTicks++;
  }

  tick(target: Target, dt: number): void {
    const { thrust, drive } = this;
    const { wrench } = thrust;
    this.#control(target, dt);
    thrust.follow(drive.commands, drive.angles, dt);
    const loads = {
      force: vec(wrench[0], wrench[1], wrench[2]),
      moment: vec(wrench[3], wrench[4], wrench[5]),
      disturbance: this.#disturbance,
    };
    this.state = this.#plant.advance(this.state, loads, dt, this.motion);
    this.motion = this.#plant.motionOf(this.state);
    this.effort += thrust.total() * dt;
    this.ticks++;
  }
}

const DYNAMICS: Dynamics<FlyingVehicle, Target> = {
  tick: (craft, target, dt) => craft.tick(target, dt),
  suffer: ({ thrust, vehicle }, fault) => applyFault(thrust.condition, vehicle, fault),
  detect: ({ drive }, fault) => drive.detect(fault),
};

/** Flies the plan in equal ticks of at most its `dt`. `watch` sees the start, and then the end of every tick. */
export function flyVehicle(
  vehicle: Vehicle,
  plan: FlightPlan,
  watch: (craft: FlyingVehicle, time: number) => void,
): FlyingVehicle {
  const { seconds, target } = plan;
  const ticks = ticksIn(seconds, plan.dt);
  let craft: FlyingVehicle | undefined;
  try {
    const flying = (craft = new FlyingVehicle(vehicle, plan, seconds / ticks));
    watch(flying, 0);
    const afterTick = (): boolean => {
      watch(flying, (seconds * flying.ticks) / ticks);
      return !(norm(flying.motion.spin) <= MAX_SPIN);
    };
    fly(createFlight(flying, DYNAMICS, seconds / ticks, plan.faults, plan.detect), seconds, () => target, afterTick);
    return flying;
  } catch (error) {
    throw faultAt(error, `tick ${craft ? craft.ticks + 1 : 0}`);
  }
}

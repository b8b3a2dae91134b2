/** A closed-loop flight: at each tick the controller makes a demand, the allocator shares it out, and the body moves. */
import { norm, vec, type Vec3 } from "../../core/math/vec3.js";
import type { Solver } from "../../core/solver/problem.js";
import { InputError } from "../../probe/input-error.js";
import { faultAt } from "../../probe/method.js";
import { type AllocatorChoice, createAllocator } from "../allocators.js";
import { bodyAxisOf } from "../axes.js";
import { damaged } from "../damage.js";
import type { Vehicle } from "../vehicle.js";
import { StationPid } from "./controller.js";
import { AT_REST, type Motion, Plant, type State } from "./plant.js";
import { steeringOf } from "./steering.js";
import { slowestLag, Thrust } from "./thrust.js";

const MAX_TICKS = 2_000_000;
/** A flight ends early once the body spins faster than this, in rad/s: no real vehicle would stay whole. */
const MAX_SPIN = 500;
/** For the tuning, sampling counts as a lag of this many ticks. */
const SAMPLING_LAG = 2.5;

/** The `station` probe describes each of these. */
export interface FlightPlan extends AllocatorChoice {
  readonly fail: readonly string[];
  readonly failAt: number;
  readonly detect: number;
  readonly yawWeight: number;
  readonly solver: Solver;
  readonly disturbance: Vec3;
  readonly seconds: number;
  readonly bandwidth: number;
  readonly dt: number;
}

export interface StationFlight {
  /** The position loop's, in rad/s. */
  readonly bandwidth: number;
  readonly thrust: Thrust;
  time: number;
  state: State;
  motion: Motion;
  /** The sum of the thrusters' forces over time, in N·s. */
  effort: number;
  ticks: number;
  /** The ticks in which the allocator fell short of the demand on a steered axis. */
  saturatedTicks: number;
}

/** Flies from a trimmed rest. `watch` sees the start, and then the end of every tick. */
export function fly(vehicle: Vehicle, plan: FlightPlan, watch: (flight: StationFlight) => void): StationFlight {
  const { body, B } = vehicle;
  if (!body?.inertia) throw new InputError(`${vehicle.name} cannot fly: it needs a body with its mass and inertia`);
  const ticks = Math.max(1, Math.ceil(plan.seconds / plan.dt - 1e-9));
  if (ticks > MAX_TICKS)
    throw new InputError(`dt: ${plan.seconds} s needs over ${MAX_TICKS} ticks; lengthen dt or shorten the flight`);
  const dt = plan.seconds / ticks;
  const tickAt = (time: number): number => Math.ceil(time / dt - 1e-9) + 0;
  const [failTick, detectTick] = [tickAt(plan.failAt), tickAt(plan.failAt + plan.detect)];

  const plant = new Plant(body, body.inertia);
  const steering = steeringOf(vehicle, plant, plan.yawWeight);
  const controller = new StationPid(plant, steering, Math.max(slowestLag(vehicle), SAMPLING_LAG * dt), plan.bandwidth);
  const allocator = createAllocator(steering.weighted, plan.solver, plan);
  const { commands } = allocator;
  const places = vehicle.axes.map(bodyAxisOf);
  const demand = Float64Array.from(places, (axis) => steering.trim[axis]);
  const achieved = new Float64Array(6);
  const allocate = (tick: number, seconds?: number): void => {
    try {
      allocator.allocate(demand, seconds);
    } catch (error) {
      throw faultAt(error, `tick ${tick}`);
    }
  };

  allocate(0);
  const thrust = new Thrust(vehicle, commands, dt);
  const { wrench } = thrust;
  const { bandwidth } = controller;
  const flight: StationFlight = {
    bandwidth,
    thrust,
    time: 0,
    state: AT_REST,
    motion: plant.motionOf(AT_REST),
    effort: 0,
    ticks: 0,
    saturatedTicks: 0,
  };
  watch(flight);

  for (let tick = 0; tick < ticks && norm(flight.motion.spin) <= MAX_SPIN; tick++) {
    if (tick === failTick) thrust.fail(plan.fail);
    if (tick === detectTick) allocator.vehicle = damaged(steering.weighted, { lost: plan.fail });

    controller.steer(flight.state, flight.motion);
    for (let i = 0; i < places.length; i++) demand[i] = controller.demand[places[i]];
    allocate(tick + 1, dt);
    for (let i = 0; i < places.length; i++) {
      let sum = 0;
      for (let j = 0; j < commands.length; j++) sum += B[i][j] * commands[j];
      achieved[places[i]] = sum;
    }
    if (controller.settle(achieved, flight.motion, dt)) flight.saturatedTicks++;

    thrust.follow(commands);
    const loads = {
      force: vec(wrench[0], wrench[1], wrench[2]),
      moment: vec(wrench[3], wrench[4], wrench[5]),
      disturbance: plan.disturbance,
    };
    flight.state = plant.advance(flight.state, loads, dt, flight.motion);
    flight.motion = plant.motionOf(flight.state);
    flight.effort += thrust.total() * dt;
    flight.ticks = tick + 1;
    flight.time = (plan.seconds * flight.ticks) / ticks;
    watch(flight);
  }
  return flight;
}

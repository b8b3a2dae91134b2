/** Fills in what a controller is told of its ship. */
import type { Ship } from "../physics/state.js";
import { FORWARD, RIGHT, YAW } from "./allocator.js";
import type { Capacities, ControlState, Effect, LiveActuator, LiveGimbal } from "./define-controller.js";

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/** A controller's state, with its parts as only we may write them. */
export interface StateView {
  readonly state: Writable<ControlState>;
  readonly actuators: readonly Writable<LiveActuator>[];
  readonly gimbals: readonly Writable<LiveGimbal>[];
  readonly capacities: Writable<Capacities>;
}

export function createControlState(
  { design, allocator }: Ship,
  solve: ControlState["solve"],
  swing: ControlState["swing"],
): StateView {
  const actuators = design.actuators.map((name, j): Writable<LiveActuator> => ({
    name,
    right: NaN,
    forward: NaN,
    yaw: NaN,
    reversible: allocator.lowest[j] < 0,
    lowest: NaN,
    highest: NaN,
    stuck: false,
    gimbal: design.gimbals.findIndex(({ members }) => members.includes(j)),
    along: { right: 0, forward: 0, yaw: 0 },
    across: { right: 0, forward: 0, yaw: 0 },
    lag: design.mounts[j]?.lag ?? 0,
    minPulse: design.mounts[j]?.minPulse ?? null,
  }));
  // Copied, so that a controller cannot change the design's limits.
  const gimbals = design.gimbals.map((gimbal): Writable<LiveGimbal> => ({
    ...(JSON.parse(JSON.stringify(gimbal)) as typeof gimbal),
    angle: NaN,
    jammed: false,
  }));
  const capacities = { starboard: NaN, port: NaN, forward: NaN, aft: NaN, clockwise: NaN, anticlockwise: NaN };
  const state = {
    // Frozen, so that sorting one in place fails at once and never pairs a throttle with the wrong actuator.
    actuators: Object.freeze([...actuators]),
    gimbals: Object.freeze([...gimbals]),
    capacities,
    moveX: NaN,
    moveY: NaN,
    turn: NaN,
    looking: false,
    headingError: NaN,
    yawRate: NaN,
    velocityRight: NaN,
    velocityForward: NaN,
    momentum: design.rotation === "momentum",
    dt: NaN,
    w: NaN,
    solve,
    swing,
  };
  return { state, actuators, gimbals, capacities };
}

function readEffect(effect: Writable<Effect>, columns: Float64Array, count: number, j: number): void {
  effect.right = columns[RIGHT * count + j] + 0;
  effect.forward = columns[FORWARD * count + j] + 0;
  effect.yaw = columns[YAW * count + j] + 0;
}

export function readActuators({ actuators, gimbals }: StateView, { allocator, rig }: Ship): void {
  const { count, columns, problem } = allocator;
  for (let j = 0; j < count; j++) {
    const actuator = actuators[j];
    readEffect(actuator, columns, count, j);
    actuator.lowest = problem.lo[j];
    actuator.highest = problem.hi[j];
    actuator.stuck = rig !== null && !Number.isNaN(rig.belief.stuck[j]);
    if (!rig || rig.gimbalOf[j] < 0) continue;
    readEffect(actuator.along, rig.along, count, j);
    readEffect(actuator.across, rig.across, count, j);
  }
  for (let g = 0; rig && g < gimbals.length; g++) {
    gimbals[g].angle = rig.belief.angles[g];
    gimbals[g].jammed = !Number.isNaN(rig.belief.jammed[g]);
  }
}

/** Call it after `setDemand`. */
export function readMotion({ state, capacities }: StateView, ship: Ship): void {
  const { move, steering, vx, vy, noseX, noseY } = ship;
  const { demand, capacity, w } = ship.allocator;
  capacities.starboard = capacity[0];
  capacities.port = capacity[1];
  capacities.forward = capacity[2];
  capacities.aft = capacity[3];
  capacities.clockwise = capacity[4];
  capacities.anticlockwise = capacity[5];
  state.moveX = move.x;
  state.moveY = move.y;
  const yaw = demand[YAW];
  state.turn = move.turn !== 0 || yaw === 0 ? move.turn : yaw / capacity[yaw < 0 ? 2 * YAW + 1 : 2 * YAW];
  state.looking = steering.looking;
  state.headingError = steering.error.angle;
  state.yawRate = ship.yawRate;
  state.velocityRight = vx * noseY - vy * noseX;
  state.velocityForward = vx * noseX + vy * noseY;
  state.dt = ship.dt;
  state.w = w;
}

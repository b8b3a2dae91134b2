/** `import … from "wrenchbench"`. Every name here is promised for ever, and is in docs/library.md. */
export { atan2, cos, degrees, exp, hypot, ln, pow, radians, sin } from "../sim/core/math/portable.js";
export { normal } from "../sim/core/math/normal.js";
export { seeded } from "../sim/core/math/random.js";
export type { Probe } from "../sim/probe/probe.js";
export { defineProbe } from "./parts/probe.js";
export {
  advance,
  bearingVector,
  type Flight,
  shipParams,
  startFlight,
  toFrame,
  traceColumns,
  traceRow,
} from "./parts/flight.js";
export {
  type Airframe,
  type Autopilot,
  defineAutopilot,
  type Orders,
  type VehicleState,
  wasmAutopilot,
} from "./parts/autopilot.js";
export type { Controller, Solver } from "./parts/method-name.js";
export { type ControlState, defineController, defineSolver, wasmController, wasmSolver } from "./parts/methods.js";
export { createProblem, type Problem, solve } from "./parts/solver.js";
export {
  capacities,
  createShip,
  type Design,
  gimbalAngles,
  type Inputs,
  setHealth,
  type Ship,
  type ShipOptions,
  throttles,
  tick,
} from "./parts/ship.js";
export { type LogReplay, replayLog, resized, type Sizes } from "./parts/px4.js";
export { readShip, ships } from "./parts/stock.js";
export { sweep, traceOf } from "./parts/sweep.js";
export {
  allocate,
  type AllocateOptions,
  type Allocation,
  attainable,
  type Attainable,
  attainableSections,
  compareSolvers,
  type Demands,
  readDemands,
  readVehicle,
  type Section,
  type Vehicle,
  type VehicleChanges,
  vehicleFile,
  vehicleParams,
} from "./vehicles.js";

import { solvers } from "./core/solver/solvers.js";
import type { Methods } from "./probe/method.js";
import { STOCK_CONTROLLERS } from "./ships/control/controllers.js";
import { STOCK_AUTOPILOTS } from "./vehicles/station/autopilots.js";

/** Ours, of every kind. */
export const STOCK_METHODS: Methods = [...solvers(), ...STOCK_CONTROLLERS, ...STOCK_AUTOPILOTS];

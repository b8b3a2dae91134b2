import { solvers } from "./core/solver/solvers.js";
import type { Methods } from "./probe/method.js";
import { STOCK_CONTROLLERS } from "./ships/control/controllers.js";

/** Ours, of every kind. */
export const STOCK_METHODS: Methods = [...solvers(), ...STOCK_CONTROLLERS];

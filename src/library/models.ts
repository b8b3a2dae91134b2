/** `wrenchbench/models`: the few parts of our models that a study needs beyond a probe's rows. docs/pages.md has them. */
export { RULES as routeRules } from "../sim/route/controller.js";
export { type Envelope, envelopeAfter, envelopeView } from "../sim/ships/damage/envelope.js";
export type { Design as ShipDesign } from "../sim/ships/design/design.js";
export { coinTest, exactInterval, winsNeeded } from "../sim/ships/trial/binomial.js";
export { solverExercise } from "./parts/solver-exercise.js";
export type { Preset } from "../sim/ships/combat/preset.js";
export { ARRIVED as ARRIVAL_RADIUS } from "../sim/ships/pilot/objective.js";

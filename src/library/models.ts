/** `wrenchbench/models`: the few parts of our models that a study needs beyond a probe's rows. docs/pages.md has them. */
export { RULES as routeRules } from "../sim/route/controller.js";
export { type Envelope, envelopeAfter, envelopeView } from "../sim/ships/damage/envelope.js";
export type { Design as ShipDesign } from "../sim/ships/hull/design.js";
export { coinTest, exactInterval, winsNeeded } from "../sim/ships/trial/binomial.js";

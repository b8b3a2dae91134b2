/** Our controllers. To add one, add it to this list: commands, pages and the reference take it from here. */
import { methodNamed, ownMethods } from "../../probe/method.js";
import type { ChoiceParam } from "../../probe/param.js";
import { allocate } from "./allocator.js";
import { type ControllerMethod, defineController } from "./define-controller.js";
import { setDemand } from "./demand.js";
import { mix } from "./mixer.js";
import { turnFirst } from "./turn-first.js";

const OURS: readonly ControllerMethod[] = [
  defineController({
    name: "allocator",
    label: "Allocator",
    doc: "The proposed allocator: one least-squares solve weighs the turn, at weight w, against the move.",
    drive(ship) {
      setDemand(ship);
      allocate(ship.allocator);
    },
  }),
  defineController({
    name: "mixer",
    label: "Mixer",
    doc: "The game's old controller: each thruster has a fixed role, such as moving forward or turning clockwise.",
    drive: mix,
  }),
  turnFirst,
];

/** The names of ours alone. */
export const CONTROLLERS: readonly string[] = OURS.map(({ name }) => name);

/** The parameter of a probe that takes any controller. */
export const controllerParam: ChoiceParam = {
  type: "choice",
  method: "controller",
  options: CONTROLLERS,
  default: "allocator",
  label: "Controller",
  doc: "What turns the pilot's inputs into throttles. One of your own, from controllers/, works too.",
};

/** Ours, and then those of the user's that are loaded. */
export function controllers(): ControllerMethod[] {
  return [...OURS, ...ownMethods<ControllerMethod>("controller")];
}

/** The controller of that name, in any letter case. */
export function controllerNamed(name: string): ControllerMethod {
  return methodNamed("controller", name, OURS);
}

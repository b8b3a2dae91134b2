/** The core trusts its types, but plain JavaScript calls the library too. */
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import { SCALES } from "../../sim/ships/control/allocator.js";
import { controllerNamed, controllerSettings } from "../../sim/ships/control/controllers.js";
import { PHYSICS, type ShipOptions } from "../../sim/ships/physics/ship.js";
import { declared } from "./declared.js";
import { type Controller, nameOf, type Solver } from "./method-name.js";

type GivenOptions = Omit<ShipOptions, "controller" | "solver"> & {
  readonly controller?: string | Controller;
  readonly solver?: string | Solver;
};

export function checkedOptions(options: GivenOptions): ShipOptions {
  const controller = nameOf(options.controller ?? "allocator");
  const { params, scale = "larger", physics = "engine", w = 3, lost = [] } = options;
  for (const key of ["position", "velocity", "nose"] as const) {
    const pair = options[key];
    if (pair === undefined || (Number.isFinite(pair[0]) && Number.isFinite(pair[1]))) continue;
    throw new InputError(`${key}: expected [x, y], two finite numbers, not ${String(pair)}`);
  }
  if (typeof w !== "number") throw new InputError(`w: expected a number, not ${JSON.stringify(w)}`);
  if (typeof lost === "string") throw new InputError(`lost: expected a list of names, such as ["${String(lost)}"]`);
  // A literal with a spread and then more keys takes as long as a quarter of a second's flight.
  return Object.assign({}, options, {
    controller,
    solver: nameOf(options.solver ?? "active-set"),
    params: controllerSettings(controllerNamed(controller, declared), params),
    methods: declared,
    scale: matchName("scale", String(scale), SCALES),
    physics: matchName("physics", String(physics), PHYSICS),
  });
}

/** The blueprint of a ship's allocator, with its steering. */
import { allLimits, copyCondition } from "../../sim/actuation/fault.js";
import { cos, radians, sin } from "../../sim/core/math/portable.js";
import { between } from "../../sim/core/math/random.js";
import { InputError } from "../../sim/probe/input-error.js";
import { readNumber } from "../../sim/probe/named-numbers.js";
import { matchName } from "../../sim/probe/names.js";
import { RIDGE, SCALES } from "../../sim/ships/control/allocator.js";
import { CUT_OFF, type Design, partsOf, ROTATIONS, withRotation } from "../../sim/ships/design/design.js";
import { shipParams } from "../../sim/ships/manoeuvre/params.js";
import { rigChanged, rigOf } from "../../sim/ships/physics/rig.js";
import { createShip } from "../../sim/ships/physics/ship.js";
import { control } from "../../sim/ships/physics/tick.js";
import { type Blueprint, type Datum, ints, reals } from "./blueprint.js";
import { conditionIn } from "./conditions.js";
import { gimbalData } from "./gimbals.js";
import { generable, type Given, readSeconds, settingsReader } from "./settings.js";

/** The room that the code has for another ship's thrusters, unless its user says otherwise. */
const MAX_THRUSTERS = 32;

function readWeight(text: string): number {
  // Elsewhere a comma makes a sweep, so here it is not taken for a decimal mark.
  if (text.includes(",")) throw new InputError(`expected one number, not ${JSON.stringify(text)}`);
  const [w, { min, max }] = [readNumber(text), shipParams.w];
  if (w < min || w > max) throw new InputError(`expected ${min} to ${max}, not ${w}`);
  return w;
}

/** A row for each thruster, in the order of the fields of a generated thruster. */
function thrusterTables(design: Design): Datum[] {
  const { actuators, mounts, gimbals, rotation } = design;
  const ship = createShip(design);
  const { along, across, gimbalOf } = rigOf(ship);
  const { count, columns, lowest } = ship.allocator;
  const fields: [string, (j: number) => number][] = [
    ...["right", "forward", "yaw"].map((axis, row): (typeof fields)[number] => [
      axis,
      (j) => (gimbalOf[j] < 0 ? columns : along)[row * count + j],
    ]),
    ["lowest", (j) => lowest[j]],
    ["is stuck", () => 0],
    ["stuck at", () => 0],
  ];
  if (gimbals.length > 0) fields.push(["gimbal", (j) => gimbalOf[j]], ["swung yaw", (j) => across[2 * count + j]]);
  if (rotation === "momentum")
    fields.push(["lag", (j) => mounts[j].lag], ["min pulse", (j) => mounts[j].minPulse ?? 0]);
  const rows = actuators.map((_, j) => fields.map(([, value]) => value(j)));
  return [
    {
      ...reals("Thrusters", `The default thrusters: ${fields.map(([name]) => name).join(", ")}.`, rows, actuators),
      type: "thruster",
    },
    {
      ...reals("Lost", "What stands in for a thruster with a bad number.", [
        fields.map(([name]) => (name === "gimbal" ? -1 : 0)),
      ]),
      type: "thruster",
    },
  ];
}

const TURN_FIRST = [
  reals("Weight", "What a miss costs, on each axis: right, forward and yaw.", [100, 100, 1000]),
  reals("Ridge", "The price of a throttle's square.", 0.1 * 0.1),
  reals("SlackWeight", "The slacks' price, and their upper bound.", 0.3),
  reals("SlackOffset", "", 10),
  reals("MaxSlack", "", 2),
];

const NO_ERROR = reals("NoError", "A heading error under this, in radians, is rounding.", 1e-9);
const STEERING = {
  kinematic: [
    NO_ERROR,
    reals("AlwaysShort", "Under this, a turn takes the short way round.", 0.01),
    reals("Margin", "A chosen way round is kept, unless the other takes under this share of its time.", 0.9),
    reals("Tie", "Times this close are a tie, which goes clockwise.", 1 - 1e-9),
  ],
  momentum: [
    NO_ERROR,
    reals("Reserve", "Steering plans on this share of the braking that it has.", 0.9),
    reals("LeadTicks", "It begins to brake this many ticks early.", 1.2),
    reals("CutOff", "It expects the game to ignore a throttle of this or less.", CUT_OFF),
  ],
};

export function shipBlueprint(fitted: Design, given: Given): Blueprint {
  const setting = settingsReader("ship", given);
  const controller = setting("controller", (text) => generable(text, ["allocator", "turn-first"])) ?? "allocator";
  const w = setting("w", readWeight) ?? shipParams.w.default;
  const scale = setting("scale", (text) => matchName("scale", text, SCALES)) ?? shipParams.scale.default;
  const dt = setting("dt", readSeconds) ?? shipParams.dt.default;
  const design = withRotation(
    fitted,
    setting("rotation", (text) => matchName("rotation", text, ["fitted", ...ROTATIONS] as const)),
  );
  const { name, actuators, gimbals, rotation } = design;
  const [turnFirst, momentum] = [controller === "turn-first", rotation === "momentum"];
  const [limits, swivels] = [allLimits(partsOf(design)), gimbalData(gimbals)];
  return {
    noun: "ship",
    name,
    settings: { controller, ...(turnFirst ? {} : { w: String(w), scale }), rotation },
    features: {
      SHIP: true,
      FLIES: true,
      TURN_FIRST: turnFirst,
      DIRECTIONAL: !turnFirst && scale === "directional",
      MOMENTUM: momentum,
      GIMBALS: gimbals.length > 0,
    },
    rows: turnFirst ? 7 : 3,
    inputs: ["moveX", "moveY", "turn"],
    extras: momentum ? ["look", "yawRate"] : ["look"],
    actuators,
    gimbals: gimbals.map((gimbal) => gimbal.name),
    limits: [...limits, ...swivels.limits],
    outputs: [...actuators.map((name, j) => ({ name, range: limits[j][1] - limits[j][0] })), ...swivels.outputs],
    dt,
    sizes: [
      ints("Actuators", "how many thrusters the default ship has", actuators.length),
      ints("MaxThrusters", "the most that any ship may have", Math.max(MAX_THRUSTERS, actuators.length)),
      ints("SpareVariables", "the solver's variables that are no throttle", (turnFirst ? 4 : 0) + gimbals.length),
      ...swivels.sizes,
    ],
    model: [
      ...thrusterTables(design),
      ...(turnFirst
        ? TURN_FIRST
        : [
            reals("Weight", "What a miss costs, on each axis: right, forward and yaw. The last is the yaw weight.", [
              1,
              1,
              w,
            ]),
            reals("Ridge", "The price of a throttle's square.", RIDGE),
          ]),
      ...STEERING[rotation],
      ...swivels.model,
    ],
    columns: [],
    draw(random, size) {
      const share = (): number => Math.min(Math.max(size * between(random, -1, 1), -1), 1);
      const [moveX, moveY, turn, look] = [share(), share(), share(), 179 * Math.min(size, 1) * between(random, -1, 1)];
      return [moveX, moveY, ...(random() < 0.6 ? [turn, 0] : [0, look]), ...(momentum ? [90 * share()] : [])];
    },
    start(solver) {
      const ship = createShip(design, { controller, w, scale });
      const rig = rigOf(ship);
      ship.allocator.solver = solver;
      ship.dt = dt;
      let known = "";
      return (tick) => {
        const [moveX, moveY, turn, look, yawRate = 0] = tick.values;
        const faults = JSON.stringify([tick.lost, tick.wear, tick.stuck]);
        if (faults !== known) {
          copyCondition(conditionIn(tick, actuators.length, gimbals.length), rig.belief);
          rigChanged(ship, rig);
          known = faults;
        }
        ship.yawRate = radians(yawRate);
        control(ship, { moveX, moveY, turn, lookX: sin(radians(look)), lookY: cos(radians(look)) });
        return [...ship.allocator.throttles, ...rig.belief.angles];
      };
    },
  };
}

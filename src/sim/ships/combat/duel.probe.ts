import { faultParams } from "../../actuation/fault-text.js";
import { between, seeded } from "../../core/math/random.js";
import type { SubsetParam } from "../../probe/param.js";
import { methodsIn } from "../../probe/method.js";
import { defineProbe } from "../../probe/probe.js";
import { type Pair, partsOf } from "../design/design.js";
import { direction } from "../design/direction.js";
import { createFlight, fly } from "../../flight/flight.js";
import { shipParams } from "../manoeuvre/params.js";
import { scriptFaults } from "../physics/dynamics.js";
import { enter } from "../world/enter.js";
import { circlePilot, combatPilot, DAMAGE_WEIGHT } from "../world/pilots.js";
import { entityColumns, entityRow } from "../world/trace.js";
import { createWorld, worldDynamics } from "../world/world.js";
import { AIMS } from "./battery.js";
import { conductColumns, conductOf } from "./conduct.js";
import { type Preset, presetKind } from "./preset.js";

const DT = 0.02;
/** The ships start this many metres apart, each on a random heading and a random course at up to this speed. */
const APART = [400, 500] as const;
const START_SPEED = 40;

const lost = {
  type: "subset",
  noun: "thruster",
  default: "none",
  members: ({ design }: Preset) => design.actuators,
} as const satisfies Partial<SubsetParam>;

export default defineProbe({
  name: "duel",
  doc: "A fight between two armed ships under computer pilots, from a random start that the seed decides.",
  params: {
    preset: {
      type: "file",
      kind: presetKind,
      default: "longinus-raider",
      label: "Armed ship",
      doc: "A preset: a ship with its weapons.",
    },
    rival: { type: "file", kind: presetKind, default: "longinus-raider", label: "Rival" },
    seed: { type: "number", default: 1, min: 0, max: 4294967295, integer: true, slider: [1, 100, 1], label: "Seed" },
    aim: {
      type: "choice",
      options: AIMS,
      default: "split",
      label: "Aim",
      doc: "split lets the ship aim one way and face another; shared makes it aim where it is told to face.",
    },
    rivalAim: { type: "choice", options: ["same", ...AIMS], default: "same", label: "Rival's aim" },
    rivalPilot: {
      type: "choice",
      options: ["combat", "circle"],
      default: "combat",
      label: "Rival's pilot",
      doc: "combat fights back; circle is a moving target, which flies round the first ship at top speed.",
    },
    lost: { ...lost, of: "preset", label: "Lost thrusters" },
    ...faultParams("preset", ({ design }: Preset) => partsOf(design)),
    rivalLost: { ...lost, of: "rival", label: "Rival's lost thrusters" },
    damageWeight: {
      type: "number",
      default: DAMAGE_WEIGHT,
      min: 0,
      max: 100,
      slider: [0, 2, 0.05],
      label: "Weight given to damage",
      unit: "s",
      doc: "How many seconds of its planner's score one point of damage is worth to the first ship's pilot. At 0 it only keeps its distance. The rival's stays at the default.",
    },
    controller: shipParams.controller,
    w: shipParams.w,
    rotation: shipParams.rotation,
    seconds: { type: "number", default: 60, above: 0, max: 600, slider: [5, 120, 5], label: "Time limit", unit: "s" },
  },
  columns: {
    outcome: { label: "Outcome", type: "text", doc: "win, loss, or draw if both or neither are destroyed." },
    killTime: { label: "Time to a kill", unit: "s", digits: 2, doc: "Never, if both ships survive to the time limit." },
    dealt: { label: "Damage dealt", unit: "%", digits: 1, doc: "As a share of what destroys the rival." },
    taken: { label: "Damage taken", unit: "%", digits: 1, doc: "As a share of what destroys it." },
    ...conductColumns,
  },
  // The rival has the same columns, each with `rival:` before its name.
  trace: entityColumns,
  run(values, trace) {
    const { seed, aim, controller, w, rotation } = values;
    const rivalAim = values.rivalAim === "same" ? aim : values.rivalAim;
    const world = createWorld({ seed, aim: aim === rivalAim ? aim : "split" });
    const random = seeded(~seed);
    const apart = between(random, ...APART);
    const start = (y: number): { position: Pair; nose: Pair; velocity: Pair } => {
      const [nose, course, speed] = [direction(360 * random()), direction(360 * random()), START_SPEED * random()];
      return { position: [0, y], nose, velocity: [speed * course[0], speed * course[1]] };
    };
    const self = enter(world, {
      ...start(-apart / 2),
      controller,
      methods: methodsIn(values),
      w,
      rotation,
      side: "preset",
      preset: values.preset,
      lost: values.lost,
      pilot: combatPilot({ aim, weight: values.damageWeight }),
    });
    const rival = enter(world, {
      ...start(apart / 2),
      controller,
      methods: methodsIn(values),
      w,
      rotation,
      side: "rival",
      preset: values.rival,
      lost: values.rivalLost,
      pilot: values.rivalPilot === "combat" ? combatPilot({ aim: rivalAim }) : circlePilot(random() < 0.5, rivalAim),
    });
    const flight = createFlight(world, worldDynamics, DT, scriptFaults(self.ship, values), values.detect);

    const record = (): void => {
      if (!trace) return;
      const theirs = Object.entries(entityRow(rival, world)).filter(([name]) => name !== "time");
      trace({
        ...entityRow(self, world),
        ...Object.fromEntries(theirs.map(([name, cell]) => [`rival:${name}`, cell])),
      });
    };
    const conduct = conductOf(self, rival);
    const over = (): boolean => self.hull === 0 || rival.hull === 0;
    record();
    const watch = (): boolean => {
      conduct.watch();
      record();
      return over();
    };
    fly(flight, values.seconds, () => null, watch);
    return {
      outcome: self.hull > 0 === rival.hull > 0 ? "draw" : self.hull > 0 ? "win" : "loss",
      killTime: over() ? world.time : null,
      dealt: 100 * (1 - rival.hull / rival.preset.hull),
      taken: 100 * (1 - self.hull / self.preset.hull),
      ...conduct.means(),
    };
  },
});

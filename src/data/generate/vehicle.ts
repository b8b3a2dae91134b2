/** The blueprint of a vehicle's allocator. */
import { allLimits } from "../../sim/actuation/fault.js";
import { atan2, degrees, hypot } from "../../sim/core/math/portable.js";
import { between } from "../../sim/core/math/random.js";
import { InputError } from "../../sim/probe/input-error.js";
import { readNumber, readVector } from "../../sim/probe/named-numbers.js";
import { findName } from "../../sim/probe/names.js";
import { atRest, gather } from "../../sim/vehicles/allocate.js";
import { bodyAxisOf } from "../../sim/vehicles/axes.js";
import { commandFor } from "../../sim/vehicles/curve.js";
import { inCondition, partsOf } from "../../sim/vehicles/damage.js";
import { ExactAllocator } from "../../sim/vehicles/exact-allocator.js";
import { gimbalsByColumn } from "../../sim/vehicles/gimbals.js";
import { TurningMatrix } from "../../sim/vehicles/matrix.js";
import { ridgeOf } from "../../sim/vehicles/ridge.js";
import { isKeptLevel } from "../../sim/vehicles/control-axes.js";
import { Plant } from "../../sim/vehicles/station/plant.js";
import { steeringOf } from "../../sim/vehicles/station/steering.js";
import { isAzimuth, type Vehicle } from "../../sim/vehicles/vehicle.js";
import { type Blueprint, type Datum, ints, reals } from "./blueprint.js";
import { conditionIn } from "./conditions.js";
import { gimbalData, starts } from "./gimbals.js";
import { generable, type Given, readSeconds, settingsReader } from "./settings.js";

/** The seconds from one row to the next, for a vehicle whose file has none. */
const USUAL_DT = 0.02;
/** Under this share of its range, a force's angle or its place on a curve turns on the last digits. */
const FAINT = 0.02;

const spread = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);

function curvesOf({ actuators, thrusters }: Vehicle): (readonly (readonly [number, number])[])[] {
  return actuators.map((_, k) => thrusters?.[k].curve ?? []);
}

function modelOf(vehicle: Vehicle, features: Blueprint["features"]): Datum[] {
  const { axes, actuators, columns, B, lo, hi, turning, rates, weights, priority } = vehicle;
  const each = (of: (column: Vehicle["columns"][number], j: number) => number): number[] => columns.map(of);
  const labels = columns.map(({ actuator }) => actuators[actuator]);
  const table = (name: string, doc: string, matrix: Vehicle["B"]): Datum =>
    reals(
      name,
      doc,
      columns.map((_, j) => matrix.map((row) => row[j])),
      labels,
    );
  const [limits, curves, gimbals] = [allLimits(partsOf(vehicle)), curvesOf(vehicle), gimbalsByColumn(vehicle)];
  const model = [
    table(
      "Effect",
      `B: what a unit of each column gives on each axis, which are ${axes.join(", ")}.`,
      turning?.fixed ?? B,
    ),
    reals("Weight", "What a miss costs, on each axis.", weights),
    reals("Ridge", "The price of effort.", ridgeOf(vehicle)),
    reals("Lowest", "Each column's limits.", lo),
    reals("Highest", "", hi),
    reals(
      "Effort",
      "What each column's use costs, and where it would rather be.",
      each(({ actuator, price }) => vehicle.effort[actuator] * price),
    ),
    reals(
      "Preferred",
      "",
      each(({ actuator, share }) => vehicle.preferred[actuator] * share),
    ),
    reals("StuckLimits", "The least and the most that each actuator can be stuck at.", limits, actuators),
  ];
  if (rates)
    model.push(reals("RateDown", "How far each column can move in a second.", rates.lo), reals("RateUp", "", rates.hi));
  if (vehicle.thrusters)
    model.push(ints("BodyAxis", "Each axis's place among fx, fy, fz, mx, my and mz.", axes.map(bodyAxisOf)));
  if (features.PRIORITIES) {
    const groups = axes.map((_, i) => priority.findIndex((group) => group.includes(i)));
    model.push(
      ints("Group", "Each axis's group, and the axes in the order in which they are served.", groups),
      ints("ByPriority", "", priority.flat()),
      reals("Hold", "How much more a group weighs than those after it.", 1e6),
    );
    if (turning) model.push(reals("Tier", "", 100));
  }
  if (features.AZIMUTHS) {
    model.push(
      ints(
        "Owner",
        "Each column's actuator, and its value when that gives one unit along its own direction.",
        each(({ actuator }) => actuator),
      ),
      reals(
        "Share",
        "",
        each(({ share }) => share),
      ),
      reals(
        "OwnAlong",
        "The cosine and sine of each column's angle from that direction.",
        each(({ along }) => along),
      ),
      reals(
        "OwnAcross",
        "",
        each(({ across }) => across),
      ),
    );
  }
  if (features.CURVES) {
    const same = curves.map((curve) => (curve.length > 0 ? 1e-7 * spread(curve.map(([, force]) => force)) : 0));
    model.push(
      reals(
        "Curve",
        "The thrust curves' points, as a signal and its force, and where each actuator's start.",
        curves.flat(),
      ),
      ints("FirstPoint", "", starts(curves)),
      reals("SameForce", "A force this close to a point's is taken for it.", same),
    );
  }
  if (turning) {
    model.push(
      ints(
        "Gimbal",
        "The gimbal that each column is on, or -1.",
        each((_, j) => gimbals.findIndex(({ members }) => members.includes(j))),
      ),
      table("EffectAlong", "What a column's effect gains, times the cosine of its gimbal's angle.", turning.along),
      table("EffectAcross", "And times the sine.", turning.across),
    );
  }
  return model;
}

/** A demand that the vehicle can meet, times `size`. */
function drawDemand(vehicle: Vehicle, random: () => number, size: number): number[] {
  const { axes, lo, hi, gimbals } = vehicle;
  const matrix = new TurningMatrix(vehicle);
  matrix.turnTo(Float64Array.from(gimbals, ({ range }) => between(random, ...(range ?? ([-180, 180] as const)))));
  const u = Float64Array.from(lo, (low, j) => {
    const from = Number.isFinite(low) ? low : Math.min(hi[j], 1) - 2;
    return between(random, from, Number.isFinite(hi[j]) ? hi[j] : from + 2);
  });
  // Out of reach, it also leaves the directions in which the actuators can act.
  const strongest = (i: number): number =>
    Math.abs(
      matrix.effect(
        i,
        u.map((value) => value * between(random, -1, 1)),
      ),
    );
  return axes.map((_, i) => size * (matrix.effect(i, u) + (size > 1 ? between(random, -1, 1) * strongest(i) : 0)));
}

/** `station` weighs each axis by the body's mass or inertia, and has a ridge to match. */
function withWeights(vehicle: Vehicle, text: string): Vehicle {
  const { axes, weights, body } = vehicle;
  if (!findName(text, ["station"])) return { ...vehicle, weights: readVector(text, "axis", axes, weights, 0) };
  if (!body?.inertia) throw new InputError("station flies only a vehicle with a body and its inertia");
  return steeringOf(vehicle, new Plant(body, body.inertia, isKeptLevel(vehicle, body)), 1).weighted;
}

export function vehicleBlueprint(intact: Vehicle, given: Given): Blueprint {
  const setting = settingsReader("vehicle", given);
  setting("allocator", (text) => generable(text, ["exact"]));
  const priced = { ...intact, ridge: setting("ridge", (text) => readNumber(text, 0)) ?? intact.ridge };
  const vehicle = setting("weights", (text) => withWeights(priced, text)) ?? priced;
  const { name, axes, actuators, columns, gimbals, rates, priority } = vehicle;
  const givenDt = setting("dt", readSeconds);
  const dt = givenDt ?? rates?.dt ?? USUAL_DT;
  const [ridge, limits, curves, swivels] = [
    ridgeOf(vehicle),
    allLimits(partsOf(vehicle)),
    curvesOf(vehicle),
    gimbalData(gimbals),
  ];
  if (ridge === 0 && gimbals.length > 0) {
    throw new InputError(`cannot generate ${name}'s gimbals with ridge=0, where no one set of angles is the answer`);
  }
  const azimuths = [...actuators.keys()].filter((k) => isAzimuth(vehicle, k));
  const curved = [...actuators.keys()].filter((k) => curves[k].length > 0);
  const ranges = limits.map(([least, most], k) => (azimuths.includes(k) ? most : most - least));
  const features = {
    FLIES: vehicle.thrusters !== null,
    RATES: rates !== null,
    PRIORITIES: priority.length > 1,
    AZIMUTHS: azimuths.length > 0,
    CURVES: curved.length > 0,
    GIMBALS: gimbals.length > 0,
    NO_RIDGE: ridge === 0,
  };
  const flags = (places: readonly number[]): number[] => actuators.map((_, k) => Number(places.includes(k)));
  return {
    noun: "vehicle",
    name,
    settings: { weights: vehicle.weights.join(), ridge: String(ridge) },
    features,
    rows: axes.length,
    inputs: axes,
    extras: [],
    actuators,
    gimbals: gimbals.map((gimbal) => gimbal.name),
    limits: [...limits, ...swivels.limits],
    outputs: [
      ...actuators.map((name, k) => ({ name, range: ranges[k] })),
      ...azimuths.map((k) => ({ name: `angle_${actuators[k]}`, range: 360, isAngle: true })),
      ...curved.map((k) => ({ name: `command_${actuators[k]}`, range: spread(curves[k].map(([signal]) => signal)) })),
      ...swivels.outputs,
    ],
    dt,
    // As in `allocate`, rows are a history only if there is a time between them.
    restarts: features.GIMBALS && !rates && givenDt === undefined,
    sizes: [
      ints("Axes", "", axes.length),
      ints("Actuators", "", actuators.length),
      ints("Columns", "of the matrix B", columns.length),
      ...(features.PRIORITIES ? [ints("Groups", "of axes, which are served in turn", priority.length)] : []),
      ...swivels.sizes,
    ],
    model: [...modelOf(vehicle, features), ...swivels.model],
    columns: [
      ...(features.AZIMUTHS ? [ints("IsAzimuth", "", flags(azimuths))] : []),
      ...(features.CURVES ? [ints("HasCurve", "", flags(curved))] : []),
    ],
    draw: (random, size) => drawDemand(vehicle, random, size),
    start(solver) {
      const allocator = new ExactAllocator(vehicle, solver);
      const [along, across] = [new Float64Array(actuators.length), new Float64Array(actuators.length)];
      allocator.moveTo(atRest(vehicle));
      let known = "";
      return (tick) => {
        const faults = JSON.stringify([tick.lost, tick.wear, tick.stuck]);
        if (faults !== known)
          allocator.vehicle = inCondition(vehicle, conditionIn(tick, actuators.length, gimbals.length));
        known = faults;
        if (features.NO_RIDGE && !rates) allocator.reset();
        allocator.allocate(tick.values, dt);
        gather(vehicle, allocator.commands, along, across);
        const forces = actuators.map((_, k) => (azimuths.includes(k) ? hypot(along[k], across[k]) : along[k]));
        const isFaint = (k: number): boolean => Math.abs(forces[k]) < FAINT * ranges[k];
        return [
          ...forces,
          ...azimuths.map((k) => (isFaint(k) ? null : degrees(atan2(across[k], along[k])))),
          ...curved.map((k) => (isFaint(k) && forces[k] !== 0 ? null : commandFor(curves[k], forces[k]))),
          ...allocator.angles,
        ];
      };
    },
  };
}

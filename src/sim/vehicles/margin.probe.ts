import { InputError } from "../probe/input-error.js";
import { readVector, spellPairs } from "../probe/named-numbers.js";
import { findName } from "../probe/names.js";
import { defineProbe, isWanted } from "../probe/probe.js";
import { BODY_AXES, bodyAxisOf } from "./axes.js";
import { damaged } from "./damage.js";
import { countedAxes, marginColumns, marginRow } from "./margin.js";
import { caveatColumns, caveatsOf, damageParams } from "./params.js";
import { shapeOf, surveyColumns } from "./survey.js";
import { trimOf } from "./trim.js";
import type { Vehicle } from "./vehicle.js";

const AUTO = "auto";

function trimNamed(typed: string, vehicle: Vehicle): readonly number[] {
  const { name, axes } = vehicle;
  const word = findName(typed, [AUTO, "none", "zero", "0"]);
  if (word !== AUTO) return word === undefined ? readVector(typed, "axis", axes) : axes.map(() => 0);
  const { demand, basis } = trimOf(vehicle);
  if (basis !== "guessed") return demand;
  const example = spellPairs(
    axes,
    demand.map((value) => Number(value.toPrecision(3))),
  );
  throw new InputError(`${name} has no body, so its weight is unknown; give it a body, or a trim such as ${example}`);
}

/** A vehicle on body axes may give up any of the six, even one that its file leaves out. */
function ignorable({ axes }: Vehicle): readonly string[] {
  const places = axes.map(bodyAxisOf);
  return places.includes(-1) ? axes : [...axes, ...BODY_AXES.filter((_, axis) => !places.includes(axis))];
}

export default defineProbe({
  name: "margin",
  doc: "How large a disturbance a vehicle can still answer in its weakest direction, once some actuators have failed.",
  params: {
    ...damageParams,
    vehicle: { ...damageParams.vehicle, default: "hexarotor" },
    trim: {
      type: "text",
      of: "vehicle",
      default: AUTO,
      read(typed: string, vehicle: Vehicle): string {
        const demand = trimNamed(typed, vehicle);
        return findName(typed, [AUTO]) ?? spellPairs(vehicle.axes, demand);
      },
      label: "Trim",
      doc: "The demand that holds the vehicle still, such as fz:-24+mx:0.1, with 0 on the other axes. auto is what cancels its weight and buoyancy.",
    },
    ignore: {
      type: "subset",
      of: "vehicle",
      noun: "axis",
      default: "none",
      members: ignorable,
      label: "Axes given up",
      doc: "The margin is taken on the other axes. mz gives up the heading.",
    },
  },
  columns: { ...marginColumns, kind: surveyColumns.kind, ...caveatColumns },
  run(values, _, wanted) {
    const { vehicle, trim, ignore } = values;
    const counted = countedAxes(damaged(vehicle, values), trimNamed(trim, vehicle), ignore);
    const row = marginRow(counted, wanted);
    if (row === null) throw new InputError("the attainable set has too many faces to list; ignore an axis or two");
    const kind = isWanted(wanted, "kind") && counted.vehicle.axes.length > 0 ? shapeOf(counted.vehicle).kind : null;
    const { margin, weakest, weakestAxis, lacks, axes } = row;
    const { leftOut, placeholders } = caveatsOf(vehicle);
    return {
      margin,
      weakest,
      weakestAxis,
      lacks,
      axes,
      kind: kind === "uncounted" ? "solid" : kind,
      leftOut,
      placeholders,
    };
  },
});

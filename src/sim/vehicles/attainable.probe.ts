import { findName, matchName } from "../probe/names.js";
import { defineProbe } from "../probe/probe.js";
import { damaged } from "./damage.js";
import { caveatColumns, caveatsOf, damageParams } from "./params.js";
import { reachColumns, reaches, survey, surveyColumns } from "./survey.js";
import { trimOf } from "./trim.js";
import type { Vehicle } from "./vehicle.js";

export default defineProbe({
  name: "attainable",
  doc: "The exact volume of what a vehicle's actuators can do, how much of it the pseudo-inverse reaches, and how far it goes on one axis.",
  params: {
    ...damageParams,
    axis: {
      type: "text",
      of: "vehicle",
      default: "none",
      read: (typed: string, { axes }: Vehicle) => findName(typed, ["none"]) ?? matchName("axis", typed, axes),
      each: ({ axes }: Vehicle) => axes,
      label: "Axis",
      doc: "The one whose reach is measured. @each takes each in turn.",
    },
  },
  columns: {
    ...surveyColumns,
    leastAlone: reachColumns.leastAlone,
    mostAlone: reachColumns.mostAlone,
    ...caveatColumns,
  },
  run({ vehicle, axis, ...faults }) {
    const hurt = damaged(vehicle, faults);
    const [reach] = axis === "none" ? [] : reaches(hurt, trimOf(vehicle).demand, [axis]);
    const { leastAlone = null, mostAlone = null } = reach ?? {};
    return { ...survey(hurt, vehicle), leastAlone, mostAlone, ...caveatsOf(vehicle) };
  },
});

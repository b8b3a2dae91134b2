import { defineProbe } from "../probe/probe.js";
import { damaged } from "./damage.js";
import { caveatColumns, caveatsOf, damageParams } from "./params.js";
import { survey, surveyColumns } from "./survey.js";

export default defineProbe({
  name: "attainable",
  doc: "The exact volume of what a vehicle's actuators can do, and how much of it the pseudo-inverse reaches.",
  params: damageParams,
  columns: { ...surveyColumns, ...caveatColumns },
  run: ({ vehicle, ...faults }) => ({ ...survey(damaged(vehicle, faults), vehicle), ...caveatsOf(vehicle) }),
});

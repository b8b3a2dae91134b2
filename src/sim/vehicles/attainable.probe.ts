import { defineProbe } from "../probe/probe.js";
import { vehicleParams } from "./params.js";
import { survey, surveyColumns } from "./survey.js";
import { changed } from "./vehicle.js";

export default defineProbe({
  name: "attainable",
  doc: "The exact volume of what a vehicle's actuators can do, and how much of it the pseudo-inverse reaches.",
  params: vehicleParams,
  columns: surveyColumns,
  run: ({ vehicle, lost }) => survey(changed(vehicle, { lost }), vehicle),
});

import { cos, radians, sin } from "../../core/math/portable.js";
import { type Column, defineProbe } from "../../probe/probe.js";
import { caveatColumns, caveatsOf, vehicleParams } from "../params.js";
import { compareWithExact, SAME_MISS, verdictAt } from "./comparison.js";
import { gainsOf, placesOf } from "./mix.js";
import { allocatorParams } from "./settings.js";

const miss = (label: string): Column => ({
  label,
  unit: "%",
  digits: 1,
  doc: "Too little or too much, as a share of PX4's full demand on that axis.",
});

export default defineProbe({
  name: "saturation",
  doc: "What PX4's allocator and the exact one each miss of one demand, given as PX4's controllers give it.",
  params: {
    vehicle: { ...vehicleParams.vehicle, default: "hexarotor" },
    airmode: allocatorParams.airmode,
    throttle: { type: "number", default: 0.5, min: 0, max: 1, label: "Lift asked", doc: "1 is every rotor at full." },
    tilt: {
      type: "number",
      default: 0.5,
      min: 0,
      max: 2,
      label: "Roll and pitch asked",
      doc: "The size of the two torques together. PX4's rate controller asks for up to 1 on each.",
    },
    bearing: {
      type: "number",
      default: 0,
      min: -360,
      max: 360,
      slider: [0, 360, 5],
      label: "Direction of roll and pitch",
      unit: "°",
      doc: "0 rolls to the right, and 90 raises the nose.",
    },
    yaw: {
      type: "number",
      default: 0,
      min: -1,
      max: 1,
      slider: [-1, 1, 0.05],
      label: "Yaw asked",
      doc: "1 is full right.",
    },
  },
  columns: {
    verdict: {
      label: "Verdict",
      type: "text",
      doc: `both meet it, or only exact meets it, to within ${SAME_MISS} %. Otherwise: exact is nearer, on some axis and further on none; same miss; or trade-off, where PX4 is nearer on some axis.`,
    },
    px4Tilt: miss("PX4's miss in roll and pitch"),
    px4Lift: miss("PX4's miss in lift"),
    px4Yaw: miss("PX4's miss in yaw"),
    exactTilt: miss("Exact miss in roll and pitch"),
    exactLift: miss("Exact miss in lift"),
    exactYaw: miss("Exact miss in yaw"),
    ...caveatColumns,
  },
  run({ vehicle, airmode, throttle, tilt, bearing, yaw }) {
    const asked = [0, 0, -throttle, tilt * cos(radians(bearing)), tilt * sin(radians(bearing)), yaw];
    const gains = gainsOf(vehicle);
    const demand = placesOf(vehicle).map(({ place }, i) => Float64Array.of(gains[i] && asked[place] / gains[i]));
    const found = compareWithExact(vehicle, demand, { airmode });
    const { px4, exact } = found;
    return {
      verdict: verdictAt(found, 0),
      px4Tilt: px4.tilt[0],
      px4Lift: px4.lift[0],
      px4Yaw: px4.yaw[0],
      exactTilt: exact.tilt[0],
      exactLift: exact.lift[0],
      exactYaw: exact.yaw[0],
      ...caveatsOf(vehicle),
    };
  },
});

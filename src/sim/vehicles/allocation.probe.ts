import { lengthOf } from "../core/attainable/set.js";
import { readVector } from "../probe/named-numbers.js";
import { methodsIn } from "../probe/method.js";
import { defineProbe } from "../probe/probe.js";
import { solverParam } from "../core/solver/solvers.js";
import { allocateAll, SATURATED } from "./allocate.js";
import { allocatorParams } from "./allocators.js";
import { damaged } from "./damage.js";
import { damageParams } from "./params.js";
import type { Vehicle } from "./vehicle.js";

const readDemand = (text: string, { axes }: Vehicle): number[] =>
  text === "none" ? axes.map(() => 0) : readVector(text, "axis", axes);

export default defineProbe({
  name: "allocation",
  doc: "How well a vehicle meets one demand, once its actuators have had time to move.",
  params: {
    ...damageParams,
    demand: {
      type: "text",
      of: "vehicle",
      default: "none",
      read: (text: string, vehicle: Vehicle) => readDemand(text, vehicle).join(" "),
      label: "Demand",
      doc: "A number for each axis, with spaces between.",
    },
    solver: solverParam,
    ...allocatorParams,
  },
  columns: {
    met: { label: "Met", type: "flag", doc: "To within 0.1 % of the demand." },
    shortfall: { label: "Shortfall", doc: "The length of the weighted shortfall." },
    peak: { label: "Largest command", doc: "In size, of any actuator." },
    saturated: { label: "Actuators saturated", digits: 0 },
  },
  run({ vehicle, lost, wear, stuck, demand, ...method }) {
    const demands = readDemand(demand, vehicle).map((value) => Float64Array.of(value));
    const found = allocateAll(damaged(vehicle, { lost, wear, stuck }), demands, {
      ...method,
      methods: methodsIn(method),
      rateLimited: false,
    });
    const miss = found.shortfall.map(([value], i) => value * vehicle.weights[i]);
    return {
      met: found.met[0] === 1,
      shortfall: lengthOf(miss),
      peak: Math.max(...found.commands.map(([value]) => Math.abs(value))),
      saturated: found.held.filter(([cause]) => cause === SATURATED).length,
    };
  },
});

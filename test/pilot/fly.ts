import reachProbe from "../../src/sim/ships/pilot/reach.probe.js";
import { valuesFor } from "../ship/fly.js";

export const STERN = ["Stern 1", "Stern 2", "Stern 3"];
export const BEARINGS = Array.from({ length: 12 }, (_, k) => 30 * k - 150);

export const reach = (given, trace?) => reachProbe.run(valuesFor(reachProbe, given), trace);
export const timeOf = (given) => reach(given).arriveTime;

export function traced(given, probe = reachProbe) {
  const rows = [];
  probe.run(valuesFor(probe, given), (row) => rows.push(row));
  return rows;
}

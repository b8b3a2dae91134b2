import { ships } from "../../src/data/catalog/stock-ships.js";
import holdProbe from "../../src/sim/ships/manoeuvre/hold.probe.js";
import responseProbe from "../../src/sim/ships/manoeuvre/response.probe.js";

/** A probe's defaults with `given` laid over them. `ship` is a stock name or a design, and `lost` a list. */
export function valuesFor(probe, given = {}) {
  const defaults = Object.fromEntries(Object.entries(probe.params).map(([name, param]) => [name, param.default]));
  const values = { ...defaults, lost: [], ...given };
  return { ...values, ship: typeof values.ship === "string" ? ships[values.ship] : values.ship };
}

export const response = (given) => responseProbe.run(valuesFor(responseProbe, given));

/** Under `physics=ideal`, as the closed-loop figures were published. */
export const hold = (given, trace?) => holdProbe.run(valuesFor(holdProbe, { physics: "ideal", ...given }), trace);

export const turn = (look, given = {}) => hold({ look, until: "aligned", seconds: 30, ...given });

export function traced(given) {
  const rows = [];
  hold(given, (row) => rows.push(row));
  return rows;
}

/** The columns that every flight of the craft reports. */
import { imbalance } from "../core/energy/pool.js";
import { norm } from "../core/math/vec3.js";
import type { Columns, Result, Trace } from "../probe/probe.js";
import { type CraftFlight, fly, type Plan } from "./flight.js";
import type { Settings } from "./params.js";
import { curtailed, telemetry } from "./telemetry.js";

export const SUMMARY = {
  outcome: { label: "Outcome", type: "text", doc: "flying (time ran out), arrived, hit ground or broke up." },
  cause: { label: "Broken by", type: "text", doc: "The limit that broke the craft up." },
  flightTime: { label: "Flight time", unit: "s", digits: 2 },
  finalAltitude: { label: "Final altitude", unit: "m", digits: 1 },
  finalSpeed: { label: "Final speed", unit: "m/s", digits: 2 },
  curtailTime: {
    label: "Power first short at",
    unit: "s",
    digits: 2,
    doc: "The end of the first step in which a system got less than it asked for.",
  },
  energyUsed: { label: "Energy used", unit: "kJ", digits: 0 },
  curtailedShare: { label: "Energy refused", digits: 3, doc: "As a share of all that was requested." },
  imbalance: { label: "Energy unaccounted for", digits: 15, doc: "As a share of all the energy that came in." },
  peakPressure: { label: "Peak dynamic pressure", unit: "Pa", digits: 0 },
  peakHeatFlux: { label: "Peak heat flux", unit: "W/m²", digits: 0 },
  peakTemperature: { label: "Peak skin temperature", unit: "K", digits: 0 },
  peakLoad: { label: "Peak load on the pilot", unit: "g", digits: 2 },
  leastAuthority: { label: "Least control left by the safety limits", digits: 3 },
  warned: { label: "Warnings", type: "text", doc: "Every limit that warned, in order." },
} as const satisfies Columns;

/** Flies the plan, traces it if asked, and sums it up. */
export function flyAndSum(
  settings: Settings,
  plan: Plan,
  trace: Trace | undefined,
  watch?: (flight: CraftFlight) => void,
): Result<typeof SUMMARY> {
  const peaks = { peakPressure: 0, peakHeatFlux: 0, peakTemperature: 0, peakLoad: 0, leastAuthority: 1 };
  const warned = new Set<string>();
  let curtailTime: number | null = null;
  let refused = 0;

  const { outcome, verdict, time, state, loads, pool } = fly(settings, plan, (flight) => {
    const { aero, gLoad } = flight.loads;
    peaks.peakPressure = Math.max(peaks.peakPressure, aero.dynamicPressure);
    peaks.peakHeatFlux = Math.max(peaks.peakHeatFlux, aero.heatFlux);
    peaks.peakTemperature = Math.max(peaks.peakTemperature, flight.state.skinTemperature);
    peaks.peakLoad = Math.max(peaks.peakLoad, gLoad);
    peaks.leastAuthority = Math.min(peaks.leastAuthority, flight.verdict.derate);
    for (const warning of flight.verdict.warnings) warned.add(warning);
    if (curtailed(flight) > 0) {
      curtailTime ??= flight.time;
      flight.pool.request.forEach((asked, i) => (refused += (asked - flight.pool.grant[i]) * flight.step));
    }
    watch?.(flight);
    trace?.(telemetry(flight));
  });

  return {
    outcome,
    cause: verdict.broken,
    flightTime: time,
    finalAltitude: outcome === "hit ground" ? 0 : loads.altitude,
    finalSpeed: norm(state.velocity),
    curtailTime,
    energyUsed: pool.granted,
    curtailedShare: refused > 0 ? refused / (refused + pool.granted) : 0,
    imbalance: imbalance(pool),
    ...peaks,
    warned: warned.size > 0 ? [...warned].join(", ") : null,
  };
}

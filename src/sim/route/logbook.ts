/** Measures a flight as the published runs were measured: from positions and the times of phases. */
import { hypot } from "../core/math/portable.js";
import type { Vec3 } from "../core/math/vec3.js";
import type { Columns, Result } from "../probe/probe.js";
import type { Aircraft } from "./aircraft.js";
import type { RouteController } from "./controller.js";
import { apart, type Leg, toLegFrame } from "./leg.js";

export const MEASURES = {
  distance: { label: "Distance to cover", unit: "m", digits: 4, doc: "From where the hover left the aircraft." },
  translateTime: {
    label: "Time to cross and hold still",
    unit: "s",
    digits: 2,
    doc: "From leaving the hover to starting the descent. None if it never got that far.",
  },
  cruiseSpeed: {
    label: "Cruising speed",
    unit: "m/s",
    digits: 3,
    doc: "From a quarter to three quarters of the way, or as far as the crossing got.",
  },
  routeTime: { label: "Time from the hover to shutdown", unit: "s", digits: 2 },
  descentTime: { label: "Time to descend", unit: "s", digits: 2 },
  landingTime: { label: "Time to descend and shut down", unit: "s", digits: 2 },
  holdError: { label: "Distance from the pad before descending", unit: "m", digits: 3 },
  finalError: {
    label: "Distance from the landing point",
    unit: "m",
    digits: 3,
    doc: "Cancelling moves the landing point. None without a safe landing.",
  },
  progress: { label: "Distance covered", unit: "m", digits: 2, doc: "Along the leg, from where translation began." },
  remaining: { label: "Distance to go", unit: "m", digits: 2, doc: "To the end pad." },
  overshoot: {
    label: "Overshoot",
    unit: "m",
    digits: 3,
    doc: "The farthest past the end pad's centre, along the leg.",
  },
  peakDemand: { label: "Peak demand", digits: 4 },
  cruiseDemand: {
    label: "Demand in the cruise",
    digits: 4,
    doc: "At the end of the span that gives the cruise progress.",
  },
  hoverEnd: { label: "Translation began at", unit: "s", digits: 2 },
  flightTime: { label: "Flight time", unit: "s", digits: 2 },
} as const satisfies Columns;

interface Fix {
  readonly time: number;
  readonly position: Vec3;
  readonly demand: number;
}

export class Logbook {
  private readonly marks: Partial<Record<"set off" | "cruising" | "cruised" | "held" | "contact" | "last", Fix>> = {};
  private overshoot = 0;
  private peakDemand = 0;
  private readonly leg: Leg;

  constructor(leg: Leg) {
    this.leg = leg;
  }

  /** Call after each tick of the controller. */
  note(time: number, { position, command, contact }: Aircraft, controller: RouteController): void {
    const { marks, leg } = this;
    const fix = { time, position, demand: hypot(command.demand.x, command.demand.y) };
    const share = this.along(fix) / apart(leg.start, leg.end);
    if (controller.phase === "translate" && !controller.ending) {
      marks["set off"] ??= fix;
      if (share >= 0.25) marks.cruising ??= fix;
      if (marks.cruising && share <= 0.75) marks.cruised = fix;
    }
    if (controller.hasHeld) marks.held ??= fix;
    if (marks.held && contact) marks.contact ??= fix;
    marks.last = fix;
    this.overshoot = Math.max(this.overshoot, this.along(fix) - apart(leg.start, leg.end));
    this.peakDemand = Math.max(this.peakDemand, fix.demand);
  }

  measures({ ending, goal }: RouteController): Result<typeof MEASURES> {
    const { "set off": setOff, cruising, cruised, held, contact, last } = this.marks;
    const complete = ending?.outcome === "complete" ? last : undefined;
    const toGo = (fix?: Fix): number | null => (fix ? apart(fix.position, this.leg.end) : null);
    const between = (from?: Fix, to?: Fix): number | null => (from && to ? to.time - from.time : null);
    const covered = (from?: Fix, to?: Fix): number | null => (from && to ? this.along(to) - this.along(from) : null);
    const [cruiseLength, cruiseTime] = [covered(cruising, cruised), between(cruising, cruised)];
    return {
      distance: toGo(setOff),
      translateTime: between(setOff, held),
      cruiseSpeed: cruiseLength !== null && cruiseTime ? cruiseLength / cruiseTime : null,
      routeTime: between(setOff, complete),
      descentTime: between(held, contact),
      landingTime: between(held, complete),
      holdError: toGo(held),
      finalError: last && ending?.landed ? apart(last.position, goal) : null,
      progress: covered(setOff, last),
      remaining: toGo(last),
      overshoot: last ? this.overshoot : null,
      peakDemand: last ? this.peakDemand : null,
      cruiseDemand: cruised?.demand ?? null,
      hoverEnd: setOff?.time ?? null,
      flightTime: last?.time ?? null,
    };
  }

  private along({ position }: Fix): number {
    return toLegFrame(this.leg, position).x;
  }
}

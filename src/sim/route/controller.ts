/** The route's state machine: start, climb, hover, translate, hold, descend, touch down and shut down. */
import { hypot } from "../core/math/portable.js";
import { norm, scale, sub, vec, type Vec3, ZERO } from "../core/math/vec3.js";
import type { Aircraft } from "./aircraft.js";
import { apart, type Leg, offLeg } from "./leg.js";
import type { Qualification, Refusal } from "./qualify.js";

/** The published rules, in metres and seconds. */
export const RULES = {
  hoverHeight: 8,
  hoverTime: 5,
  approachRate: 0.25,
  topSpeed: 0.5,
  baseGain: 0.05,
  topDemand: 0.03,
  corridor: 8,
  lowest: -3,
  highest: 18,
  leastUprightness: 0.85,
  padRadius: 0.75,
  stillSpeed: 0.25,
  holdTime: 5,
  contactTime: 2,
  deadline: 160,
  lease: 240,
} as const;

/** How near the hover's height counts as there, in m. Ours: the published height is "about 8 m". */
const HEIGHT_SLACK = 0.5;
/** Keeps rounding in the clock from costing a timer one more tick. */
const TICK_SLACK = 1e-9;

export type Phase = "idle" | "start" | "climb" | "hover" | "translate" | "hold" | "descend" | "touchdown" | "shutdown";

export interface Ending {
  readonly outcome: "complete" | "cancelled" | "failed";
  readonly reason: string | null;
  /** Whether it touched down by the rules and stopped its engine. A failed flight never claims so. */
  readonly landed: boolean;
}

function level({ x, y }: Vec3, most: number): Vec3 {
  const size = hypot(x, y);
  return scale(vec(x, y, 0), size > most ? most / size : 1);
}

/** The published control law. */
export function demandFor({ position, velocity }: Aircraft, goal: Vec3, gain: number): Vec3 {
  const wanted = level(scale(sub(goal, position), RULES.approachRate), RULES.topSpeed);
  return level(scale(sub(wanted, velocity), gain), RULES.topDemand);
}

export class RouteController {
  phase: Phase = "idle";
  ending: Ending | null = null;
  /** Where it is steering: the start pad, then the end pad, unless a cancellation fixes another spot. */
  goal: Vec3 = ZERO;
  /** Whether it has finished its hold over the end pad. */
  hasHeld = false;

  /** When each phase was last entered, and when translation first began. */
  private readonly entered: Partial<Record<Phase, number>> = {};
  private translatingSince: number | null = null;
  private leg: Leg = { start: ZERO, end: ZERO };
  private cancelled = false;
  private readonly aircraft: Aircraft;
  private readonly gain: number;
  private readonly deadline: number;

  /** `gain` is used only while translating. `deadline` is the time allowed for translating and holding. */
  constructor(aircraft: Aircraft, gain: number = RULES.baseGain, deadline: number = RULES.deadline) {
    this.aircraft = aircraft;
    this.gain = gain;
    this.deadline = deadline;
  }

  /** Claims the qualification and the aircraft, or refuses and writes nothing. */
  start(qualification: Qualification, now: number): Refusal | null {
    if (this.phase !== "idle") return { refused: "this controller has already been started" };
    if (this.aircraft.owner !== null) return { refused: "another controller owns the aircraft" };
    const leg = qualification.claim(now);
    if ("refused" in leg) return leg;
    this.aircraft.owner = this;
    this.leg = leg;
    this.goal = leg.start;
    this.enter("start", now);
    return null;
  }

  /** Lands where it is. Only the first call counts, and once the engine is off there is nothing left to cancel. */
  cancel(now: number): void {
    if (this.cancelled || this.ending || this.phase === "idle" || this.phase === "shutdown") return;
    this.cancelled = true;
    if (this.phase === "start") this.enter("shutdown", now);
    else if (this.phase !== "touchdown") {
      this.goal = this.aircraft.position;
      this.enter("descend", now);
    }
  }

  /** One tick: checks the rules, moves through the phases, and writes a command. */
  update(now: number): void {
    if (this.ending || this.phase === "idle") return;
    const { aircraft } = this;
    if (aircraft.owner !== this) {
      this.ending = { outcome: "failed", reason: "lost ownership", landed: false };
      return;
    }
    const reason = this.fault(now);
    if (reason !== null) return this.finish({ outcome: "failed", reason, landed: false });
    if (this.phase === "shutdown" && aircraft.rotor === 0) {
      return this.finish({ outcome: this.cancelled ? "cancelled" : "complete", reason: null, landed: true });
    }

    const next = this.nextPhase(now);
    if (this.phase === "hold" && next === "descend") this.hasHeld = true;
    if (next !== this.phase) this.enter(next, now);
    const { phase } = this;
    const isAloft = phase === "climb" || phase === "hover" || phase === "translate" || phase === "hold";
    const gain = phase === "translate" ? this.gain : RULES.baseGain;
    aircraft.command = {
      engine: phase !== "shutdown",
      hoverAt: isAloft ? this.leg.start.z + RULES.hoverHeight : null,
      demand: aircraft.contact ? ZERO : demandFor(aircraft, this.goal, gain),
    };
  }

  private enter(phase: Phase, now: number): void {
    this.phase = phase;
    this.entered[phase] = now;
    if (phase !== "translate") return;
    this.translatingSince ??= now;
    this.goal = this.leg.end;
  }

  /** Takes its nudge away, and leaves the aircraft to the game's auto-hover. */
  private finish(ending: Ending): void {
    this.ending = ending;
    this.aircraft.command = { ...this.aircraft.command, demand: ZERO };
    this.aircraft.owner = null;
  }

  private fault(now: number): string | null {
    const { position, uprightness, fuel } = this.aircraft;
    const { leg, phase, translatingSince } = this;
    const stray = translatingSince === null ? apart(position, leg.start) : offLeg(leg, position);
    const height = position.z - leg.start.z;
    // Each test is written so that a reading of NaN fails it.
    if (!(stray < RULES.corridor)) return "left the corridor";
    if (!(height >= RULES.lowest)) return "too low";
    if (!(height <= RULES.highest)) return "too high";
    if (!(uprightness >= RULES.leastUprightness)) return "tilted too far";
    if (!(fuel > 0) && phase !== "shutdown") return "out of fuel";
    if (hasLasted(this.entered.start, now, RULES.lease)) return "lease ran out";
    const isEnRoute = phase === "translate" || phase === "hold";
    return isEnRoute && hasLasted(translatingSince, now, this.deadline) ? "missed the deadline" : null;
  }

  private nextPhase(now: number): Phase {
    const { position, velocity, contact, rotor } = this.aircraft;
    const after = (seconds: number, next: Phase): Phase =>
      hasLasted(this.entered[this.phase], now, seconds) ? next : this.phase;
    const isAtHeight = Math.abs(position.z - this.leg.start.z - RULES.hoverHeight) <= HEIGHT_SLACK;
    const isSettled = apart(position, this.goal) <= RULES.padRadius && norm(velocity) < RULES.stillSpeed;
    switch (this.phase) {
      case "start":
        return rotor >= 1 ? "climb" : "start";
      case "climb":
        return isAtHeight ? "hover" : "climb";
      case "hover":
        return isAtHeight ? after(RULES.hoverTime, "translate") : "climb";
      case "translate":
        return isSettled ? "hold" : "translate";
      case "hold":
        return isSettled ? after(RULES.holdTime, "descend") : "translate";
      case "descend":
        return contact && isSettled ? "touchdown" : "descend";
      case "touchdown":
        return contact && isSettled ? after(RULES.contactTime, "shutdown") : "descend";
      default:
        return this.phase;
    }
  }
}

function hasLasted(since: number | null | undefined, now: number, seconds: number): boolean {
  return typeof since === "number" && now - since >= seconds - TICK_SLACK;
}

/** One flight of a scenario. Whoever holds the stick, a person or a recording, it is flown and noted down here. */
import { advance, createFlight, type Flight } from "../../flight/flight.js";
import type { Aim } from "../combat/battery.js";
import { degrees, hypot } from "../../core/math/portable.js";
import type { Methods } from "../../probe/method.js";
import type { Pair } from "../design/design.js";
import { direction } from "../design/direction.js";
import { angleTo } from "../physics/frame.js";
import { setHealth } from "../physics/ship.js";
import { type Entity, type Pilot, type World, worldDynamics } from "../world/world.js";
import type { Scenario } from "./scenario.js";
import { applySetting, changed, type Setting } from "./setting.js";
import { stage } from "./stage.js";
import { append, DT, IDLE, rounded, type Stick, type Tape } from "./tape.js";

/** Something done to the player's ship between two ticks. `lose` and `repair` name an actuator. */
export interface Change extends Partial<Setting> {
  readonly aim?: Aim;
  readonly lose?: string;
  readonly repair?: string;
}

/** A change, and how many ticks had been flown when it was made. */
export interface TimedChange extends Change {
  readonly tick: number;
}

export interface Sortie extends Flight<World, null> {
  readonly scenario: Scenario;
  readonly world: World;
  readonly player: Entity;
  readonly tape: Tape;
  readonly changes: TimedChange[];
  /** The player's, as the changes so far have left it. */
  setting: Setting;
  stick: Stick;
  /** When each gate of the course was passed, in seconds. */
  readonly gateTimes: number[];
  /** The angle between nose and look, in degrees, and its sum over the ticks. */
  error: number;
  errorSum: number;
  /** The ticks in which the player asked to move sideways. */
  strafeTicks: number;
}

const NO_DIRECTION: Pair = [0, 0];

/** `methods` are the user's, which the scenario and later changes may name. */
export function startSortie(scenario: Scenario, methods?: Methods): Sortie {
  const pilot: Pilot = (inputs) => {
    const { moveX, moveY, look, aim, turn = 0 } = sortie.stick;
    inputs.moveX = moveX;
    inputs.moveY = moveY;
    inputs.turn = turn;
    [inputs.lookX, inputs.lookY] = look === null ? NO_DIRECTION : direction(look);
    [inputs.aimX, inputs.aimY] = aim === null ? NO_DIRECTION : direction(aim);
  };
  const world = stage(scenario, pilot, methods);
  const tallies = { gateTimes: [], error: 0, errorSum: 0, strafeTicks: 0 };
  const [player, setting] = [world.entities[0], changed(scenario.player, {})];
  const sortie: Sortie = {
    ...createFlight(world, worldDynamics, DT),
    scenario,
    world,
    player,
    setting,
    tape: [],
    changes: [],
    stick: IDLE,
    ...tallies,
  };
  return sortie;
}

/** Flies one tick. The stick is rounded first, so what is flown is exactly what is recorded. */
export function flyTick(sortie: Sortie, held: Stick): void {
  const { world, player, scenario, gateTimes } = sortie;
  const { ship, inputs } = player;
  const stick = (sortie.stick = rounded(held));
  append(sortie.tape, stick);
  advance(sortie, null);
  sortie.error = stick.look === null ? 0 : degrees(Math.abs(angleTo(ship, inputs.lookX, inputs.lookY)));
  sortie.errorSum += sortie.error;
  if (Math.abs(stick.moveX) >= 0.25) sortie.strafeTicks++;
  const { gates = [], radius = 0 } = scenario.course ?? {};
  const gate = gates.at(gateTimes.length);
  if (gate && hypot(gate[0] - ship.x, gate[1] - ship.y) <= radius) gateTimes.push(world.time);
}

export function makeChange(sortie: Sortie, change: Change): void {
  const { ship, hull } = sortie.player;
  const { aim, lose, repair } = change;
  if (lose !== undefined) setHealth(ship, lose, 0);
  if (repair !== undefined && hull > 0) setHealth(ship, repair, 1);
  applySetting(ship, change);
  sortie.setting = changed(sortie.setting, change);
  if (aim) sortie.world.aim = aim;
  sortie.changes.push({ tick: sortie.ticks, ...change });
}

/** When the last gate was passed, in seconds; null before that, or with no course. */
export function courseTime({ scenario: { course }, gateTimes }: Sortie): number | null {
  return course && gateTimes.length === course.gates.length ? gateTimes[gateTimes.length - 1] : null;
}

/** The mean angle between nose and look, in degrees. */
export function meanError({ errorSum, ticks }: Sortie): number | null {
  return ticks > 0 ? errorSum / ticks : null;
}

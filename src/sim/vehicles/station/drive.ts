/** From an autopilot's orders to commands, by what is known of the faults. */
import { applyFault, type ActuatorFault, type Condition, createCondition, strengthOf } from "../../actuation/fault.js";
import { allows, swing, swingBetween } from "../../actuation/gimbal.js";
import { clamp, cos, radians, sin } from "../../core/math/portable.js";
import type { Solver } from "../../core/solver/problem.js";
import type { Allocator } from "../allocator.js";
import { type AllocatorChoice, createAllocator } from "../allocators.js";
import { bodyAxisOf } from "../axes.js";
import { inCondition } from "../damage.js";
import { TurningMatrix } from "../matrix.js";
import { SEGMENTS } from "../thruster.js";
import { isAzimuth, limitsOf, type Vehicle } from "../vehicle.js";
import type { Orders } from "./autopilot.js";

export class Drive {
  /** The faults that have been detected, and the share of its force that they leave each actuator. */
  readonly known: Condition;
  readonly strength: Float64Array;
  /** A command for each column and an angle for each gimbal, and what they are believed to give on the six axes. */
  readonly commands: Float64Array;
  readonly angles: Float64Array;
  readonly achieved: Float64Array = new Float64Array(6);
  /** The actuators that follow the gimbals in an order's `angles`. */
  readonly azimuths: readonly number[];
  readonly #intact: Vehicle;
  readonly #allocator: Allocator;
  readonly #places: readonly number[];
  readonly #demand: Float64Array;
  #believed: Vehicle;
  #matrix: TurningMatrix;
  #hasNews: boolean = false;

  constructor(intact: Vehicle, solver: Solver, choice: AllocatorChoice) {
    const { actuators, gimbals, axes } = intact;
    this.known = createCondition(actuators.length, gimbals.length);
    this.strength = new Float64Array(actuators.length).fill(1);
    this.azimuths = [...actuators.keys()].filter((actuator) => isAzimuth(intact, actuator));
    this.#intact = this.#believed = intact;
    this.#allocator = createAllocator(intact, solver, choice);
    this.commands = this.#allocator.commands;
    this.angles = this.#allocator.angles ?? Float64Array.from(gimbals, ({ rest }) => rest);
    this.#places = axes.map(bodyAxisOf);
    this.#demand = new Float64Array(axes.length);
    this.#matrix = new TurningMatrix(intact);
  }

  /** Faults that are detected in one tick reach the allocator together. */
  detect(fault: ActuatorFault): void {
    applyFault(this.known, this.#intact, fault);
    this.strength.forEach((_, actuator) => (this.strength[actuator] = strengthOf(this.known, actuator)));
    this.#hasNews = true;
  }

  #takeNews(): void {
    if (!this.#hasNews) return;
    this.#hasNews = false;
    this.#allocator.vehicle = this.#believed = inCondition(this.#intact, this.known);
    this.#matrix = new TurningMatrix(this.#believed);
  }

  #measure(): void {
    const places = this.#places;
    this.#matrix.turnTo(this.angles);
    for (let i = 0; i < places.length; i++) this.achieved[places[i]] = this.#matrix.effect(i, this.commands);
  }

  /** Shares out a demand on the six axes. With no `seconds`, the actuators have all the time that they need. */
  allocate(demand: ArrayLike<number>, seconds?: number): void {
    this.#takeNews();
    for (let i = 0; i < this.#places.length; i++) this.#demand[i] = demand[this.#places[i]];
    this.#allocator.allocate(this.#demand, seconds);
    this.#measure();
  }

  /** Takes an autopilot's own commands and angles, as far as the limits, the rates and the forbidden sectors allow. */
  obey(orders: Orders, seconds: number): void {
    this.#takeNews();
    const { commands, angles } = this;
    const vehicle = this.#believed;
    const { columns, gimbals, rates, lo, hi } = vehicle;
    const wanted = angles.map((_, g) =>
      gimbals[g].range ? orders.angles[g] : swingBetween(gimbals[g], 0, orders.angles[g]),
    );
    swing(gimbals, angles, wanted, this.known.jammed, seconds);
    const barred = gimbals.flatMap((gimbal, g) => (allows(gimbal, angles[g]) ? [] : gimbal.members));
    columns.forEach(({ actuator, along, across }, j) => {
      const [command, azimuth] = [orders.commands[actuator], this.azimuths.indexOf(actuator)];
      if (lo[j] === hi[j]) commands[j] = lo[j];
      else if (barred.includes(actuator)) commands[j] = 0;
      else if (azimuth >= 0) {
        const angle = radians(orders.angles[gimbals.length + azimuth] % 360);
        const force = clamp(command, ...limitsOf(vehicle, actuator));
        commands[j] = (2 / SEGMENTS) * force * (along * cos(angle) + across * sin(angle));
      } else {
        const step = clamp(
          command - commands[j],
          (rates?.lo[j] ?? -Infinity) * seconds,
          (rates?.hi[j] ?? Infinity) * seconds,
        );
        commands[j] = clamp(rates ? commands[j] + step : command, lo[j], hi[j]);
      }
    });
    this.#measure();
  }
}

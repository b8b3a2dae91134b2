import { cos, degrees, hypot, radians } from "../../core/math/portable.js";
import { defineProbe, type Row } from "../../probe/probe.js";
import type { Design } from "../design/design.js";
import { advance, ticksIn } from "../../flight/flight.js";
import { heldInputs, type ShipFlight, startFlight } from "./flight.js";
import { angleTo, toFrame } from "../physics/frame.js";
import type { Inputs, Ship } from "../physics/ship.js";
import { YAW } from "../control/allocator.js";
import { createMeter, meterColumns, readMeter } from "./meter.js";
import { inputParams, shipParams } from "./params.js";
import { traceColumns, traceRow } from "./trace.js";

/** A ship is aligned when a tick ends with its nose within this many degrees of the look. */
const ALIGNED = 2;
/** Two cosines that differ by more than this belong to different angles, whatever the rounding. */
const CLEARLY = 1e-9;
const NEARLY_ALIGNED = cos(radians(ALIGNED)) - CLEARLY;

/** The actuators that push within 45° of forward. The first column after the mounts is the drive's forward one. */
function mainsOf({ mounts, drive }: Design): number[] {
  const mains = drive ? [mounts.length] : [];
  for (let j = 0; j < mounts.length; j++) if (mounts[j].role === "forward") mains.push(j);
  return mains;
}

/** A ship with momentum that spins through the look is not aligned: it must be able to stop within a tick. */
function isStill({ rig, yawRate, dt, allocator: { capacity } }: Ship): boolean {
  return !rig?.momentum || Math.abs(yawRate) <= dt * capacity[yawRate > 0 ? 2 * YAW + 1 : 2 * YAW];
}

/** The velocity along the move, in the axes of a ship that faces the look. With a direct turn, those are the start's. */
function gainAlong({ ship, start }: ShipFlight, { moveX, moveY, lookX, lookY, turn }: Inputs): number | null {
  if (moveX === 0 && moveY === 0) return null;
  const x = turn ? start.noseX : lookX;
  const y = turn ? start.noseY : lookY;
  const along = moveX * (ship.vx * y - ship.vy * x) + moveY * (ship.vx * x + ship.vy * y);
  return along / Math.sqrt(moveX * moveX + moveY * moveY) + 0;
}

/** From the least and the most that the ship has turned clockwise, in degrees. It may go either way round. */
function overshoot(look: number, least: number, most: number): number | null {
  const clockwise = ((look % 360) + 360) % 360;
  return clockwise === 0 ? null : Math.max(0, most - clockwise, clockwise - 360 - least);
}

export default defineProbe({
  name: "hold",
  doc: "What a ship does from rest while its inputs are held still.",
  params: {
    ...shipParams,
    ...inputParams,
    keepHeading: {
      type: "flag",
      default: true,
      flippedBy: "turn",
      label: "Keep the heading",
      doc: "With look and turn both 0, steer back to the starting heading. It is off by default in a sweep that sets turn.",
    },
    seconds: { type: "number", default: 1, above: 0, max: 600, slider: [0.1, 10, 0.1], label: "Duration", unit: "s" },
    until: {
      type: "choice",
      options: ["end", "aligned"],
      default: "end",
      label: "Fly until",
      doc: "aligned stops as soon as the nose is within 2° of the direction to face, if that comes before the end.",
    },
  },
  columns: {
    alignTime: {
      label: "Time to align",
      unit: "s",
      digits: 2,
      doc: "When the nose first comes within 2° of the direction to face. With momentum, it must also be slow enough to stop in one tick. Never, if it does not within the duration.",
    },
    swept: { label: "Angle turned", unit: "°", digits: 1, doc: "Clockwise, counting whole turns." },
    worstError: {
      label: "Worst heading error",
      unit: "°",
      digits: 1,
      doc: "The largest angle between the nose and the direction to face. A direct turn has none.",
    },
    gainRight: { label: "Sideways speed gained", unit: "m/s", digits: 1, doc: "To starboard of the starting heading." },
    gainForward: { label: "Forward speed gained", unit: "m/s", digits: 1, doc: "Along the starting heading." },
    gainAlong: {
      label: "Speed gained in the direction asked",
      unit: "m/s",
      digits: 1,
      doc: "Along the move, as seen from the direction to face. Negative if the ship went the other way, and empty with no move.",
    },
    speed: { label: "Final speed", unit: "m/s", digits: 1 },
    mainPeak: { label: "Peak main throttle", digits: 2, doc: "The highest throttle of a forward thruster." },
    finalError: { label: "Final heading error", unit: "°", digits: 1 },
    overshoot: {
      label: "Overshoot",
      unit: "°",
      digits: 1,
      doc: "How far the nose swings past the direction to face. Empty unless a look asks for a turn.",
    },
    minYawRate: { label: "Lowest yaw rate", unit: "°/s", digits: 1, doc: "Above 0 if every tick turned clockwise." },
    maxYawRate: { label: "Highest yaw rate", unit: "°/s", digits: 1 },
    ...meterColumns,
  },
  trace: { ...traceColumns, energy: meterColumns.energy, wastedEnergy: meterColumns.wastedEnergy },
  run(values, trace) {
    const flight = startFlight(values);
    const { ship, start } = flight;
    const { design, throttles } = ship;
    const wanted = heldInputs(start, values);
    const inputs = values.keepHeading || values.look !== 0 ? wanted : { ...wanted, lookX: 0, lookY: 0 };
    // A direct turn has no heading to reach, and so no error.
    const hasGoal = values.turn === 0;
    const mains = mainsOf(design);
    const stopsAligned = values.until === "aligned";
    const ticks = ticksIn(values.seconds, values.dt);
    let alignTime: number | null = null;
    let worstError = 0;
    let leastCosine = Infinity;
    let leastHeading = ship.heading;
    let mostHeading = ship.heading;
    let mainPeak = 0;
    let minYawRate = Infinity;
    let maxYawRate = -Infinity;
    const errorNow = (): number => degrees(Math.abs(angleTo(ship, wanted.lookX, wanted.lookY)));
    const meter = createMeter();
    const row = (): Row => ({
      ...traceRow(ship, inputs, flight.time, start),
      energy: meter.energy,
      wastedEnergy: meter.wastedEnergy,
    });

    trace?.(row());
    while (flight.ticks < ticks && (alignTime === null || !stopsAligned)) {
      advance(flight, inputs);
      // The angle costs a good part of a tick, so it is worked out only where its cosine says that it may matter.
      const cosine = wanted.lookX * ship.noseX + wanted.lookY * ship.noseY;
      if (hasGoal && (cosine < leastCosine + CLEARLY || (alignTime === null && cosine > NEARLY_ALIGNED))) {
        const error = errorNow();
        if (error <= ALIGNED && isStill(ship)) alignTime ??= flight.time;
        worstError = Math.max(worstError, error);
        leastCosine = Math.min(leastCosine, cosine);
      }
      if (ship.heading < leastHeading) leastHeading = ship.heading;
      if (ship.heading > mostHeading) mostHeading = ship.heading;
      minYawRate = Math.min(minYawRate, ship.yawRate);
      maxYawRate = Math.max(maxYawRate, ship.yawRate);
      for (let k = 0; k < mains.length; k++) mainPeak = Math.max(mainPeak, throttles[mains[k]]);
      readMeter(meter, ship);
      trace?.(row());
    }
    const [gainRight, gainForward] = toFrame(start, ship.vx, ship.vy);
    return {
      alignTime,
      swept: degrees(ship.heading - start.heading),
      worstError: hasGoal ? worstError : null,
      gainRight,
      gainForward,
      gainAlong: gainAlong(flight, wanted),
      speed: hypot(ship.vx, ship.vy),
      mainPeak,
      finalError: hasGoal ? errorNow() : null,
      overshoot: overshoot(values.look, degrees(leastHeading - start.heading), degrees(mostHeading - start.heading)),
      minYawRate: degrees(minYawRate),
      maxYawRate: degrees(maxYawRate),
      // Spelt out, since a spread after other keys is slow.
      energy: meter.energy,
      opposedEnergy: meter.opposedEnergy,
      wastedEnergy: meter.wastedEnergy,
      leastGrant: meter.leastGrant,
      shieldEnergy: meter.shieldEnergy,
    };
  },
});

/** Steering: from where the pilot looks to the yaw rate that is wanted. It knows nothing of actuators. */
import { TAU } from "../../core/math/portable.js";
import { createRotation, type Rotation, toAngle } from "../physics/rotation.js";

/** An error below this is rounding, and must not be remembered as a choice of direction. */
export const NO_ERROR = 1e-9;
/** Below this error the turn takes the short way, or a ship that turns one way only would circle over a trifle. */
const ALWAYS_SHORT = 0.01;
/** A chosen direction is kept unless the other takes less than this share of its time. */
const MARGIN = 0.9;
/** Times this close are a tie, which goes clockwise whatever the pose has done to the last bits. */
const TIE = 1 - 1e-9;

export interface Steering {
  /** From the nose to the look. Set its sine and cosine first: 0 and 1 if there is no look. */
  readonly error: Rotation;
  /** The fastest yaw rate each way, in rad/s, and the tick's length. Set these too. */
  clockwise: number;
  anticlockwise: number;
  dt: number;
  /** The direction chosen: 1 clockwise, −1 anticlockwise, 0 none. */
  way: number;
  /** The result, clockwise: in rad/s, or with momentum in rad/s². */
  rate: number;
  /** Whether there is a look to steer to. */
  looking: boolean;
  /** With momentum: the angular acceleration that the controller delivers when asked for all of it, each way. */
  brakingClockwise: number;
  brakingAnticlockwise: number;
  /** With momentum: the angular acceleration that past commands have brought on, through the thrusters' mean lag. */
  underWay: number;
}

export function createSteering(): Steering {
  return {
    error: createRotation(),
    clockwise: 0,
    anticlockwise: 0,
    dt: 0.02,
    way: 0,
    rate: 0,
    looking: false,
    brakingClockwise: NaN,
    brakingAnticlockwise: NaN,
    underWay: 0,
  };
}

/** Chooses the quicker way round, and sets `way` and `rate`. */
export function steer(steering: Steering): void {
  toAngle(steering.error);
  const { clockwise, anticlockwise } = steering;
  const { angle: error, sine, cosine } = steering.error;
  const short = Math.abs(error);
  if (short < NO_ERROR) {
    steering.way = 0;
    steering.rate = 0;
    return;
  }
  const shortWay = error > 0 ? 1 : -1;
  let way = shortWay;
  if (short >= ALWAYS_SHORT) {
    // Each way's time, multiplied by both capacities, so that a capacity of zero needs no division.
    const clockwiseTime = (error > 0 ? short : TAU - short) * anticlockwise;
    const anticlockwiseTime = (error > 0 ? TAU - short : short) * clockwise;
    if (steering.way < 0) way = clockwiseTime < MARGIN * anticlockwiseTime ? 1 : -1;
    else way = anticlockwiseTime < (steering.way > 0 ? MARGIN : TIE) * clockwiseTime ? -1 : 1;
  }
  const left = way === shortWay ? short : TAU - short;
  const share = way === shortWay && cosine > 0 ? Math.sqrt(Math.abs(sine)) : 1;
  steering.way = way;
  steering.rate = way * Math.min(share * (way > 0 ? clockwise : anticlockwise), left / steering.dt);
}

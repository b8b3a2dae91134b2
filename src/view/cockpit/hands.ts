/** Keyboard, mouse, touch and gamepad, as one stick. Whichever last moved the look has it. */
import { DT, type Stick } from "../../sim/ships/scenario/tape.js";
import type { Pair } from "../../sim/ships/design/design.js";
import { type PadState, readPad } from "./gamepad.js";
import type { Keyboard } from "./keyboard.js";

/** How the pilot steers: by pointing where the nose should face, or by asking for a share of the fastest turn. */
export type Scheme = "look" | "turn";

/** Under direct steering, an arrow key starts at this share of a full turn, and reaches all of it after `ramp` seconds. */
const DIRECT_ARROWS = { from: 0.15, ramp: 0.8 };
/** A mouse that is dragged this many pixels asks for a full turn. */
const DRAG_TRAVEL = 150;
/** An arrow key starts slowly, for fine corrections, and reaches its full rate after `ramp` seconds. In °/s. */
const ARROWS = { from: 80, to: 300, ramp: 0.3 };
/** Keys that throw the look this many degrees from the nose. */
const FLICKS = { KeyQ: -90, KeyE: 90, KeyX: 180 };
/** A pointer this many pixels from its origin has a direction, and a thumb this far has full travel. */
const NEAR = 12;
export const THUMB_TRAVEL = 48;

/** A thumb on the screen, in the canvas's pixels. One that lands on the left half moves; on the right, it steers. */
export interface Thumb {
  readonly moves: boolean;
  readonly from: Pair;
  to: Pair;
}

export interface Hands {
  readonly thumbs: ReadonlyMap<number, Thumb>;
  /** Looks this way, in degrees, with the aim following the look. */
  reset(look: number): void;
  /** The stick for one tick, for a ship with this heading in degrees. */
  read(heading: number, scheme: Scheme): Stick;
}

/** A thumb's share of its full travel. */
function travel(pixels: number): number {
  return Math.abs(pixels) > NEAR / 2 ? pixels / THUMB_TRAVEL : 0;
}

function angleOf([x, y]: Pair): number {
  return (Math.atan2(x, y) * 180) / Math.PI;
}

/** The ship is drawn at the centre of `canvas`. Pointers count only while `isFlying`. */
export function createHands(canvas: HTMLCanvasElement, keys: Keyboard, isFlying: () => boolean): Hands {
  const thumbs = new Map<number, Thumb>();
  let [look, turningFor] = [0, 0];
  let aim: number | null = null;
  /** How far the mouse has been dragged to the right, in pixels. Null while its button is up. */
  let drag: number | null = null;

  function point(toward: Pair, aiming: boolean): void {
    if (aiming) aim = angleOf(toward);
    else [look, aim] = [angleOf(toward), null];
  }

  canvas.addEventListener("pointerdown", ({ pointerType, pointerId, offsetX, offsetY }) => {
    if (!isFlying()) return;
    if (pointerType === "mouse") {
      canvas.setPointerCapture(pointerId);
      drag = 0;
      return;
    }
    thumbs.set(pointerId, {
      moves: offsetX < canvas.clientWidth / 2,
      from: [offsetX, offsetY],
      to: [offsetX, offsetY],
    });
  });
  canvas.addEventListener("pointermove", ({ pointerType, pointerId, offsetX, offsetY, movementX, shiftKey }) => {
    if (drag !== null) drag += movementX;
    const thumb = thumbs.get(pointerId);
    if (thumb) thumb.to = [offsetX, offsetY];
    if (!isFlying() || (thumb ? thumb.moves : pointerType !== "mouse")) return;
    const [x, y] = thumb?.from ?? [canvas.clientWidth / 2, canvas.clientHeight / 2];
    if (Math.hypot(offsetX - x, offsetY - y) > NEAR) point([offsetX - x, y - offsetY], shiftKey);
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(end, ({ pointerId }) => {
      thumbs.delete(pointerId);
      drag = null;
    });
  }

  const between = (left: string, right: string): number => Number(keys.down(right)) - Number(keys.down(left));
  const isAiming = (): boolean => keys.down("ShiftLeft", "ShiftRight");

  function turnByKeys(heading: number): void {
    const way = between("ArrowLeft", "ArrowRight");
    turningFor = way === 0 ? 0 : turningFor + DT;
    const turn = way * DT * (ARROWS.from + (ARROWS.to - ARROWS.from) * Math.min(1, turningFor / ARROWS.ramp));
    if (way !== 0 && isAiming()) aim = (aim ?? look) + turn;
    else look += turn;
    for (const [code, angle] of Object.entries(FLICKS)) if (keys.pressed(code)) look = heading + angle;
    if (keys.pressed("KeyZ")) aim = null;
  }

  function directTurn({ turn, aiming }: PadState): number {
    const { from, ramp } = DIRECT_ARROWS;
    const arrows = isAiming() ? 0 : between("ArrowLeft", "ArrowRight") * Math.min(1, from + turningFor / ramp);
    const thumb = [...thumbs.values()].find(({ moves }) => !moves);
    const touch = thumb ? travel(thumb.to[0] - thumb.from[0]) : 0;
    return arrows + between("KeyQ", "KeyE") + (drag ?? 0) / DRAG_TRAVEL + touch + (aiming ? 0 : turn);
  }

  return {
    thumbs,
    reset(direction) {
      [look, aim] = [direction, null];
      keys.settle();
    },
    read(heading, scheme) {
      turnByKeys(heading);
      const pad = readPad();
      if (pad.point) point(pad.point, pad.aiming);
      let moveX = pad.move[0] + between("KeyA", "KeyD");
      let moveY = pad.move[1] + Number(keys.down("KeyW", "ArrowUp")) - Number(keys.down("KeyS", "ArrowDown"));
      for (const { from, to } of [...thumbs.values()].filter(({ moves }) => moves)) {
        moveX += travel(to[0] - from[0]);
        moveY += travel(from[1] - to[1]);
      }
      // Under direct steering the look follows the nose, so that a change of scheme starts no turn.
      if (scheme === "turn") look = heading;
      const steering = scheme === "turn" ? { look: null, turn: directTurn(pad) } : { look };
      keys.settle();
      return { moveX, moveY, ...steering, aim: aim ?? look };
    },
  };
}

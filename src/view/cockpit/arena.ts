/** The place where a flight is flown: a canvas, the player's hands, and a clock that keeps a fixed time step. */
import { degrees } from "../../sim/core/math/portable.js";
import { messageOf } from "../../sim/probe/input-error.js";
import { DT, type Stick } from "../../sim/ships/scenario/tape.js";
import { html } from "../kit/dom.js";
import { padPresses } from "./gamepad.js";
import { createHands, type Scheme } from "./hands.js";
import { keyCap } from "./key-names.js";
import { listenToKeys } from "./keyboard.js";
import { createPainter, type Painter, type Shown } from "./painter.js";
import { type ReadoutName, readouts } from "./readouts.js";

/** A frame that comes later than this many seconds slows the flight, rather than skipping it ahead. */
const MAX_FRAME = 0.25;
const NOTICE_MS = 3500;
/** An arena that shows only this many pixels, at the top or bottom of the window, is out of sight. */
const SLIVER = 60;
const TOUCH_GUIDE = "Tap to fly. Drag on the left half to move, and on the right half to steer.";

export interface ArenaFlight extends Shown {
  /** Flies one tick. */
  step(stick: Stick): void;
  /** How many times faster than life it runs; 1 if left out. */
  readonly pace?: number;
}

/** A `held` flight can't be started until it is paused or another is loaded. */
export type State = "flying" | "paused" | "held";

export interface ArenaOptions {
  readonly readouts?: ReadoutName[];
  scheme(): Scheme;
  /** The page's own keys, by `KeyboardEvent.code`. Gives true if the key meant something. */
  command(code: string, repeat: boolean): boolean;
  /** Called after every drawing. */
  drawn?(): void;
  /** The cell's own `invalidation`. */
  readonly invalidation: Promise<unknown>;
}

export interface Arena {
  readonly element: HTMLElement;
  readonly state: State;
  /** Shows a flight, paused at its start, with `card` over it. */
  load(flight: ArenaFlight, card: unknown): void;
  play(): void;
  pause(card?: unknown): void;
  hold(card: unknown): void;
  toggle(): void;
  /** Shows a line for a few seconds, without stopping the flight. */
  notify(text: string): void;
  /** Draws again at the next frame, even if paused. */
  redraw(): void;
  /** Takes the keyboard, and with `reveal` scrolls into view. */
  focus(reveal?: boolean): void;
}

export function createArena(options: ArenaOptions): Arena {
  const canvas = html<HTMLCanvasElement>`<canvas tabindex="0" role="application"
    aria-label="The arena. The arrow keys fly the ship, and Escape pauses and lets go of the keys."></canvas>`;
  const [card, notice] = [
    html`<div class="wb-prompt" role="status"></div>`,
    html`<div class="wb-notice" role="status"></div>`,
  ];
  const figures = readouts(options.readouts);
  const element = html`<div class="wb-arena">${canvas}${figures.element}${notice}${card}</div>`;
  const stop = new AbortController();
  void options.invalidation.then(() => stop.abort());

  let current: { flight: ArenaFlight; painter: Painter } | undefined;
  let state: State = "held";
  let [stale, owed, lastFrame, noticeTimer] = [true, 0, 0, 0];

  // Measured when asked: an observer reports only after a frame, and a key can come before that.
  function inSight(): boolean {
    const { top, bottom } = canvas.getBoundingClientRect();
    return bottom > SLIVER && top < innerHeight - SLIVER;
  }

  function enter(next: State, content?: unknown): void {
    element.dataset.state = state = next;
    notice.textContent = "";
    const hint =
      next === "paused"
        ? html`<small class="wb-fine">Press ${keyCap("KeyW")} or Space, or click here</small><small class="wb-coarse">${TOUCH_GUIDE}</small>`
        : null;
    card.replaceChildren(...(content ? [html`<div>${content}${hint}</div>`] : []));
    stale = true;
  }

  function command(code: string, repeat: boolean): boolean {
    if (code === "Escape") {
      arena.pause();
      canvas.blur();
    } else if (code === "Space" || code === "KeyP") {
      if (!repeat) arena.toggle();
    } else return options.command(code, repeat);
    return true;
  }

  const wants = (): { letters: boolean; scrollers: boolean } => ({
    letters: inSight(),
    scrollers: inSight() && (state === "flying" || document.activeElement === canvas),
  });
  const keys = listenToKeys({ wants, wake: () => arena.play(), command }, stop.signal);
  const hands = createHands(canvas, keys, () => state === "flying");
  const presses = padPresses();

  const arena: Arena = {
    element,
    get state() {
      return state;
    },
    load(flight, content) {
      current = { flight, painter: createPainter(canvas, flight.sortie) };
      hands.reset(flight.sortie.scenario.player.direction);
      owed = 0;
      enter("paused", content);
    },
    play: () => void (state === "paused" && enter("flying")),
    pause(content) {
      if (content === undefined && state !== "flying") return;
      // After a replay the hands take over where its inputs left off.
      if (content && current)
        hands.reset(current.flight.sortie.stick.look ?? degrees(current.flight.sortie.player.ship.heading));
      enter("paused", content ?? html`<b>Paused</b>`);
    },
    hold: (content) => enter("held", content),
    toggle: () => (state === "flying" ? arena.pause() : arena.play()),
    notify(text) {
      notice.textContent = text;
      clearTimeout(noticeTimer);
      noticeTimer = window.setTimeout(() => (notice.textContent = ""), NOTICE_MS);
    },
    redraw: () => void (stale = true),
    focus(reveal) {
      canvas.focus({ preventScroll: true });
      if (reveal) element.scrollIntoView({ block: "nearest" });
    },
  };

  function tick(flight: ArenaFlight, painter: Painter): void {
    const { ship, preset } = flight.sortie.player;
    const stick = hands.read(degrees(ship.heading), options.scheme());
    painter.beforeTick(flight);
    try {
      flight.step(preset.weapons.length > 0 ? stick : { ...stick, aim: null });
    } catch (error) {
      // A user's controller or solver has misbehaved.
      arena.hold(html`<b>The flight has stopped.</b> <span role="alert">${messageOf(error)}</span>`);
    }
  }

  function frame(now: number): void {
    if (stop.signal.aborted) return;
    requestAnimationFrame(frame);
    const elapsed = Math.min(MAX_FRAME, (now - lastFrame) / 1000);
    lastFrame = now;
    for (const code of presses()) if (inSight()) command(code, false);
    if (!current) return;
    if (state === "flying") [owed, stale] = [owed + elapsed * (current.flight.pace ?? 1), true];
    while (state === "flying" && owed >= DT) {
      owed -= DT;
      tick(current.flight, current.painter);
    }
    // Time that was owed to a flight that has stopped is not paid when it goes on.
    if (state !== "flying") owed = Math.min(owed, DT);
    if (!stale || canvas.clientWidth === 0) return;
    stale = false;
    current.painter.draw(current.flight, owed / DT, hands.thumbs.values());
    figures.update(current.flight.sortie);
    options.drawn?.();
  }

  element.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("button")) return;
    arena.focus();
    arena.play();
  });
  const watchers = [
    new IntersectionObserver((entries) => entries[entries.length - 1].isIntersecting || arena.pause(), {
      rootMargin: `-${SLIVER}px 0px`,
    }),
    new ResizeObserver(arena.redraw),
  ];
  for (const watcher of watchers) watcher.observe(canvas);
  stop.signal.addEventListener("abort", () => watchers.forEach((watcher) => watcher.disconnect()));
  requestAnimationFrame(frame);
  return arena;
}

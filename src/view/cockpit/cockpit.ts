/** The arena with its instruments and buttons. It flies whatever it is given. */
import type { SourcedScenario } from "../../data/catalog/scenario-source.js";
import type { Setting } from "../../sim/ships/scenario/scenario.js";
import { type Change, makeChange } from "../../sim/ships/scenario/sortie.js";
import { button, download, html } from "../kit/dom.js";
import { writeUrl } from "../kit/url-state.js";
import { type Arena, createArena } from "./arena.js";
import { readReplay } from "./dropped.js";
import { LiveFlight, type Replay } from "./live-flight.js";
import { setText } from "./readouts.js";
import { nudged, settingsPanel } from "./settings.js";
import { type ShipPanel, shipPanel } from "./ship-panel.js";

const FAST = 10;

export interface Cockpit {
  readonly element: HTMLElement;
  readonly arena: Arena;
  /** Stages a scenario as its file has it, but for `setting`. */
  fly(staged: SourcedScenario, setting?: Partial<Setting>): void;
  replay(replay: Replay): void;
}

/** A name that needs no quotes in a shell or a sweep. */
function slug(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join("-").slice(0, 60);
}

export function createCockpit(invalidation: Promise<unknown>): Cockpit {
  let flight: LiveFlight;
  let ship: ShipPanel;
  /** What the player has set since the scenario was chosen. A restart keeps it, and mends the damage. */
  let kept: Change = {};

  const arena = createArena({ invalidation, command, drawn });
  const settings = settingsPanel({ change, setGhost: (setting) => flight.setGhost(setting) });
  const shipSlot = html<HTMLFieldSetElement>`<fieldset></fieldset>`;
  const pause = button("Fly", () => arena.toggle());
  const again = button("Replay", () => replay(readReplay("this flight", flight.text), flight.ghostSetting));
  const fast = button("Fast-forward", () => (flight.pace = flight.pace === 1 ? FAST : 1));
  const save = button("Download flight", () =>
    download(`flight-${slug(flight.sortie.scenario.name)}.json`, flight.text),
  );

  function start(next: LiveFlight, ghost: Setting | null): void {
    flight = next;
    flight.setGhost(ghost);
    ship = shipPanel(flight.sortie.player.ship, toggleThruster);
    shipSlot.replaceChildren(ship.element);
    arena.load(flight, html`<b>${flight.sortie.scenario.name}</b>`);
  }

  function stage(staged: SourcedScenario, ghost: Setting | null): void {
    const next = new LiveFlight(arena, staged);
    if (Object.keys(kept).length > 0) makeChange(next.sortie, kept);
    start(next, ghost);
  }

  function replay(given: Replay, ghost: Setting | null): void {
    start(new LiveFlight(arena, given.recording, given), ghost);
    arena.play();
    arena.notify("Replaying from the recorded inputs");
  }

  function restart(): void {
    const wasFlying = arena.state === "flying" && !flight.isReplay;
    stage(flight.staged, flight.ghostSetting);
    if (wasFlying) arena.play();
  }

  function change(made: Change): void {
    if (flight.isReplay) return;
    makeChange(flight.sortie, made);
    if (made.lose === undefined && made.repair === undefined) keep({ ...kept, ...made });
    arena.redraw();
  }

  function keep(setting: Change): void {
    kept = setting;
    for (const key of ["controller", "w"] as const) writeUrl(key, kept[key] === undefined ? null : String(kept[key]));
  }

  function toggleThruster(j: number): void {
    const { design, health } = flight.sortie.player.ship;
    if (j < health.length) change(health[j] === 0 ? { repair: design.actuators[j] } : { lose: design.actuators[j] });
  }

  function command(code: string, repeat: boolean): boolean {
    const { controller, allocator } = flight.sortie.player.ship;
    const actions: Partial<Record<string, () => void>> = {
      KeyR: restart,
      KeyG: () => flight.setGhost(flight.ghostSetting),
      KeyM: () => change({ controller: controller === "mixer" ? "allocator" : "mixer" }),
      BracketLeft: () => change({ w: nudged(allocator.w, -1) }),
      BracketRight: () => change({ w: nudged(allocator.w, 1) }),
    };
    const action = /^Digit[1-9]$/.test(code) ? () => toggleThruster(Number(code.at(-1)) - 1) : actions[code];
    if (!repeat) action?.();
    return action !== undefined;
  }

  function drawn(): void {
    ship.update(flight.ghost);
    settings.update(flight.sortie, flight.ghostSetting, flight.isReplay);
    shipSlot.disabled = flight.isReplay;
    setText(pause, arena.state === "flying" ? "Pause" : flight.sortie.ticks > 0 ? "Resume" : "Fly");
    again.disabled = save.disabled = flight.sortie.ticks === 0;
    fast.hidden = !flight.isReplay;
    setText(fast, flight.pace === 1 ? "Fast-forward" : "Normal speed");
  }

  const element = html`<div class="wb-cockpit">
    <div>${arena.element}<div class="wb-row">${pause}${button("Restart", restart)}${again}${save}${fast}</div></div>
    <div class="wb-instruments">${settings.element}${shipSlot}</div>
  </div>`;
  // After a click the keys go back to the ship. Someone who tabbed to a control keeps it: `detail` is then 0.
  element.addEventListener("click", ({ detail }) => detail > 0 && arena.focus());
  return {
    element,
    arena,
    replay(given) {
      keep({});
      replay(given, given.recording.scenario.ghost);
    },
    fly(staged, setting = {}) {
      keep(setting);
      stage(staged, staged.scenario.ghost);
    },
  };
}

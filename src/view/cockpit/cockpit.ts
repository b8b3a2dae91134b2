/** The arena with its instruments and buttons. It flies whatever it is given. */
import type { SourcedScenario } from "../../data/catalog/scenario-source.js";
import { changed, type Setting } from "../../sim/ships/scenario/setting.js";
import { type Change, makeChange, type Sortie } from "../../sim/ships/scenario/sortie.js";
import { button, download, html } from "../kit/dom.js";
import { type Arena, createArena } from "./arena.js";
import { readReplay } from "./dropped.js";
import { ghostInUrl, keepGhostInUrl } from "./ghost-link.js";
import { keyGuide, schemeInput } from "./key-guide.js";
import { LiveFlight, type Replay } from "./live-flight.js";
import { setText } from "./readouts.js";
import { difference, keepSettingInUrl } from "./setting-input.js";
import { nudged, settingsPanel } from "./settings.js";
import { type ShipPanel, shipPanel } from "./ship-panel.js";

const FAST = 10;
/** A flight under way is handed over for keeping after this many more ticks. */
const TICKS_BETWEEN_SAVES = 50;

export interface Cockpit {
  readonly element: HTMLElement;
  readonly arena: Arena;
  /** Stages a scenario as its file has it, or for a link, with that link's setting and ghost. */
  fly(staged: SourcedScenario, linked?: Partial<Setting>): void;
  replay(replay: Replay): void;
  /** Takes up a flight where its recording ends. */
  resume(replay: Replay): void;
}

/** How the player's setting differs from the scenario's own. */
function chosen({ scenario, setting }: Sortie): Partial<Setting> {
  return difference(changed(scenario.player, {}), setting);
}

/** A name that needs no quotes in a shell or a sweep. */
function slug(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join("-").slice(0, 60);
}

/** `onFlown` is given the recording of the flight so far as it grows, and null when that flight is given up. */
export function createCockpit(invalidation: Promise<unknown>, onFlown: (text: string | null) => void): Cockpit {
  let flight: LiveFlight;
  let ship: ShipPanel;
  /** What the player has set since the scenario was chosen. A restart keeps it, and mends the damage. */
  let kept: Change = {};
  let saved = { ticks: 0, changes: 0 };

  const scheme = schemeInput();
  const guide = html`<div>${keyGuide(scheme.value)}</div>`;
  scheme.addEventListener("input", () => guide.replaceChildren(keyGuide(scheme.value)));
  const arena = createArena({ invalidation, command, drawn, scheme: () => scheme.value });
  const settings = settingsPanel({ change, setGhost });
  const shipSlot = html<HTMLFieldSetElement>`<fieldset></fieldset>`;
  const pause = button("Fly", () => arena.toggle());
  const again = button("Replay", () => replay(readReplay("this flight", flight.text), flight.ghostSetting));
  const fast = button("Fast-forward", () => (flight.pace = flight.pace === 1 ? FAST : 1));
  const save = button("Download flight", () =>
    download(`flight-${slug(flight.sortie.scenario.name)}.json`, flight.text),
  );

  const progress = (): typeof saved => ({ ticks: flight.sortie.ticks, changes: flight.sortie.changes.length });

  function start(next: LiveFlight, ghost: Setting | null): void {
    flight = next;
    saved = progress();
    flight.setGhost(ghost);
    ship = shipPanel(flight.sortie.player.ship, toggleThruster);
    shipSlot.replaceChildren(ship.element);
    arena.load(flight, html`<b>${flight.sortie.scenario.name}</b>`);
  }

  function stage(staged: SourcedScenario, ghost: Setting | null): void {
    const next = new LiveFlight(arena, staged);
    if (Object.values(kept).some((value) => value !== undefined)) makeChange(next.sortie, kept);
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
    onFlown(null);
    if (wasFlying) arena.play();
  }

  function change(made: Change): void {
    if (flight.isReplay) return;
    makeChange(flight.sortie, made);
    if (made.lose === undefined && made.repair === undefined)
      keep({ ...chosen(flight.sortie), aim: made.aim ?? kept.aim });
    arena.redraw();
  }

  function keep(setting: Change): void {
    kept = setting;
    keepSettingInUrl(setting);
  }

  function setGhost(setting: Setting | null): void {
    flight.setGhost(setting);
    keepGhostInUrl(setting);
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
    const now = progress();
    const isDue = now.ticks - saved.ticks >= (arena.state === "flying" ? TICKS_BETWEEN_SAVES : 1);
    if (!flight.isReplay && (isDue || now.changes > saved.changes)) {
      saved = now;
      onFlown(flight.text);
    }
    ship.update(flight.ghost);
    settings.update(flight.sortie, flight.ghostSetting, flight.isReplay);
    shipSlot.disabled = flight.isReplay;
    setText(pause, arena.state === "flying" ? "Pause" : flight.sortie.ticks > 0 ? "Resume" : "Fly");
    again.disabled = save.disabled = flight.sortie.ticks === 0;
    fast.hidden = !flight.isReplay;
    setText(fast, flight.pace === 1 ? "Fast-forward" : "Normal speed");
  }

  const element = html`<div class="wb-cockpit">
    <div>${arena.element}<div class="wb-row">${pause}${button("Restart", restart)}${again}${save}${fast}</div>${guide}${scheme}</div>
    <div class="wb-instruments">${settings.element}${shipSlot}</div>
  </div>`;
  // After a click the keys go back to the ship. Someone who tabbed to a control keeps it: `detail` is then 0.
  element.addEventListener("click", ({ detail, target }) => {
    const isForTyping = (target as Element).matches(
      'select, option, label[for], input:is([type="number"], [type="text"])',
    );
    if (detail > 0 && !isForTyping) arena.focus();
  });
  // A choice from a list is complete, and so is a typed value once Enter is pressed.
  element.addEventListener("change", ({ target }) => (target as Element).matches("select:hover") && arena.focus());
  element.addEventListener(
    "keyup",
    ({ code, target }) => code === "Enter" && target instanceof HTMLInputElement && arena.focus(),
  );
  return {
    element,
    arena,
    replay(given) {
      keep({});
      keepGhostInUrl(undefined);
      replay(given, given.recording.scenario.ghost);
    },
    resume(given) {
      const next = new LiveFlight(arena, given.recording, given);
      next.skipToEnd();
      keep({ ...chosen(next.sortie), aim: next.sortie.changes.findLast(({ aim }) => aim)?.aim });
      start(next, ghostInUrl(given.recording.scenario.ghost));
      arena.pause(html`<b>Your last flight, where you left it.</b> Fly on, download it, or restart.`);
    },
    fly(staged, linked) {
      if (!linked) keepGhostInUrl(undefined);
      const ghost = ghostInUrl(staged.scenario.ghost);
      keep(linked ?? {});
      stage(staged, ghost);
    },
  };
}

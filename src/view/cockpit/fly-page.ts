/** The Fly page: a choice of scenario, the cockpit, and the checks to record. */
import { sourceScenario } from "../../data/catalog/scenario-source.js";
import { MAX_CHARACTERS } from "../../data/read/structured.js";
import { findName } from "../../sim/probe/names.js";
import { yawWeight } from "../../sim/ships/scenario/keys.js";
import { scenarioKind } from "../../sim/ships/scenario/scenario-file.js";
import type { Setting } from "../../sim/ships/scenario/scenario.js";
import { CONTROLLERS } from "../../sim/ships/hull/ship.js";
import { checkList } from "../kit/checks.js";
import { errorBox, html, whenNear } from "../kit/dom.js";
import { fileDrop } from "../kit/file-drop.js";
import { readUrl, writeUrl } from "../kit/url-state.js";
import { catalog } from "../live/catalog.js";
import { createCockpit } from "./cockpit.js";
import { readDropped } from "./dropped.js";
import { keyGuide } from "./key-guide.js";
import { FREE_FLIGHT, freeFlightIn, isShipped, menuCards, menuItems, menuOptions, shipNames } from "./menu.js";

const FIRST_SCENARIO = "yaw-weight";
const FIRST_SHIP = "longinus";

/** What a link asks for. Whatever makes no sense is left as the scenario has it. */
function settingInUrl(): Partial<Setting> {
  const controller = findName(readUrl("controller") ?? "", CONTROLLERS);
  const w = yawWeight.safeParse(readUrl("w")).data;
  return { ...(controller && { controller }), ...(w !== undefined && { w }) };
}

/** The page's three parts. `invalidation` is the cell's own. */
export function flyPage(invalidation: Promise<unknown>): Record<"flight" | "checks" | "menu", HTMLElement> {
  const cockpit = createCockpit(invalidation);
  const scenarios = html<HTMLSelectElement>`<select aria-label="Scenario"></select>`;
  const ships = html<HTMLSelectElement>`<select aria-label="Ship"></select>`;
  const [brief, refusal, checks] = [
    html`<span class="wb-grow"></span>`,
    html`<div></div>`,
    html`<div class="wb-fly-checks"></div>`,
  ];
  const menu = html`<div class="wb-menu"></div>`;
  let items = menuItems();
  /** The scenario in flight, or null for a recording's own. */
  let shown: { id: string | null; ship: string } = { id: null, ship: FIRST_SHIP };

  function showChoice(): void {
    scenarios.replaceChildren(
      ...menuOptions(items),
      ...(shown.id === null ? [html`<option selected disabled>Recorded flight</option>`] : []),
    );
    if (shown.id !== null) scenarios.value = shown.id;
    ships.replaceChildren(...shipNames().map((name) => html`<option selected=${name === shown.ship}>${name}</option>`));
    ships.hidden = shown.id !== FREE_FLIGHT;
    menu.replaceChildren(...menuCards(items, (id) => choose(id) && cockpit.arena.focus(true)));
  }

  function show(next: typeof shown, text: string): void {
    shown = next;
    brief.textContent = text;
    refusal.replaceChildren();
    const own = items.find(({ id }) => id === shown.id)?.checks ?? [];
    checks.replaceChildren(own.length > 0 ? checkList(own) : html`<p class="wb-aside">This flight has no checks.</p>`);
    showChoice();
  }

  /** Stages a scenario. If it is refused, the faults are shown and the flight goes on. */
  function choose(typed: string, ship: string = shown.ship, setting?: Partial<Setting>): boolean {
    try {
      const free = typed === FREE_FLIGHT;
      const id = free ? typed : catalog.file(scenarioKind, typed).name;
      const staged = sourceScenario(catalog, free ? freeFlightIn(ship) : id);
      cockpit.fly(staged, setting);
      show({ id, ship }, staged.scenario.brief);
      writeUrl("scenario", isShipped(id) && id !== FIRST_SCENARIO ? id : null);
      writeUrl("ship", free && isShipped(ship) ? ship : null);
      return true;
    } catch (error) {
      refusal.replaceChildren(errorBox(error));
      showChoice();
      return false;
    }
  }

  const drop = fileDrop({
    label: "Your own scenario, ship or downloaded flight",
    accept: ".yaml,.yml,.json",
    maxBytes: MAX_CHARACTERS,
    anywhere: true,
    take({ name, text }) {
      const dropped = readDropped(name, text());
      items = menuItems();
      if (dropped === "scenario") choose(name);
      else if (dropped === "ship") choose(FREE_FLIGHT, name);
      else {
        cockpit.replay(dropped);
        show({ ...shown, id: null }, `${dropped.recording.scenario.name}, from ${name}.`);
      }
      cockpit.arena.focus(true);
    },
  });

  for (const select of [scenarios, ships]) {
    // A choice by pointer hands the keys to the ship. One by keyboard may be only a step down the list.
    let byPointer = false;
    select.onpointerdown = () => (byPointer = true);
    select.onkeydown = () => (byPointer = false);
    select.onchange = () => choose(scenarios.value, ships.value) && byPointer && cockpit.arena.focus();
  }

  const [id, ship] = [readUrl("scenario"), readUrl("ship")];
  if (!choose(id ?? (ship === null ? FIRST_SCENARIO : FREE_FLIGHT), ship ?? FIRST_SHIP, settingInUrl())) {
    const why = [...refusal.children];
    choose(FREE_FLIGHT, FIRST_SHIP);
    refusal.append(...why);
  }
  whenNear(cockpit.element, () => document.activeElement === document.body && cockpit.arena.focus());

  const flight = html`<div class="wb-fly">
    <div class="wb-row wb-brief">${scenarios}${ships}${brief}</div>
    ${refusal}${cockpit.element}${keyGuide()}${drop}
  </div>`;
  return { flight, checks, menu };
}

/** The Fly page: a choice of scenario, the cockpit, and the checks to record. */
import { sourceScenario } from "../../data/catalog/scenario-source.js";
import { MAX_CHARACTERS } from "../../data/read/structured.js";
import { messageOf } from "../../sim/probe/input-error.js";
import { presetKind } from "../../sim/ships/combat/preset.js";
import { scenarioKind } from "../../sim/ships/scenario/scenario-file.js";
import { changed, type Setting, settingText } from "../../sim/ships/scenario/setting.js";
import { shipKind } from "../../sim/ships/design/ship-file.js";
import { checkList } from "../kit/checks.js";
import { errorBox, html, whenNear } from "../kit/dom.js";
import { fileDrop } from "../kit/file-drop.js";
import { readUrl, writeUrl } from "../kit/url-state.js";
import { catalog, forgetFile, ownFiles, restored } from "../live/catalog.js";
import { loadMethods } from "../live/methods.js";
import { createCockpit } from "./cockpit.js";
import { addStems, readDropped, readReplay } from "./dropped.js";
import { type Choice, type KeptFlight, keptFlights, lastSetting } from "./kept-flights.js";
import { controlsTable } from "./key-guide.js";
import { FREE_FLIGHT, freeFlightIn, menuCards, menuItems, menuOptions, shipNames } from "./menu.js";
import { settingInUrl } from "./setting-input.js";

const FIRST_SCENARIO = "yaw-weight";
const FIRST_SHIP = "longinus";

/** In the address, this stands for a recording's own scenario, which only this browser has. */
const RECORDED = "recorded";

export async function flyPage(
  invalidation: Promise<unknown>,
): Promise<Record<"flight" | "checks" | "menu" | "controls", HTMLElement>> {
  await Promise.all([restored, loadMethods()]);
  addStems();
  const flights = await keptFlights(takeUp);
  const cockpit = createCockpit(invalidation, (text) => flights.keep(text === null ? undefined : { ...shown, text }));
  const scenarios = html<HTMLSelectElement>`<select aria-label="Scenario"></select>`;
  const ships = html<HTMLSelectElement>`<select aria-label="Ship"></select>`;
  const [brief, refusal, checks] = [
    html`<span class="wb-grow"></span>`,
    html`<div></div>`,
    html`<div class="wb-fly-checks"></div>`,
  ];
  const menu = html`<div class="wb-menu"></div>`;
  let items = menuItems();
  let shown: Choice = { id: null, ship: FIRST_SHIP };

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

  function show(next: Choice, text: string): void {
    shown = next;
    brief.textContent = text;
    refusal.replaceChildren();
    const own = items.find(({ id }) => id === shown.id)?.checks ?? [];
    checks.replaceChildren(own.length > 0 ? checkList(own) : html`<p class="wb-aside">This flight has no checks.</p>`);
    showChoice();
    showOwnFile();
    const free = next.id === FREE_FLIGHT;
    writeUrl("scenario", free || next.id === FIRST_SCENARIO ? null : next.id);
    writeUrl("ship", free ? next.ship : null);
    writeUrl("flight", next.id === null ? RECORDED : null);
  }

  /** Names the reader's own file, while it is the one in flight. */
  function showOwnFile(): void {
    const [kinds, name] =
      shown.id === FREE_FLIGHT ? [[presetKind, shipKind], shown.ship] : [[scenarioKind], shown.id ?? ""];
    const remove = (): void => {
      for (const kind of kinds) forgetFile(kind, name);
      choose(FIRST_SCENARIO, FIRST_SHIP);
    };
    drop.show(kinds.some((kind) => ownFiles(kind).includes(name)) ? { name, inUse: true, remove } : undefined);
  }

  /** Stages a scenario. If it is refused, the faults are shown and the flight goes on. */
  function choose(typed: string, ship: string = shown.ship, setting?: Partial<Setting>): boolean {
    try {
      const free = typed === FREE_FLIGHT;
      const id = free ? typed : catalog.file(scenarioKind, typed).name;
      const staged = sourceScenario(catalog, free ? freeFlightIn(ship) : id);
      cockpit.fly(staged, setting);
      show({ id, ship }, staged.scenario.brief);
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
    multiple: true,
    take({ name, text }) {
      const dropped = readDropped(name, text());
      items = menuItems();
      if (dropped === "scenario") choose(name);
      else if (dropped === "ship") choose(FREE_FLIGHT, name);
      else {
        cockpit.replay(dropped);
        show({ ...shown, id: null }, `${dropped.recording.scenario.name}, from ${name}.`);
        flights.putAside();
        flights.keep({ ...shown, text: dropped.text });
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

  function takeUp({ text, ...flown }: KeptFlight): boolean {
    try {
      const replay = readReplay("your last flight", text);
      cockpit.resume(replay);
      show(flown, replay.recording.scenario.brief);
      flights.keep({ ...flown, text });
      return true;
    } catch (error) {
      refusal.replaceChildren(errorBox(error));
      return false;
    }
  }

  /** Whether the address describes this flight as it was left, as it does after a reload. */
  function isAskedFor({ id, ship, text }: KeptFlight, setting: Partial<Setting>, isRecorded: boolean): boolean {
    if (id !== (isRecorded ? null : shown.id) || (id === FREE_FLIGHT && ship !== shown.ship)) return false;
    const replay = readReplay("your last flight", text);
    const last = lastSetting(replay);
    const asked = changed(isRecorded ? last : replay.recording.scenario.player, setting);
    return settingText(asked) === settingText(last);
  }

  /** Opens what the address asks for. If that is not the last flight, the last flight is put aside and offered. */
  function open(): void {
    const [ship, { last }] = [readUrl("ship"), flights];
    const asked = readUrl("scenario") ?? (ship === null ? FIRST_SCENARIO : FREE_FLIGHT);
    const isRecorded = readUrl("flight") === RECORDED && readUrl("scenario") === null && ship === null;
    let isResumed = false;
    try {
      const setting = settingInUrl();
      const isOpen = choose(asked, ship ?? FIRST_SHIP, setting);
      isResumed = isOpen && last !== undefined && isAskedFor(last, setting, isRecorded) && takeUp(last);
    } finally {
      if (!isResumed) flights.putAside();
    }
  }

  try {
    open();
  } catch (error) {
    refusal.append(errorBox(`Left out: ${messageOf(error)}`));
  }
  const faults = [...refusal.children];
  if (faults.length > 0) {
    choose(FREE_FLIGHT, FIRST_SHIP);
    refusal.append(...faults);
  }
  whenNear(cockpit.element, () => document.activeElement === document.body && cockpit.arena.focus());

  const flight = html`<div class="wb-fly">
    <div class="wb-row wb-brief">${scenarios}${ships}${brief}</div>
    ${refusal}${flights.offer}${cockpit.element}${drop}
  </div>`;
  return { flight, checks, menu, controls: controlsTable() };
}

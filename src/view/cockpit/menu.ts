import { facts } from "wrenchbench:site";
import { type MenuItem, scenarioMenu } from "../../data/catalog/scenario-menu.js";
import { presetKind } from "../../sim/ships/combat/preset.js";
import { findName } from "../../sim/probe/names.js";
import { freeFlight } from "../../sim/ships/scenario/scenario-file.js";
import { shipKind } from "../../sim/ships/design/ship-file.js";
import { standing } from "../kit/checks.js";
import { errorBox, html } from "../kit/dom.js";
import { badge } from "../kit/ledger.js";
import { catalog } from "../live/catalog.js";

/** No file can have this name. */
export const FREE_FLIGHT = "";

export function menuItems(): MenuItem[] {
  return scenarioMenu(catalog, facts.checks);
}

/** Free flight in a preset or, failing that, a ship. */
export function freeFlightIn(name: string): Record<string, unknown> {
  return freeFlight(findName(name, catalog.names(presetKind)) ? { preset: name } : { ship: name });
}

/** The presets and ships to offer for free flight. */
export function shipNames(): string[] {
  const names = new Set([...catalog.names(presetKind), ...catalog.names(shipKind)]);
  // A dropped file is also known by its stem, which need not be listed.
  for (const { name, path } of catalog.files()) if (path !== name && names.has(path)) names.delete(name);
  return [...names].sort();
}

/** The options of a short menu. */
export function menuOptions(items: readonly MenuItem[]): HTMLElement[] {
  return [
    ...items.map(({ id, name, faults }) => html`<option value=${id} disabled=${faults.length > 0}>${name}</option>`),
    html`<option value=${FREE_FLIGHT}>Free flight</option>`,
  ];
}

/** Every scenario with its brief, its checks and their latest results. One that can't stage shows its faults. */
export function menuCards(items: readonly MenuItem[], choose: (id: string) => void): HTMLElement[] {
  return items.map(
    ({
      id,
      name,
      brief,
      faults,
      checks,
    }) => html`<div class=${faults.length > 0 ? "wb-scenario wb-faulty" : "wb-scenario"} data-scenario=${id}>
      <button type="button" class="wb-button" disabled=${faults.length > 0} onclick=${() => choose(id)}>${name}</button>
      <p>${brief}</p>
      ${checks.map((check) => html`<div title=${check.statement}>${badge(standing(check))} ${check.slug}</div>`)}
      ${faults.length > 0 ? errorBox(faults.join("\n")) : null}
    </div>`,
  );
}

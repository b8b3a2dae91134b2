/** The page's own controls. */
import * as Inputs from "@observablehq/inputs";
import { groups } from "d3";
import { announce, errorBox, html, inUrl, numberInput, picked, shipDesign, type View } from "wrenchbench/page";
import type { MapCell } from "./fleet.js";
import { hullName, type NameOf, type StrafeLimits } from "./strafe.js";

/** Stands between the ticked values in the page's address. A file's name may have a comma in it. */
const SEPARATOR = "|";

/** Tick boxes, of which at least one is always in use. `choices` maps each label to its value. */
function tickBoxes(
  key: string,
  label: string,
  choices: Map<string, string>,
  opening: readonly string[],
): View<string[]> {
  const boxes = Inputs.checkbox<string>(choices, { label, value: opening });
  const fault = html`<div></div>`;
  const view = html<View<string[]>>`<div class="wb-wide" data-ticks=${key}>${boxes}${fault}</div>`;
  const address = html<View<string>>`<span></span>`;
  address.value = opening.join(SEPARATOR);
  const asked = inUrl(key, address).value.split(SEPARATOR);
  const unknown = asked.filter((value) => ![...choices.values()].includes(value));
  if (unknown.length > 0) fault.append(errorBox(`Left out of this link: ${unknown.join(", ")}.`));
  if (unknown.length < asked.length) boxes.value = asked;
  view.value = boxes.value;
  boxes.addEventListener("input", (event) => {
    const kept = [...choices].filter(([, value]) => view.value.includes(value)).map(([text]) => text);
    fault.replaceChildren(boxes.value.length > 0 ? "" : errorBox(`Tick at least one. Still using ${kept.join(", ")}.`));
    if (boxes.value.length === 0) return event.stopPropagation();
    view.value = boxes.value;
    address.value = view.value.join(SEPARATOR);
    announce(address);
  });
  return view;
}

const choicesOf = (labelled: Record<string, string>): Map<string, string> => new Map(Object.entries(labelled));

/** What is ticked at first, of the conditions that the fleet's sweep leaves as each ship's file has them. */
export const AS_FITTED = { supply: ["-1"], mainLag: ["-1"], thrusterLag: ["-1"], rotation: ["fitted"] };

/** A list of values for each of these parameters of a sweep. */
export type Fleet = Record<"ship" | "lost" | "physics" | "dt" | keyof typeof AS_FITTED, string[]>;

export interface FleetForm extends View<Fleet> {
  /** Follows a change in the ships that there are. One that the reader has just dropped is ticked. */
  offer(ships: readonly string[]): void;
}

/** Each ship's design as text, by which a file dropped again under its old name is known to be new. */
function designsOf(ships: readonly string[]): Map<string, string> {
  const entries = ships.flatMap((ship): [string, string][] => {
    try {
      return [[ship, JSON.stringify(shipDesign(ship))]];
    } catch {
      // A faulty file in the catalog is not offered here. Choosing it as the single ship shows its faults.
      return [];
    }
  });
  return new Map(entries);
}

/** `opening` is what is ticked at first, and `ships` are all that there are. */
export function fleetForm(
  opening: Omit<Fleet, keyof typeof AS_FITTED>,
  ships: readonly string[],
  nameOf: NameOf,
): FleetForm {
  const listing = (names: readonly string[]): Map<string, string> => designsOf([...opening.ship, ...names]);
  let designs = listing(ships);
  const shipBoxes = (): View<string[]> => {
    const offered = [...designs.keys()];
    const isTwin = (ship: string): boolean => offered.some((other) => other !== ship && nameOf(other) === nameOf(ship));
    const labels = offered.map((ship) => [nameOf(ship) + (isTwin(ship) ? ` (${ship})` : ""), ship] as const);
    return tickBoxes("fleet", "Ships", new Map(labels), opening.ship);
  };
  const rates = [15, 20, 25, 30, 50, 60, 100].map((hertz) => [`${hertz} Hz`, `1/${hertz}`] as const);
  const lags = (...times: number[]): Map<string, string> =>
    new Map([["The ship's own (ours have none)", "-1"], ...times.map((time) => [`${time} s`, String(time)] as const)]);
  const parts = {
    ship: shipBoxes(),
    lost: tickBoxes(
      "damage",
      "Damage",
      choicesOf({ Intact: "none", "Any one thruster lost": "@each", "Any two lost": "@pairs" }),
      opening.lost,
    ),
    dt: tickBoxes("rates", "Tick rates", new Map(rates), opening.dt),
    physics: tickBoxes(
      "fleetPhysics",
      "Physics",
      choicesOf({ "Engine: with drag and a speed limit": "engine", "Ideal: without": "ideal" }),
      opening.physics,
    ),
    supply: tickBoxes(
      "power",
      "Power",
      choicesOf({ "The ship's own (ample, if it has no reactor)": "-1", "4 MW": "4", "2 MW": "2", "1 MW": "1" }),
      AS_FITTED.supply,
    ),
    mainLag: tickBoxes("mainLags", "Lag of the main thrusters", lags(0.1, 0.3), AS_FITTED.mainLag),
    thrusterLag: tickBoxes("lags", "Lag of every thruster", lags(0.05, 0.1, 0.3), AS_FITTED.thrusterLag),
    rotation: tickBoxes(
      "rotations",
      "Turning",
      choicesOf({ "The ship's own (ours stop turning at once)": "fitted", "With angular momentum": "momentum" }),
      AS_FITTED.rotation,
    ),
  };
  const form = html<FleetForm>`<div class="wb-controls">${Object.values(parts)}</div>`;
  form.offer = (names): void => {
    const before = designs;
    designs = listing(names);
    const dropped = [...designs.keys()].filter((ship) => designs.get(ship) !== before.get(ship));
    if (dropped.length === 0 && designs.size === before.size) return;
    const kept = [...parts.ship.value.filter((ship) => designs.has(ship)), ...dropped];
    const [ticked, boxes] = [kept.length > 0 ? kept : opening.ship, shipBoxes()];
    parts.ship.replaceWith(boxes);
    parts.ship = boxes;
    const input = boxes.firstElementChild as View<string[]>;
    input.value = ticked;
    announce(input);
  };
  const get = (): Fleet => Object.fromEntries(Object.entries(parts).map(([name, { value }]) => [name, value])) as Fleet;
  return Object.defineProperty(form, "value", { get });
}

const inPanel = (inputs: object): HTMLElement => html`<div class="wb-controls">${Object.values(inputs)}</div>`;

/** The limits on a strafe, twice over and kept in step, so that they can stand beside both figures that they change. */
export function strafeLimitForms(): [View<StrafeLimits>, HTMLElement] {
  const make = (): Record<keyof StrafeLimits, View<number>> => ({
    error: numberInput({
      label: "Heading error under",
      unit: "°",
      value: 2,
      above: 0,
      max: 180,
      slider: [0.1, 10, 0.1],
    }),
    gain: numberInput({
      label: "Sideways speed gained, at least",
      unit: "m/s",
      value: 1,
      above: 0,
      slider: [0.5, 50, 0.5],
    }),
  });
  const [main, copy] = [make(), make()];
  for (const [name, key] of [
    ["error", "maxError"],
    ["gain", "minStrafe"],
  ] as const) {
    copy[name].value = inUrl(key, main[name]).value;
    main[name].addEventListener("input", () => {
      // Setting the field that is being typed in would rewrite it under the reader's hands.
      if (copy[name].value !== main[name].value) copy[name].value = main[name].value;
    });
    copy[name].addEventListener("input", () => {
      main[name].value = copy[name].value;
      announce(main[name]);
    });
  }
  return [Inputs.form<StrafeLimits>(main, { template: inPanel }), inPanel(copy)];
}

/** How long a turn is flown before it counts as never finishing. `key` keeps it in the page's address. */
export function turnTimeInput(key: string, seconds: number): View<number> {
  return inUrl(
    key,
    numberInput({
      label: "Give up on a turn after",
      unit: "s",
      value: seconds,
      above: 0,
      max: 600,
      slider: [1, 60, 1],
    }),
  );
}

/** The limits on a turn: how much slower than the mixer's it may be, in per cent, and how long it is flown, in seconds. */
export function turnLimitInputs(seconds: number): Record<"slower" | "seconds", View<number>> {
  return {
    slower: inUrl(
      "slower",
      numberInput({
        label: "Turn slower than the mixer's by",
        unit: "%",
        value: 0,
        above: -100,
        slider: [-20, 100, 1],
      }),
    ),
    seconds: turnTimeInput("turnSeconds", seconds),
  };
}

/** The weight that is tried under other physics. */
export function testedWeightInput(): View<number> {
  return inUrl(
    "testedW",
    numberInput({ label: "Weight to test", value: 10, above: 0, max: 1000, slider: [1, 100], log: true }),
  );
}

type Place = Pick<MapCell, "hull" | "w">;

/** Which square of the map is replayed. Its form is drawn anew for each run, and keeps the reader's choice if it can. */
export class CellPicker {
  readonly #chosen = picked("cell", ["hull", "w"]);
  #form?: View<Place>;

  /** Picks a square as a click on the map does, and brings its replay into view. */
  pick({ hull, w }: Place): void {
    this.#chosen.pick({ hull, w });
    if (!this.#form) return;
    this.#form.value = { hull, w };
    if (this.#form.value.hull === hull) announce(this.#form);
    this.#form.scrollIntoView({ behavior: "smooth", block: "start" });
  }

  /** Two menus, so that the keyboard can pick a square too. */
  form(cells: readonly MapCell[], fallback: Place, nameOf: NameOf): View<Place> {
    const chosen = this.#chosen.value;
    const opening = cells.find(({ hull, w }) => hull === chosen?.hull && w === chosen.w) ?? fallback;
    const names = new Map(
      groups(cells, ({ hull }) => hull).map(([hull, [{ worst }]]) => [hull, hullName(worst, nameOf)]),
    );
    const inputs = {
      hull: Inputs.select(names.keys(), {
        label: "Ship and damage",
        value: opening.hull,
        format: (hull: string) => names.get(hull),
      }),
      w: Inputs.select(new Set(cells.map(({ w }) => w)), { label: "Yaw weight", value: opening.w }),
    };
    const form = Inputs.form<Place>(inputs, { template: inPanel });
    form.addEventListener("input", () => this.#chosen.pick(form.value));
    return (this.#form = form);
  }
}

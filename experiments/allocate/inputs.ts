/** The inputs that belong to one vehicle. They hold text as typed; the core reads it, as it does the command's. */
import * as Inputs from "@observablehq/inputs";
import admireDemands from "../../examples/admire-demands.csv" with { type: "text" };
import type { Typed } from "../../src/sim/vehicles/request.js";
import type { Vehicle } from "../../src/sim/vehicles/vehicle.js";
import { announce, button, html, type View } from "../../src/view/kit/dom.js";
import { fileDrop } from "../../src/view/kit/file-drop.js";
import { readUrl, writeUrl } from "../../src/view/kit/url-state.js";

/** A page holds the file, the result and its copy at once. Larger files belong on the command line. */
const MAX_BYTES = 100e6;

export interface Loaded {
  readonly name: string;
  readonly intact: Vehicle;
  /** Whether the page opened on this vehicle. The address speaks of that one only. */
  readonly first: boolean;
}

interface DemandsFile {
  readonly name: string;
  readonly text: string;
}

function opening(key: string, { first }: Loaded): string {
  if (!first) writeUrl(key, null);
  return (first && readUrl(key)) || "";
}

function field(key: string, label: string, placeholder: string, loaded: Loaded): View<string> {
  const input = Inputs.text({ label, placeholder, value: opening(key, loaded), submit: "Set" });
  input.addEventListener("input", () => writeUrl(key, input.value.trim() || null));
  return input;
}

/** A panel whose value is read afresh from its parts. */
function panel<T>(parts: readonly unknown[], get: () => T): View<T> {
  return Object.defineProperty(html`<div class="wb-controls">${parts}</div>`, "value", { get }) as View<T>;
}

export function settingsInput(loaded: Loaded): View<Typed> {
  const { weights, ridge, actuators, hi, rates } = loaded.intact;
  const fields = {
    weights: field("weights", "Axis weights", weights.join(", "), loaded),
    ridge: field("ridge", "Ridge", String(ridge), loaded),
    stuck: field(
      "stuck",
      "Stuck",
      `none, or ${actuators[0]}=${hi[0] < Infinity ? Math.trunc(10 * hi[0]) / 10 : 1}`,
      loaded,
    ),
  };
  const limited = Inputs.toggle({ label: "Rate limits", value: opening("rates", loaded) !== "off" });
  limited.addEventListener("input", () => writeUrl("rates", limited.value ? null : "off"));
  return panel([...Object.values(fields), rates && limited], () => ({
    ...Object.fromEntries(Object.entries(fields).map(([key, { value }]) => [key, value.trim() || undefined])),
    rateLimits: limited.value,
  }));
}

/** One typed demand if there is one, else a file: the reader's, or the vehicle's example. With neither, a test signal. */
export function demandsInput(loaded: Loaded): View<{ typed?: string; file?: DemandsFile }> {
  const example = loaded.name === "admire" ? { name: "examples/admire-demands.csv", text: admireDemands } : undefined;
  let file: DemandsFile | undefined = example;
  const one = field("demand", "One demand", loaded.intact.axes.join(", "), loaded);
  const status = html`<div class="wb-wide wb-aside"></div>`;
  const use = (next: DemandsFile | undefined): void => {
    file = next;
    one.value = "";
    announce(one);
  };
  const take = (dropped: { name: string; text(): string }): void => use({ name: dropped.name, text: dropped.text() });
  const drop = fileDrop({
    label: "Your demands",
    accept: ".csv,.tsv,.txt",
    maxBytes: MAX_BYTES,
    anywhere: true,
    take,
  });
  const form = panel([one, drop, status], () => (one.value.trim() ? { typed: one.value.trim() } : { file }));
  const describe = (): void => {
    const signal = "a test signal: each axis swings at its own pace, ever harder";
    const [isOwn, what] = [
      form.value.typed || file !== example,
      form.value.typed ? "one demand" : (file?.name ?? signal),
    ];
    status.replaceChildren(`Allocating ${what}. `, isOwn ? button("Back to the example", () => use(example)) : "");
  };
  form.addEventListener("input", describe);
  describe();
  return form;
}

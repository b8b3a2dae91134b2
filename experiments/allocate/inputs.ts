/** The page's own inputs. They hold text as typed, and are made once, so that another vehicle never clears them. */
import * as Inputs from "@observablehq/inputs";
import type { AllocateOptions, Vehicle } from "wrenchbench";
import { announce, fileInput, html, inUrl, type View } from "wrenchbench/page";
import admireDemands from "./admire-demands.csv" with { type: "text" };
import type { Source } from "./jobs.js";

type DemandsFile = Exclude<Source, string>;

export interface Settings {
  readonly weights?: string;
  readonly ridge?: string;
  readonly stuck?: string;
  readonly rateLimits: boolean;
}

/** A text box whose value is kept in the address. */
export function field(key: string, label: string, placeholder: string): View<string> {
  return inUrl(key, Inputs.text({ label, placeholder, value: "", submit: "Set" }));
}

/** A panel whose value is read afresh from its parts. */
function panel<T>(parts: readonly unknown[], get: () => T): View<T> {
  return Object.defineProperty(html<View<T>>`<div class="wb-controls">${parts}</div>`, "value", { get });
}

export function settingsInput(): View<Settings> {
  const weights = field("weights", "Axis weights", "as in the file; or 1, 1, 10");
  const ridge = field("ridge", "Ridge", "as in the file; or 0");
  const stuck = field("stuck", "Stuck actuators", "none; or name=0.1");
  const rates = inUrl("rates", Inputs.toggle({ label: "Rate limits, if it has any", value: true }));
  const typed = ({ value }: View<string>): string | undefined => value.trim() || undefined;
  return panel([weights, ridge, stuck, rates], () => ({
    weights: typed(weights),
    ridge: typed(ridge),
    stuck: typed(stuck),
    rateLimits: rates.value,
  }));
}

/** The typed demand if there is one, else the reader's file if there is one. */
export async function demandsInput(): Promise<View<Source | null>> {
  const one = field("demand", "One demand", "a number for each axis");
  const file = await fileInput("demands", {
    label: "Your demands, as CSV",
    accept: ".csv,.tsv,.txt",
    anywhere: true,
    read: ({ name, text }): DemandsFile => ({ name, text: text() }),
  });
  const showUse = (): void => file.setInUse(one.value.trim() === "");
  one.addEventListener("input", showUse);
  file.addEventListener("input", () => {
    if (!file.value) return;
    one.value = "";
    announce(one);
  });
  showUse();
  return panel([one, file], () => one.value.trim() || file.value);
}

/** The demands to use when the reader has given none. `signal` makes the text of a test signal. */
export function exampleDemands(vehicleName: string, signal: () => string): DemandsFile {
  return vehicleName === "admire"
    ? { name: "admire-demands.csv", text: admireDemands }
    : { name: "test-signal.csv", text: signal() };
}

/** What the library is asked. A file is a history under the rate limits; one typed demand is held until they settle. */
export function optionsOf(
  { rates }: Vehicle,
  source: Source,
  settings: Settings,
  lost: string,
  solver?: string,
): AllocateOptions {
  return { ...settings, lost, solver, rateLimits: settings.rateLimits && rates !== null && typeof source !== "string" };
}

/** The words of the command that gives the same table. */
export function commandWords(
  vehicleName: string,
  { rates }: Vehicle,
  source: Source,
  { lost, stuck, weights, ridge, solver, rateLimits }: AllocateOptions,
): string[] {
  const flags = { lost: lost !== "none" && lost, stuck, weights, ridge, solver: solver !== "active-set" && solver };
  return [
    "allocate",
    vehicleName,
    ...(typeof source === "string"
      ? ["--demand", source]
      : [source.name, ...(rates && !rateLimits ? ["--no-rate-limits"] : [])]),
    ...Object.entries(flags).flatMap(([name, value]) => (value ? [`--${name}`, String(value)] : [])),
    "--format",
    "csv",
  ];
}

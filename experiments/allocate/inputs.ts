/** The page's own inputs. They hold text as typed, and are made once, so that another vehicle never clears them. */
import * as Inputs from "@observablehq/inputs";
import { type AllocateOptions, readDemands, readVehicle, type Vehicle } from "wrenchbench";
import { announce, type DroppedFile, fileInput, html, inUrl, textField, type View } from "wrenchbench/page";
import admireDemands from "./admire-demands.csv" with { type: "text" };
import type { Source } from "./jobs.js";

type DemandsFile = Exclude<Source, string>;

export interface Settings {
  readonly weights?: string;
  readonly ridge?: string;
  readonly rateLimits: boolean;
}

/** A text box whose value is kept in the address. */
export function field(key: string, label: string, placeholder: string): View<string> {
  return inUrl(key, textField({ label, placeholder }));
}

/** A panel whose value is read afresh from its parts. */
function panel<T>(parts: readonly unknown[], get: () => T): View<T> {
  return Object.defineProperty(html<View<T>>`<div class="wb-controls">${parts}</div>`, "value", { get });
}

const typed = ({ value }: View<string>): string | undefined => value.trim() || undefined;

/** What changes the attainable set, besides losses. */
export function changesInput(): View<Pick<AllocateOptions, "wear" | "stuck" | "trim">> {
  const wear = field("wear", "Worn (share lost)", "none; or name:0.5");
  const stuck = field("stuck", "Stuck or jammed", "none; or name:0.1, name:max");
  const trim = field("trim", "Trim", "from its weight; or fz=-24");
  return panel([wear, stuck, trim], () => ({ wear: typed(wear), stuck: typed(stuck), trim: typed(trim) }));
}

/** Which of a vehicle's axes to draw, as JSON. It is kept in the address, under those axes' names. */
export function axesInput(axes: readonly string[]): View<string> {
  const boxes = Inputs.checkbox(axes, { label: "Axes to draw (up to four)", value: axes.slice(0, 3) });
  const view = Object.defineProperty(html<View<string>>`<div>${boxes}</div>`, "value", {
    get: () => JSON.stringify(boxes.value),
    set: (text: string) => (boxes.value = axes.filter((axis) => text.includes(JSON.stringify(axis)))),
  });
  return inUrl(`draw.${axes.join("+")}`, view);
}

export function settingsInput(): View<Settings> {
  const weights = field("weights", "Axis weights", "as in the file; or 1, 1, 10");
  const ridge = field("ridge", "Ridge", "as in the file; or 0");
  const rates = inUrl("rates", Inputs.toggle({ label: "Rate limits, if it has any", value: true }));
  return panel([weights, ridge, rates], () => ({
    weights: typed(weights),
    ridge: typed(ridge),
    rateLimits: rates.value,
  }));
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    // The place that ends up with the file says what is wrong with it.
    return undefined;
  }
}

/**
 * A matrix and its demands may both be CSV. The demands are the file that fits another's vehicle, or else the vehicle
 * in use. Failing that, they are any whose rows have no names. A PX4 log is first of all a vehicle.
 */
function demandsAmong(files: readonly DroppedFile[], current: Vehicle | undefined): DroppedFile | undefined {
  const tables = files.filter(({ name }) => !/\.ulg$/i.test(name));
  const fits = (file: DroppedFile, vehicle: Vehicle | undefined): unknown =>
    vehicle && attempt(() => readDemands(vehicle, file.bytes, file.name));
  const vehicleIn = ({ bytes, name }: DroppedFile): Vehicle | undefined => attempt(() => readVehicle(bytes, name));
  const namesRows = (file: DroppedFile): boolean => {
    const axes = vehicleIn(file)?.axes ?? ["v1"];
    return axes[0] !== "v1" && !/^[\d-]/.test(axes[0]);
  };
  return (
    tables.find((file) => tables.some((other) => other !== file && fits(file, vehicleIn(other)))) ??
    tables.find((file) => fits(file, current)) ??
    tables.find((file) => !namesRows(file) && !/^\W*umin\b/im.test(attempt(file.text) ?? ""))
  );
}

/** The typed demand if there is one, else the reader's file if there is one. */
export async function demandsInput(current: () => Vehicle | undefined): Promise<View<Source | null>> {
  const one = field("demand", "One demand", "a number for each axis");
  const file = await fileInput("demands", {
    label: "Your demands, as CSV or a PX4 log",
    accept: ".csv,.tsv,.txt,.ulg",
    choose: (files) => demandsAmong(files, current()),
    anywhere: true,
    read: ({ name, bytes }): DemandsFile => ({ name, content: bytes }),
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
    ? { name: "admire-demands.csv", content: admireDemands }
    : { name: "test-signal.csv", content: signal() };
}

/** What the library is asked. PX4's settings mean nothing to the exact allocator. */
export function optionsOf(settings: Settings, changes: AllocateOptions, method: AllocateOptions): AllocateOptions {
  const { solver, allocator, airmode, failureMode } = method;
  return { ...settings, ...changes, solver, ...(allocator === "px4" && { allocator, airmode, failureMode }) };
}

/** The words of the command that gives the same table. */
export function commandWords(vehicleName: string, source: Source, options: AllocateOptions): string[] {
  const { lost, wear, stuck, weights, ridge, solver, allocator, airmode, failureMode, rateLimits } = options;
  const flags = { lost, wear, stuck, weights, ridge, solver, allocator, airmode, "failure-mode": failureMode };
  const isSet = (value: unknown): boolean =>
    value !== undefined && !["none", "active-set", "file"].includes(String(value));
  return [
    "allocate",
    vehicleName,
    ...(typeof source === "string" ? ["--demand", source] : [source.name, ...(rateLimits ? [] : ["--no-rate-limits"])]),
    ...Object.entries(flags).flatMap(([name, value]) => (isSet(value) ? [`--${name}`, String(value)] : [])),
    "--format",
    "csv",
  ];
}

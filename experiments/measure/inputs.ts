import { type LogOptions, measureParams, parseColumnChoices } from "wrenchbench/measure";
import {
  announce,
  errorBox,
  type FileInput,
  fileInput,
  html,
  inUrl,
  inWorker,
  kept,
  numberInput,
  type View,
} from "wrenchbench/page";
import { EXAMPLE_NAME, exampleLog } from "./example.js";
import type { Method } from "./findings.js";
import type { default as jobs, Source } from "./jobs.js";

const MAX_BYTES = 500_000_000;

export const example: Source = { name: EXAMPLE_NAME, id: "example", file: new Blob([exampleLog()]) };

export function logJobs(invalidation: Promise<unknown>): ReturnType<typeof inWorker<typeof jobs>> {
  return inWorker(import("./jobs.js"), { invalidation, label: "Measuring the log" });
}

export function logInput(): Promise<FileInput<Source>> {
  return fileInput("log", {
    label: "Your log",
    accept: ".csv,.tsv,.txt,.log,.dat,.tum,.acmi,.ulg",
    maxBytes: MAX_BYTES,
    anywhere: true,
    read: ({ name, bytes }) => ({ name, id: `${name} ${Math.random()}`, file: new Blob([bytes as BlobPart]) }),
  });
}

export function methodInput(): View<Method> {
  const [window, settle] = (["window", "settle"] as const).map((name) =>
    inUrl(name, numberInput({ ...measureParams[name], value: measureParams[name].default })),
  );
  const form = html<View<Method>>`<div class="wb-controls">${window}${settle}</div>`;
  return Object.defineProperty(form, "value", { get: () => ({ window: window.value, settle: settle.value }) });
}

/** The roles that a column can be given, in groups, each with its label. */
const ROLES = {
  "Time and labels": { time: "Time", nanoseconds: "Nanoseconds to add", vehicle: "Vehicle", phase: "Phase" },
  "Position, as coordinates": { x: "x", y: "y", z: "z" },
  "Position, on Earth": { latitude: "Latitude", longitude: "Longitude", altitude: "Altitude" },
  "Attitude, as angles": { yaw: "Yaw or heading", pitch: "Pitch", roll: "Roll" },
  "Attitude, as a quaternion": { qw: "qw", qx: "qx", qy: "qy", qz: "qz" },
  "Attitude, as forward and up vectors": { fx: "fx", fy: "fy", fz: "fz", ux: "ux", uy: "uy", uz: "uz" },
  "To check the others against": { clock: "Second clock", vx: "vx", vy: "vy", vz: "vz", speed: "Speed" },
};

const UNITS = {
  timeUnit: ["Unit of time (--time-unit)", ["s", "ms", "us", "ns", "min", "h"]],
  angleUnit: ["Unit of angles (--angle-unit)", ["deg", "rad", "cdeg"]],
  nose: ["Nose axis (--nose)", ["x", "y", "z"]],
} as const;

type Chosen = Record<string, string>;

/** The key of what was typed as `--columns` takes it, which can also give a column's unit. */
const TYPED = "typed";

/** The roles that were typed, or the reason that they cannot be read. */
function typedColumns(text: string = ""): LogOptions["columns"] | string {
  try {
    return parseColumnChoices(text);
  } catch (error) {
    return (error as Error).message;
  }
}

function optionsOf(chosen: Chosen): LogOptions {
  const given = Object.entries(chosen).filter(([, value]) => value !== "");
  const typed = typedColumns(chosen[TYPED]);
  const menus = Object.fromEntries(given.filter(([key]) => !(key in UNITS) && key !== TYPED));
  const columns = { ...menus, ...(typeof typed === "string" ? {} : typed) };
  return { ...Object.fromEntries(given.filter(([key]) => key in UNITS)), columns };
}

/** Menus that say which column is which, and in what unit. The choices are kept for a file with the same name and headings. */
export async function readingInput({ name }: Source, headings: readonly string[]): Promise<View<LogOptions>> {
  const file = JSON.stringify([name, headings]);
  const slot = await kept<{ file: string; chosen: Chosen }>("reading", { file, chosen: {} });
  const chosen = slot.value.file === file ? { ...slot.value.chosen } : {};
  const menu = (key: string, label: string, choices: readonly string[]): HTMLElement => {
    const options = choices.map(
      (choice) => html`<option value=${choice} selected=${chosen[key] === choice}>${choice}</option>`,
    );
    const select = html<HTMLSelectElement>`<select aria-label=${label}><option value="">automatic</option>${options}</select>`;
    select.addEventListener("input", () => choose(key, select.value));
    return html`<label>${label}${select}</label>`;
  };
  const fault = html`<div></div>`;
  const showFault = (): void => {
    const typed = typedColumns(chosen[TYPED]);
    fault.replaceChildren(typeof typed === "string" ? errorBox(typed) : "");
  };
  const choose = (key: string, value: string): void => {
    chosen[key] = value;
    showFault();
    form.value = optionsOf(chosen);
    announce(form);
    void slot.set({ file, chosen });
  };
  const field = html<HTMLInputElement>`<input type="text" placeholder="z=alt(ft),yaw=none" value=${chosen[TYPED] ?? ""}>`;
  field.addEventListener("change", () => choose(TYPED, field.value));
  const group = (title: string, menus: HTMLElement[]): HTMLElement =>
    html`<fieldset><legend>${title}</legend>${menus}</fieldset>`;
  const units = group(
    "Units",
    Object.entries(UNITS).map(([key, [label, choices]]) => menu(key, label, choices)),
  );
  const columns = Object.entries(ROLES).map(([title, roles]) =>
    group(
      title,
      Object.entries(roles).map(([role, label]) => menu(role, label, ["none", ...headings])),
    ),
  );
  const form = html<View<LogOptions>>`<details class="log-reading" open=${Object.values(chosen).some(Boolean)}>
    <summary>Set the units and the columns (--columns) yourself</summary>${units}${columns}
    ${group("Or type them, with any unit in brackets", [html`<label>--columns${field}</label>`])}${fault}
  </details>`;
  for (const part of form.querySelectorAll("fieldset"))
    part.addEventListener("input", (event) => event.stopPropagation());
  showFault();
  form.value = optionsOf(chosen);
  return form;
}

import { fold } from "../../../sim/probe/names.js";
import { shown } from "./cell.js";
import type { TableColumn } from "./column.js";

const MAX_LISTED = 12;

/** A cell of the header, and the known column that it names, if any. */
export interface Heading {
  readonly text: string;
  readonly index: number;
  readonly column?: TableColumn;
  readonly unit?: string;
}

/** Makes the function that pairs a row's cells with the known columns. */
export function headingMatcher(columns: readonly TableColumn[]): (cells: readonly string[]) => Heading[] {
  type Match = Pick<Heading, "column" | "unit">;
  const exact = new Map<string, Match>(columns.map((column) => [column.name, { column }]));
  const folded = new Map<string, Match>(columns.toReversed().map((column) => [fold(column.name), { column }]));
  const aliased = new Map<string, Match>();
  for (const column of columns) {
    const units = Object.keys(column.scales ?? {}).concat(column.unit ?? []);
    for (const name of [column.name, ...(column.aliases ?? [])]) {
      for (const unit of units) aliased.set(fold(name + unit), { column, unit });
      aliased.set(fold(name), { column });
    }
  }

  const lookUp = (text: string, find: (name: string) => Match | undefined): Match | undefined => {
    const whole = find(text);
    const parts = whole ? null : /^([^([（]+)[([（]([^)\]）]*)[)\]）]$/.exec(text);
    const match = parts && find(parts[1].trim());
    return match ? { column: match.column, unit: parts[2].trim() } : whole;
  };

  return (texts) => {
    const named = texts.map((text) => lookUp(text, (name) => exact.get(name) ?? folded.get(fold(name))));
    const taken = new Set(named.map((match) => match?.column));
    return texts.map((text, index) => {
      const alias = lookUp(text, (name) => aliased.get(fold(name).replaceAll(".", "")));
      return { text, index, ...(named[index] ?? (taken.has(alias?.column) ? undefined : alias)) };
    });
  };
}

/** The columns that a header should have, for a message. */
export function wanted(columns: readonly TableColumn[]): string {
  const required = columns.filter((column) => column.required);
  const names = listed((required.length > 0 ? required : columns).map(({ name }) => name));
  return required.length > 0 ? `the columns ${names}` : `some of the columns ${names}`;
}

export function listed(names: readonly string[]): string {
  return names.slice(0, MAX_LISTED).join(", ") + (names.length > MAX_LISTED ? ", …" : "");
}

/** What is wrong with a header, if a known column is there twice or a required one is not there. */
export function headerFault(headings: readonly Heading[], columns: readonly TableColumn[]): string | undefined {
  const seen = new Map<string, Heading>();
  for (const heading of headings) {
    if (!heading.column) continue;
    const twin = seen.get(heading.column.name);
    if (twin) {
      const both = [twin, heading].map(({ text, index }) => `${shown(text)} (column ${index + 1})`).join(" and ");
      return `the column "${heading.column.name}" is given twice, as ${both}; keep one`;
    }
    seen.set(heading.column.name, heading);
  }
  const missing = columns.filter((column) => column.required && !seen.has(column.name)).map(({ name }) => `"${name}"`);
  if (missing.length === 0) return undefined;
  const found = listed(headings.filter(({ text }) => text !== "").map(({ text }) => shown(text)));
  return `missing ${missing.length > 1 ? "columns" : "column"} ${listed(missing)}; the header has ${found}`;
}

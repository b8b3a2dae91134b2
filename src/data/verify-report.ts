/** What `verify` and the Reproduce button say. */
import type { Row } from "../sim/probe/probe.js";
import type { CatalogFile } from "./catalog/catalog.js";
import { type Change, fileNoun, originChanges } from "./compare/changes.js";
import { runSide, varying } from "./compare/side.js";
import { counted, listed } from "./words.js";
import type { Declaration } from "./declaration.js";
import { shortHash } from "./hash.js";
import type { Origin, Provenance, Run } from "./run/run.js";
import { fileNumberOf } from "./sweep/file-numbers.js";
import type { Rerun } from "./verify.js";

/** Of `Math`, only these give the same bits in every engine. */
const UNPORTABLE =
  /\bMath\.(?!(?:sqrt|abs|min|max|floor|ceil|round|trunc|sign|imul|fround|clz32)\b)[a-z]\w*|\bDate\.now/g;

export function rerunHeadline({ provenance }: Run, { identical, rows, differingRows, counts, missing }: Rerun): string {
  if (identical) return `identical: ${counted(rows, "row")}, digest ${shortHash(provenance.digest)}`;
  const verb = differingRows === 1 ? "differs" : "differ";
  const parts = [
    differingRows > 0 &&
      `${differingRows.toLocaleString("en")} of ${counted(rows, "row")} ${verb}, in ${listed([...counts.keys()])}`,
    missing.length > 0 && `the probe no longer gives ${listed(missing)}`,
  ];
  return `different: ${parts.filter(Boolean).join("; ")}`;
}

/** A row a value that differs: its row's number from 1, the parameters that vary, and both values in full. */
export function differenceTable(run: Run, { differences }: Rerun): { names: string[]; rows: Row[] } {
  const side = runSide("", run);
  const own = ["row", "column", "stored", "rerun"];
  const keys = varying(side).map((name) => [own.includes(name) ? `param:${name}` : name, side.cells(name)] as const);
  return {
    names: ["row", ...keys.map(([name]) => name), "column", "stored", "rerun"],
    rows: differences.map(({ index, ...values }) => ({
      row: index + 1,
      ...Object.fromEntries(keys.map(([name, cells]) => [name, cells[index]])),
      ...values,
    })),
  };
}

/** A row of that table for people, whose tables would round away a last bit. */
export function inFull(row: Row): Row {
  return { ...row, stored: String(row.stored), rerun: String(row.rerun) };
}

/** What a rerun has in place of what a run was made with. */
export interface Present extends Origin {
  readonly probe: Declaration;
  /** The text that one of the run's files has now, or undefined if it is not here. */
  textOf(file: CatalogFile): string | undefined;
}

/** What has changed since a run was made, a sentence each. The rerun itself takes the run's own copies of its files. */
export function changesSince(then: Provenance, now: Present): string[] {
  const sentence = ({ what, name, a, b }: Change): string => {
    if (what === "code")
      return `code: ${name} ${a === null ? "is new" : b === null ? "is no longer used" : "has changed"}`;
    return `${what}${name && ` of ${name}`}: ${a ?? "none"} then, ${b ?? "none"} now`;
  };
  const files = then.files.flatMap((file) => {
    const text = now.textOf(file)?.replaceAll("\r\n", "\n");
    if (text === file.text.replaceAll("\r\n", "\n")) return [];
    return `${fileNoun(file)}: ${file.path} ${text === undefined ? "is not here" : "has changed"}`;
  });
  const only = (these: object, those: object): string[] =>
    Object.keys(these).filter((key) => !Object.hasOwn(those, key));
  return [
    ...files,
    ...originChanges(then, now).map(sentence),
    ...only(now.probe.params, then.probe.params).map((name) => `parameter: ${name} is new, and took its default`),
    ...only(then.probe.params, now.probe.params)
      .filter((name) => !fileNumberOf(now.probe.params, name))
      .map((name) => `parameter: ${name} is gone, and was left out`),
    ...only(now.probe.columns, then.probe.columns).map((name) => `column: ${name} is new, and was not compared`),
  ];
}

/** The likeliest cause of a difference that no change explains, if the run's own source shows one. */
export function unportableHint({ code }: Provenance): string | undefined {
  const calls = new Set(Object.values(code.sources).flatMap((text) => text.match(UNPORTABLE) ?? []));
  if (calls.size === 0) return undefined;
  return `The probe uses ${listed([...calls])}, which need not give the same bits twice or in another engine. Take maths and random numbers from "wrenchbench".`;
}

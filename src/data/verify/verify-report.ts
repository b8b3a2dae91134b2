/** What `verify` and the Reproduce button say. */
import { isInputError } from "../../sim/probe/input-error.js";
import type { Row } from "../../sim/probe/probe.js";
import { type CatalogFile, readEntry } from "../catalog/entries.js";
import { type Change, fileNoun, originChanges } from "../compare/changes.js";
import { runSide, varying } from "../compare/side.js";
import { counted, listed } from "../text/words.js";
import type { Declaration } from "../run/declaration.js";
import { shortHash } from "../run/hash.js";
import type { Code, Origin, Provenance, Run } from "../run/run.js";
import { fileNumberOf } from "../sweep/file-numbers.js";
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

/** More changed files of Wrenchbench's own than this are counted, and not listed. */
const MAX_LISTED = 5;

function sentence({ what, name, a, b }: Change): string {
  if (what === "code")
    return `code: ${name} ${a === null ? "is new" : b === null ? "is no longer used" : "has changed"}`;
  return `${what}${name && ` of ${name}`}: ${a ?? "none"} then, ${b ?? "none"} now`;
}

function isOurCode({ what, name }: Change): boolean {
  return what === "code" && name.startsWith("wrenchbench/");
}

/** Another version of Wrenchbench may have moved or edited most of its files, which is one change to its user. */
function ourCodeChanges(changes: readonly Change[], then: Code, now: Code): string[] {
  if (changes.length <= MAX_LISTED) return changes.map(sentence);
  const hashes = Object.entries(then.files).flatMap(([key, hash]) => (key.startsWith("wrenchbench/") ? [hash] : []));
  const edited = hashes.filter((hash) => !Object.values(now.files).includes(hash)).length;
  const counts = `${edited} of the ${counted(hashes.length, "file")} that made the run`;
  return [`code: Wrenchbench's own source has changed (${counts} ${edited === 1 ? "was" : "were"} edited or removed)`];
}

/** Whether `text` holds what the file held. Its layout and comments may differ, and JSON may have become YAML. */
function saysTheSame(file: CatalogFile, text: string): boolean {
  if (text.replaceAll("\r\n", "\n") === file.text.replaceAll("\r\n", "\n")) return true;
  try {
    return (
      /\.(json|ya?ml)$/i.test(file.path) &&
      readEntry(file, JSON.stringify) === readEntry({ ...file, text }, JSON.stringify)
    );
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** Says which of a run's files are not here. That is no change: the run holds a copy of each. */
export function absentFilesNote({ files }: Provenance, now: Pick<Present, "textOf">): string | undefined {
  const paths = files.filter((file) => now.textOf(file) === undefined).map(({ path }) => path);
  if (paths.length === 0) return undefined;
  if (paths.length === 1) return `${paths[0]} is not here, so the run's own copy was used.`;
  return `The run's own copies of ${counted(paths.length, "input file")} were used.`;
}

/** What has changed since a run was made, a sentence each. The rerun itself takes the run's own copies of its files. */
export function changesSince(then: Provenance, now: Present): string[] {
  const files = then.files
    .filter((file) => !saysTheSame(file, now.textOf(file) ?? file.text))
    .map((file) => `${fileNoun(file)}: ${file.path} has changed`);
  const origin = originChanges(then, now);
  const only = (these: object, those: object): string[] =>
    Object.keys(these).filter((key) => !Object.hasOwn(those, key));
  return [
    ...files,
    ...ourCodeChanges(origin.filter(isOurCode), then.code, now.code),
    ...origin.filter((change) => !isOurCode(change)).map(sentence),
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

/** The whole state of the Explore page, and how an address spells it. */
import { InputError, newerFormat } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import type { CatalogFile } from "../catalog/catalog.js";
import { FIGURE_KEYS, type FigureSpec, figureSpecOf } from "../figure/spec.js";
import { type Case, SAMPLERS, type Sampling, type Setting, type Settings } from "../sweep/spec.js";
import { casesOf } from "../sweep/sweep-file.js";

/** A link with no `format` is of format 1. */
const LINK_FORMAT = 1;
const MAX_LINK_CHARACTERS = 2_000_000;
const [SET, LIST, FILE] = ["set.", "list.", "file."];

/** The keys of the page's other forms, whose text is kept as it was typed. */
export const FORM_KEYS = ["trace", "by", "require", "maximize", "minimize", "rank", "allow", "of", "samples"] as const;
export type Forms = Readonly<Partial<Record<(typeof FORM_KEYS)[number], string>>>;

/** The rows come from the first of `sql`, `dropped`, `run` and `probe` that is given. */
export interface Exploration {
  /** A query, whose answer is drawn. */
  readonly sql?: string;
  /** The name of a run's file that the reader has dropped. The file stays in their browser. */
  readonly dropped?: string;
  /** A saved run, or a sweep in the catalog. */
  readonly run?: string;
  /** A probe, swept over `grid`, `cases` and `sampling` as by the `sweep` command. */
  readonly probe?: string;
  readonly grid?: Settings;
  /** The cases themselves, or the name of a sweep in the catalog that has them. */
  readonly cases?: string | readonly Case[];
  readonly sampling?: Sampling;
  /** Files that the settings name and that the site lacks, such as the reader's own ship. */
  readonly files?: readonly Omit<CatalogFile, "path">[];
  readonly figure?: FigureSpec;
  /** The row whose trace is shown, counted from 1. */
  readonly pick?: number;
  /** The rows whose traces are laid over it, counted from 1. */
  readonly pins?: readonly number[];
  readonly forms?: Forms;
}

/** A setting as the command line spells it. Undefined if one of its values has a comma, which would split it. */
export function settingText(setting: Setting): string | undefined {
  return Array.isArray(setting) && setting.some((one) => String(one).includes(",")) ? undefined : String(setting);
}

/** Cases as a file of them is written. */
export function caseRecords(cases: readonly Case[]): Record<string, Setting>[] {
  return cases.map(({ name, settings }) => ({ case: name, ...settings }));
}

type Pair = readonly [string, string | number | undefined];

function spelt(pairs: readonly Pair[]): string {
  // These marks are safe in an address, and ranges and paths are far easier to read with them.
  const encode = (text: string): string =>
    encodeURIComponent(text)
      .replace(/%(2C|3A|2F|40)/g, decodeURIComponent)
      .replace(/['()!*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return pairs
    .flatMap(([key, value]) => (value === undefined ? [] : `${encode(key)}=${encode(String(value))}`))
    .join("&");
}

/**
 * The end of an address, from its "?". Files and cases go after a "#", which a browser never sends to the host: they
 * may be private, and long.
 */
export function linkOf(state: Exploration): string {
  const { sql, dropped, run, probe, grid = {}, cases, sampling, files = [], pick, pins = [] } = state;
  const query = spelt([
    ...Object.entries({ sql, dropped, run, probe }),
    ...Object.entries(grid).map(([name, setting]): Pair => {
      const text = settingText(setting);
      return text === undefined ? [LIST + name, JSON.stringify(setting)] : [SET + name, text];
    }),
    ["cases", typeof cases === "string" ? cases : undefined],
    ["sample", sampling?.count],
    ["sampler", sampling?.sampler === "halton" ? undefined : sampling?.sampler],
    ["sample-seed", sampling?.seed === 1 ? undefined : sampling?.seed],
    ...Object.entries(figureSpecOf(state.figure ?? {})),
    ["pick", pick],
    ["pins", pins.join() || undefined],
    ...FORM_KEYS.map((key): Pair => [key, state.forms?.[key] || undefined]),
  ]);
  const fragment = spelt([
    ["case-list", typeof cases === "object" ? JSON.stringify(caseRecords(cases)) : undefined],
    ...files.map(({ folder, name, text }): Pair => [`${FILE}${folder}/${name}`, text]),
  ]);
  return `?${query}${fragment && `#${fragment}`}`;
}

function wholeNumber(key: string, text: string, least: number): number {
  if (/^\d{1,10}$/.test(text.trim()) && Number(text) >= least) return Number(text);
  throw new InputError(`the link's ${key}: expected a whole number from ${least}, not ${JSON.stringify(text)}`);
}

function listIn(key: string, text: string): Setting & unknown[] {
  try {
    const list: unknown = JSON.parse(text);
    if (Array.isArray(list)) return list;
  } catch {
    // It is refused below, like any other text that is no list.
  }
  throw new InputError(`the link's ${key} is damaged or cut short; expected a list in JSON`);
}

/** Reads a link to the Explore page: a whole address, or its end from the "?". */
export function readLink(link: string): Exploration {
  if (link.length > MAX_LINK_CHARACTERS) {
    throw new InputError(`the link is too long; the limit is ${MAX_LINK_CHARACTERS.toLocaleString("en")} characters`);
  }
  const [, query = "", fragment = ""] = /^[^?#]*(?:\?([^#]*))?(?:#(.*))?$/s.exec(link.trim()) ?? [];
  const pairs = new Map([...new URLSearchParams(query), ...new URLSearchParams(fragment)]);
  const text = (key: string): string | undefined => pairs.get(key) || undefined;
  const number = (key: string, least: number): number | undefined =>
    text(key) === undefined ? undefined : wholeNumber(key, text(key) as string, least);
  const format = number("format", 1) ?? LINK_FORMAT;
  if (format > LINK_FORMAT) throw new InputError(`the link's ${newerFormat(format, LINK_FORMAT)}`);

  const grid = [...pairs].flatMap(([key, value]): [string, Setting][] => {
    if (key.startsWith(LIST)) return [[key.slice(LIST.length), listIn(key, value)]];
    return key.startsWith(SET) ? [[key.slice(SET.length), value]] : [];
  });
  const files = [...pairs].flatMap(([key, value]) => {
    const [, folder, name] = /^([^/]+)\/(.+)$/s.exec(key.startsWith(FILE) ? key.slice(FILE.length) : "") ?? [];
    return name ? [{ folder, name, text: value }] : [];
  });
  const [count, caseList] = [number("sample", 1), text("case-list")];
  const sampler = matchName("sampler", text("sampler") ?? "halton", SAMPLERS);
  const some = (keys: readonly string[]): Record<string, string> =>
    Object.fromEntries([...pairs].filter(([key, value]) => keys.includes(key) && value !== ""));
  return {
    ...some(["sql", "dropped", "run", "probe"]),
    grid: Object.fromEntries(grid),
    cases: caseList === undefined ? text("cases") : casesOf(listIn("case-list", caseList)),
    sampling: count === undefined ? undefined : { count, sampler, seed: number("sample-seed", 0) ?? 1 },
    files,
    figure: some(FIGURE_KEYS),
    pick: number("pick", 1),
    pins: (text("pins")?.split(",") ?? []).map((item) => wholeNumber("pins", item, 1)),
    forms: some(FORM_KEYS),
  };
}

/** Whether it says where its rows come from. */
export function hasSource({ sql, dropped, run, probe }: Exploration): boolean {
  return (sql ?? dropped ?? run ?? probe) !== undefined;
}

import {
  constructFromEvents,
  CORE_SCHEMA,
  type Event,
  EVENT_ID,
  mergeTag,
  parseEvents,
  YAML11_SCHEMA,
  YAMLException,
} from "js-yaml";
import { InputError, isInputError, pathText } from "../../sim/probe/input-error.js";
import { offsetOf, startOf, vetEvents } from "./yaml-events.js";

export const MAX_CHARACTERS: number = 8_000_000;
const MAX_NESTING = 32;
/** With each alias and merge spelt out. It stops a few lines of aliases that multiply one another. */
const MAX_VALUES = 4_000_000;
const MAX_FAULTS_LISTED = 100;

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);
const TOO_DEEP = `nested too deeply; the limit is ${MAX_NESTING} levels`;
/** Made only when needed, since the first number that is formatted loads the locale, which slows every start. */
const tooMany = (): string =>
  `too large with its aliases spelt out; the limit is ${MAX_VALUES.toLocaleString("en")} values`;

/** What people paste in without seeing it, which the parser reports only by its side effects. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^ *```/m, "the file has a ``` fence in it; remove those lines"],
  [/^[ \t]*(\/\/|\/\*)|, *\/\//m, "a comment starts with #, not // or /*"],
  [/^(?!\s*[[{])[^]*?\n *\t/, "YAML is indented with spaces, not tabs"],
  [/(^ *|:)\u00a0/m, "the file has a no-break space, as text from a web page does; type a plain space"],
];

function lineAt(source: string, offset: number): number {
  let line = 1;
  for (let at = source.indexOf("\n"); at >= 0 && at < offset; at = source.indexOf("\n", at + 1)) line++;
  return line;
}

/** The parser counts a scalar, and a key that it tries out, as levels; `checkSize` holds the exact limit. */
export function eventsOf(source: string): Event[] {
  return parseEvents(source, { maxDepth: MAX_NESTING + 4 });
}

function parseYaml(path: string, source: string): unknown {
  try {
    const events = eventsOf(source);
    const second = events.findIndex(({ type }, i) => i > 0 && type === EVENT_ID.DOCUMENT);
    if (second > 0 && startOf(events[second + 1]) >= 0) {
      YAMLException.throwAt(source, startOf(events[second + 1]), "expected one document, but a second starts here");
    }
    vetEvents(source, events);
    const schema = /^%YAML 1\.1/.test(source) ? YAML11_SCHEMA : SCHEMA;
    return constructFromEvents(events, { source, schema, maxTotalMergeKeys: MAX_VALUES })[0];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { reason, mark } = error;
    if (/maxDepth|maxTotalMergeKeys/.test(reason)) {
      throw new InputError(`${path}: ${reason.includes("maxDepth") ? TOO_DEEP : tooMany()}`);
    }
    const hint = PASTED.find(([pattern]) => pattern.test(source))?.[1];
    const cause = hint && hint !== reason ? `${reason} (${hint})` : reason;
    throw new InputError(`${path}:${(mark?.line ?? 0) + 1}: not valid YAML or JSON: ${cause}`);
  }
}

function checkSize(path: string, data: unknown): void {
  let values = 0;
  const visit = (node: unknown, depth: number): void => {
    if (++values > MAX_VALUES) throw new InputError(`${path}: ${tooMany()}`);
    if (typeof node !== "object" || node === null) return;
    if (depth === MAX_NESTING) throw new InputError(`${path}: ${TOO_DEEP}`);
    for (const item of Object.values(node)) visit(item, depth + 1);
  };
  visit(data, 0);
}

/** An error's faults, each with the file's name and its line. */
function placed(path: string, source: string, { faults, message }: InputError): InputError {
  if (faults.length === 0) return new InputError(`${path}: ${message}`);
  const events = eventsOf(source);
  const lines = faults.slice(0, MAX_FAULTS_LISTED).map((fault) => {
    const field = fault.path.length > 0 ? `${pathText(fault.path)}: ` : "";
    return `${path}:${lineAt(source, offsetOf(source, events, fault.path))}: ${field}${fault.message}`;
  });
  const more = faults.length - lines.length;
  return new InputError(
    [...lines, ...(more > 0 ? [`${path}: and ${more.toLocaleString("en")} more faults`] : [])].join("\n"),
  );
}

/** Matches before the rest of a line that only closes brackets. */
export const CLOSING_LINE: string = String.raw`(?= *[\]}][\]}, ]*(#.*)?$)`;

/** People close a bracket under the key that opened it, as in JSON. Strict YAML wants it one space further in. */
export function strictSource(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(new RegExp(`^${CLOSING_LINE}`, "gm"), " ");
}

/** Parses YAML or JSON and hands it to `read`. Each fault is reported with the file's name and its line. */
export function readStructured<T>(path: string, text: string, read: (data: unknown) => T): T {
  if (text.length > MAX_CHARACTERS) {
    throw new InputError(`${path}: too large; the limit is ${MAX_CHARACTERS.toLocaleString("en")} characters`);
  }
  const source = strictSource(text);
  const data = parseYaml(path, source) ?? null;
  if (data === null) throw new InputError(`${path}: the file is empty`);
  checkSize(path, data);
  try {
    return read(data);
  } catch (error) {
    throw isInputError(error) ? placed(path, source, error) : error;
  }
}

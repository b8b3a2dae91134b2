import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type YAMLError } from "yaml";
import { type Fault, InputError, isInputError, messageOf, pathText } from "../../sim/probe/input-error.js";
import { fold } from "../../sim/probe/names.js";

export const MAX_CHARACTERS: number = 8_000_000;
const MAX_NESTING = 32;

/** The line of the deepest part of `path` that the document has. */
function lineOf(document: Document, path: Fault["path"], lines: LineCounter): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && fold(String(item.key.value)) === fold(String(key)))
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const place = pair?.key ?? node;
    if (!isNode(place)) break;
    offset = place.range?.[0] ?? offset;
  }
  return lines.linePos(offset).line;
}

function nestsPast(data: unknown, depth: number): boolean {
  if (typeof data !== "object" || data === null) return false;
  return depth === 0 || Object.values(data).some((item) => nestsPast(item, depth - 1));
}

/** What people paste in without seeing it, which the parser reports only by its side effects. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^ *```/m, "the file has a ``` fence in it; remove those lines"],
  [/^[ \t]*(\/\/|\/\*)|, *\/\//m, "a comment starts with #, not // or /*"],
  [/^(?!\s*[[{])[^]*?\n *\t/, "YAML is indented with spaces, not tabs"],
  [/(^ *|:)\u00a0/m, "the file has a no-break space, as text from a web page does; type a plain space"],
];

function causeOf({ code, message }: YAMLError, text: string): string {
  if (code === "MULTIPLE_DOCS") return "expected one document, but a second starts here";
  const hint = PASTED.find(([pattern]) => pattern.test(text))?.[1];
  return hint ? `${message} (${hint})` : message;
}

function toData(path: string, document: Document): unknown {
  try {
    return document.toJS();
  } catch (error) {
    // The parser's own guard against aliases that are unresolved or that multiply.
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

/** Parses YAML or JSON and hands it to `read`. Each fault is reported with the file's name and its line. */
export function readStructured<T>(path: string, text: string, read: (data: unknown) => T): T {
  if (text.length > MAX_CHARACTERS) {
    throw new InputError(`${path}: too large; the limit is ${MAX_CHARACTERS.toLocaleString("en")} characters`);
  }
  const tooDeep = new InputError(`${path}: nested too deeply; the limit is ${MAX_NESTING} levels`);
  const lines = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), {
    lineCounter: lines,
    prettyErrors: false,
    merge: true,
  });
  const [syntax] = document.errors;
  if (syntax?.code === "RESOURCE_EXHAUSTION") throw tooDeep;
  if (syntax) {
    const cause = causeOf(syntax, text);
    throw new InputError(`${path}:${lines.linePos(syntax.pos[0]).line}: not valid YAML or JSON: ${cause}`);
  }
  const data = toData(path, document);
  if (data === null) throw new InputError(`${path}: the file is empty`);
  if (nestsPast(data, MAX_NESTING)) throw tooDeep;
  try {
    return read(data);
  } catch (error) {
    if (!isInputError(error)) throw error;
    if (error.faults.length === 0) throw new InputError(`${path}: ${error.message}`);
    const placed = error.faults.map((fault) => {
      const field = fault.path.length > 0 ? `${pathText(fault.path)}: ` : "";
      return `${path}:${lineOf(document, fault.path, lines)}: ${field}${fault.message}`;
    });
    throw new InputError(placed.join("\n"));
  }
}

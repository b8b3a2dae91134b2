/** Works on a YAML parser's flat list of events, which takes far less memory than a tree of nodes. */
import {
  COLLECTION_STYLE,
  type Event,
  EVENT_ID,
  getScalarValue,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from "js-yaml";
import type { Fault } from "../../sim/probe/input-error.js";
import { fold } from "../../sim/probe/names.js";

/** Keys whose values are names, however much they look like numbers. */
const NAME_KEY = /^(case|name|title|slug)$/i;
const NUMERAL = /^[+-]?\.?\d/;

/** A collection that is still open. */
interface Open {
  readonly isMapping: boolean;
  readonly isFlow: boolean;
  /** Whether it lies under the key `rows`, as the cells of a table do. */
  readonly inRows: boolean;
  children: number;
  key: string;
  keyEnd: number;
}

function commaFault(key: string): string {
  const cause = `${JSON.stringify(key)} has no value, because inside { } a comma ends a value`;
  return `${cause}; write a list as [1, 3, 5], a number as 1500 or 1.5, and text that has a comma in quotes`;
}

/** Whether a plain value that YAML would read as a number would lose something by it, as `case: 1.10` would. */
function isText(text: string, { isMapping, inRows, key }: Open): boolean {
  if (!isMapping || !NUMERAL.test(text) || String(Number(text)) === text) return false;
  return NAME_KEY.test(key) || (inRows && /^0\d+$/.test(text));
}

function vetScalar(source: string, event: ScalarEvent, parent: Open): void {
  const isKey = parent.isMapping && parent.children % 2 === 0;
  const plain = event.style === SCALAR_STYLE.PLAIN && event.valueStart >= 0;
  const text = plain || isKey ? getScalarValue(source, event) : "";
  if (plain && parent.isFlow && /(^|\s)\/[/*]/.test(text)) {
    YAMLException.throwAt(source, event.valueStart, "a comment starts with #, not // or /*");
  }
  if (isKey) [parent.key, parent.keyEnd] = [text, event.valueEnd];
  else if (parent.isMapping && parent.isFlow && event.valueStart < 0 && parent.children > 1) {
    if (!/^["']?\s*:/.test(source.slice(parent.keyEnd, parent.keyEnd + 80))) {
      YAMLException.throwAt(source, parent.keyEnd, commaFault(parent.key));
    }
  }
  if (plain && (isKey ? NUMERAL.test(text) : isText(text, parent))) event.style = SCALAR_STYLE.SINGLE_QUOTED;
}

/** Refuses valid YAML that cannot be what its writer meant, and marks as text the scalars that must stay as typed. */
export function vetEvents(source: string, events: readonly Event[]): void {
  const open: Open[] = [];
  for (const event of events) {
    const parent = open.at(-1);
    if (event.type === EVENT_ID.POP) open.pop();
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue;
    // Another program's tag, such as PyYAML's !!python/tuple, says nothing that we need.
    if ("tagStart" in event && !/^!!\w+$/.test(source.slice(event.tagStart, event.tagEnd))) {
      event.tagStart = event.tagEnd = -1;
    }
    if (event.type === EVENT_ID.SCALAR && parent) vetScalar(source, event, parent);
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
      const [isMapping, isFlow] = [event.type === EVENT_ID.MAPPING, event.style === COLLECTION_STYLE.FLOW];
      const inRows = parent !== undefined && (parent.inRows || parent.key === "rows");
      open.push({ isMapping, isFlow, inRows, children: 0, key: "", keyEnd: 0 });
    }
    if (parent) parent.children++;
  }
}

/** Where an event's node starts in the source; -1 for an empty one. */
export function startOf(event: Event): number {
  return "start" in event
    ? event.start
    : "valueStart" in event
      ? event.valueStart
      : "anchorStart" in event
        ? event.anchorStart
        : -1;
}

/** The indices of the events at which the children of a collection start: keys and values, or items. */
function* childrenOf(events: readonly Event[], parent: number): Generator<number> {
  for (let i = parent + 1, depth = 0; depth > 0 || events[i].type !== EVENT_ID.POP; i++) {
    if (depth === 0) yield i;
    depth += "start" in events[i] ? 1 : events[i].type === EVENT_ID.POP ? -1 : 0;
  }
}

/** The offset in the source of the deepest part of `path` that the first document has. */
export function offsetOf(source: string, events: readonly Event[], path: Fault["path"]): number {
  let [node, offset] = [1, startOf(events[1])];
  for (const step of path) {
    const isMapping = events[node].type === EVENT_ID.MAPPING;
    const children = "start" in events[node] ? [...childrenOf(events, node)] : [];
    const keyAt = (i: number): string => {
      const event = events[children[i]];
      return i % 2 === 0 && event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : "\n";
    };
    const exact = isMapping ? children.findIndex((_, i) => keyAt(i) === String(step)) : Number(step);
    const at = exact < 0 ? children.findIndex((_, i) => fold(keyAt(i)) === fold(String(step))) : exact;
    if (children[at] === undefined) break;
    offset = Math.max(offset, startOf(events[children[at]]));
    node = children[isMapping ? at + 1 : at];
  }
  return offset;
}

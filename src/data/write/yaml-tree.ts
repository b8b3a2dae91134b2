/** Where each value of a YAML document stands in its text. */
import { COLLECTION_STYLE, EVENT_ID, getScalarValue, SCALAR_STYLE } from "js-yaml";
import { eventsOf } from "../read/structured.js";

export interface YamlNode {
  readonly kind: "scalar" | "lines" | "alias" | "list" | "mapping";
  /** Its text, without any anchor before it. `lines` is a block of text under `|` or `>`. */
  readonly start: number;
  readonly end: number;
  readonly isFlow: boolean;
  /** The anchor that it has, or that an alias names. */
  readonly anchor: string;
  readonly entries: readonly YamlEntry[];
}

/** An item of a list, or a key with its value. */
export interface YamlEntry {
  readonly key: string | number;
  /** Where its key or its dash starts. */
  readonly start: number;
  /** Just past its key's colon, or its dash. */
  readonly opened: number;
  readonly node: YamlNode;
}

export function treeOf(source: string): YamlNode {
  const events = eventsOf(source);
  let next = 1;
  /** The offset of the next character that is no space, comment or one of `skipped`. */
  const skip = (from: number, skipped: string = ""): number => {
    const gap = new RegExp(`(?:[\\s${skipped}]|#.*)*`, "y");
    gap.lastIndex = from;
    return from + (gap.exec(source) as RegExpExecArray)[0].length;
  };

  /** `from` is where an empty value stands. */
  function read(from: number): YamlNode {
    const event = events[next++];
    const anchor =
      "anchorStart" in event && event.anchorStart >= 0 ? source.slice(event.anchorStart, event.anchorEnd) : "";
    const leaf = { isFlow: true, anchor, entries: [] };
    if (event.type === EVENT_ID.ALIAS)
      return { ...leaf, kind: "alias", start: event.anchorStart - 1, end: event.anchorEnd };
    if (event.type === EVENT_ID.SCALAR) {
      const { valueStart: start, valueEnd: end, style } = event;
      if (start < 0) return { ...leaf, kind: "scalar", start: from, end: from };
      if (style === SCALAR_STYLE.LITERAL_BLOCK || style === SCALAR_STYLE.FOLDED_BLOCK) {
        return { ...leaf, kind: "lines", isFlow: false, start, end: start + source.slice(start, end).trimEnd().length };
      }
      const quote = style === SCALAR_STYLE.PLAIN ? 0 : 1;
      return { ...leaf, kind: "scalar", start: start - quote, end: end + quote };
    }
    if (!("start" in event)) throw new Error("expected a YAML value");
    const [isMapping, isFlow] = [event.type === EVENT_ID.MAPPING, event.style === COLLECTION_STYLE.FLOW];
    const entries: YamlEntry[] = [];
    let end = event.start + (isFlow ? 1 : 0);
    while (events[next].type !== EVENT_ID.POP) {
      const [start, keyEvent] = [skip(end, isFlow ? "," : ""), events[next]];
      const key = isMapping && keyEvent.type === EVENT_ID.SCALAR ? getScalarValue(source, keyEvent) : entries.length;
      const opened = isMapping ? skip(read(start).end) + 1 : start + (isFlow ? 0 : 1);
      const node = read(opened);
      entries.push({ key, start, opened, node });
      end = node.end;
    }
    next++;
    return {
      kind: isMapping ? "mapping" : "list",
      start: event.start,
      end: isFlow ? skip(end, ",") + 1 : end,
      isFlow,
      anchor,
      entries,
    };
  }
  return read(0);
}

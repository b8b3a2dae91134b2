/**
 * One pass over a ULog file, which keeps its parameters and the topics asked for. `@foxglove/ulog` parses the
 * definitions and the values. Its `ULog` class is not used: that lets a parameter's default overwrite its value, and
 * indexes every message in memory.
 */
import {
  type Field,
  fieldSize,
  type MessageDefinition,
  MessageType,
  parseBasicFieldValue,
  parseFieldDefinition,
  parseMessageDefinition,
} from "@foxglove/ulog";
import { InputError } from "../../../sim/probe/input-error.js";
import { hasMark } from "../format.js";

export const MAGIC = "ULog\x01\x12\x35";
const HEADER_BYTES = 16;
/** A message starts with its size, in two bytes, and its type. */
const PREFIX_BYTES = 3;
const SYNC = "\x08\x00S\x2f\x73\x13\x20\x25\x0c\xbb\x12";

/** The first instance of a topic. */
export interface Topic {
  readonly count: number;
  /** A field of every message, or one entry of a field that is a list. Undefined if the topic has no such field. */
  column(name: string, entry?: number): Float64Array | undefined;
}

export interface Ulog {
  /** Each parameter's value when the log began, and then each value that it was changed to. */
  readonly parameters: ReadonlyMap<string, readonly number[]>;
  /** Those of the topics asked for that have any messages. */
  readonly topics: ReadonlyMap<string, Topic>;
  /** Sentences on what the file has lost. */
  readonly damage: readonly string[];
}

/** A topic's fields by name, each with its place in a message. */
function layoutOf(definitions: Map<string, MessageDefinition>, name: string): Map<string, [Field, number]> {
  let offset = 0;
  const fields = definitions.get(name)?.fields ?? [];
  return new Map(
    fields.map((field) => {
      const start = offset;
      offset += fieldSize(field, definitions) * (field.arrayLength ?? 1);
      return [field.name, [field, start]];
    }),
  );
}

/** `starts` are the places in the file at which the topic's messages have their first field. */
function topicOf(view: DataView, layout: Map<string, [Field, number]>, starts: readonly number[]): Topic {
  return {
    count: starts.length,
    column(name, entry = 0) {
      const [field, offset = 0] = layout.get(name) ?? [];
      if (!field || field.isComplex || entry >= (field.arrayLength ?? 1)) return undefined;
      const [one, size] = [{ ...field, arrayLength: undefined }, field.size ?? 0];
      const values = new Float64Array(starts.length);
      starts.forEach((start, i) => {
        const isInside = offset + (entry + 1) * size <= view.getUint16(start - 5, true) - 2;
        values[i] = isInside ? Number(parseBasicFieldValue(one, view, start + offset + entry * size)) : NaN;
      });
      return values;
    },
  };
}

function nextSync(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0x08, from); at >= 0; at = bytes.indexOf(0x08, at + 1)) {
    if (bytes[at + 2] === 0x53 && hasMark(bytes, SYNC, at)) return at;
  }
  return bytes.length;
}

export function readUlog(path: string, bytes: Uint8Array, wanted: readonly string[] = []): Ulog {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const decoder = new TextDecoder();
  const textAt = (from: number, to: number): string => decoder.decode(bytes.subarray(from, to));
  const definitions = new Map<string, MessageDefinition>();
  const parameters = new Map<string, number[]>();
  const starts = new Map(wanted.map((name) => [name, [] as number[]]));
  const startsById = new Map<number, number[] | undefined>();
  /** Data that PX4 appends after a hard fault begins here, even in the middle of a message. */
  let appended: number[] = [];
  let [at, skipped, dropped, hasData] = [HEADER_BYTES, 0, 0, false];

  function takeParameter(from: number, to: number): void {
    const valueAt = from + 1 + bytes[from];
    const field = valueAt + 4 <= to ? parseFieldDefinition(textAt(from + 1, valueAt)) : undefined;
    if (!field || !["float", "int32_t"].includes(field.type) || field.arrayLength) return;
    const [value, values] = [Number(parseBasicFieldValue(field, view, valueAt)), parameters.get(field.name) ?? []];
    if (values.at(-1) !== value) values.push(value);
    parameters.set(field.name, values);
  }

  function takeFlags(from: number): void {
    if (bytes[from + 8] > 1 || bytes.subarray(from + 9, from + 16).some(Boolean)) {
      throw new InputError(`${path}: this ULog file uses a feature that is newer than Wrenchbench reads`);
    }
    appended = [16, 24, 32].map((offset) => Number(view.getBigUint64(from + offset, true))).filter(Boolean);
  }

  while (at + PREFIX_BYTES <= bytes.length) {
    const [from, type] = [at + PREFIX_BYTES, bytes[at + 2] as MessageType];
    const to = from + view.getUint16(at, true);
    if (appended.length > 0 && to > appended[0]) {
      at = Math.max(at, appended.shift() as number);
      continue;
    }
    // A type is a capital letter. Anything else is what a failing card or a loss of power left behind.
    if (bytes[at + 2] < 0x41 || bytes[at + 2] > 0x5a || to - from < 2) {
      const resumed = nextSync(bytes, at + 1);
      if (resumed === bytes.length) break;
      [skipped, at] = [skipped + resumed - at, resumed];
      continue;
    }
    if (to > bytes.length) break;
    if (type === MessageType.Data) startsById.get(view.getUint16(from, true))?.push(from + 2);
    else if (type === MessageType.Parameter) takeParameter(from, to);
    else if (type === MessageType.Dropout) dropped += view.getUint16(from, true);
    else if (type === MessageType.FlagBits && at === HEADER_BYTES && to - from >= 40) takeFlags(from);
    else if (type === MessageType.FormatDefinition) {
      const definition = parseMessageDefinition(textAt(from, to));
      if (definition) definitions.set(definition.name, definition);
    } else if (type === MessageType.AddLogged && to - from > 3) {
      hasData = true;
      startsById.set(view.getUint16(from + 1, true), bytes[from] === 0 ? starts.get(textAt(from + 3, to)) : undefined);
    }
    at = to;
  }
  if (!hasData && at !== bytes.length) {
    throw new InputError(`${path}: this ULog file was cut short before the end of its parameters, and holds no flight`);
  }

  const topics = new Map<string, Topic>();
  for (const [name, found] of starts) {
    try {
      if (found.length > 0) topics.set(name, topicOf(view, layoutOf(definitions, name), found));
    } catch {
      throw new InputError(`${path}: this ULog file's definition of ${name} is damaged`);
    }
  }
  const damage = [
    at !== bytes.length &&
      `${path} was cut short, as by a crash or a loss of power; what it holds up to there is used.`,
    skipped > 0 && `${skipped.toLocaleString("en")} damaged bytes of ${path} were skipped.`,
    dropped > 0 && `The logger could not keep up, and left ${dropped / 1000} s out of ${path}.`,
  ].filter((sentence) => sentence !== false);
  return { parameters, topics, damage };
}

/** When each message's measurement was taken, in µs. Older topics have only the time at which it was sent. */
export function timesOf(topic: Topic): Float64Array {
  const sampled = topic.column("timestamp_sample");
  return sampled?.some(Boolean) ? sampled : (topic.column("timestamp") ?? new Float64Array(topic.count));
}

/** For each of `times`, the last of `others` that is not after it, or −1. Both rise. */
export function lastBefore(times: Float64Array, others: Float64Array): Int32Array {
  let k = -1;
  return Int32Array.from(times, (time) => {
    while (k + 1 < others.length && others[k + 1] <= time) k++;
    return k;
  });
}

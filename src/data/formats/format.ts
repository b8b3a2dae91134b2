/** What a file format declares, and the file that it is handed. */
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import type { Demands } from "../read/demands.js";
import { decodeText } from "../read/text.js";

/** A file's bytes, or its text if it has been decoded already. */
export type Content = Uint8Array | string;

/** A flight as the CSV text that `measure` reads, with what was done to make it and what the reader should know. */
export interface LogTable {
  readonly text: string;
  readonly reading: readonly string[];
  readonly warnings: readonly string[];
}

/** It is handed to readers, so that the list of formats does not load the schema library at the start of every command. */
export type Compile = (keys: object) => Vehicle;

/** A reader for each use that a format serves. A file is refused, under its format's name, for any other. */
export interface Readers {
  /** The keys of a vehicle file. */
  vehicle?(content: Content, path: string): Record<string, unknown>;
  /** For a binary file: text that gives the same vehicle and holds nothing else. Runs, sites and pages keep only this. */
  vehicleText?(content: Content, path: string): string;
  /** Demands on the axes of `vehicle`. `compile` turns the keys of a vehicle file into a vehicle. */
  demands?(content: Content, path: string, vehicle: Vehicle, compile: Compile): Demands;
  log?(content: Content, path: string): LogTable;
}

export interface Format {
  /** As it follows "this is": "a PX4 flight log (ULog)". */
  readonly name: string;
  /** Whether the file bears this format's own marks. It may be shown only the file's start. */
  recognises(bytes: Uint8Array, path: string): boolean;
  readonly read: Readers;
  /** What to do with a file of this format that was refused. */
  readonly advice: string;
}

/** A format's marks must lie within this many bytes of the start. An autopilot's longest parameter list fits. */
const OPENING = 256_000;

export function bytesOf(content: Content): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content.slice(0, OPENING)) : content;
}

export function textOf(content: Content, path: string): string {
  return typeof content === "string" ? content : decodeText(path, content);
}

const openings = new WeakMap<Uint8Array, string>();

/** The start of a file as text, to look for marks in. Bytes that are not text do no harm here. */
export function opening(bytes: Uint8Array): string {
  const text =
    openings.get(bytes) ?? new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes.subarray(0, OPENING));
  openings.set(bytes, text);
  return text;
}

/** Whether the bytes at `offset` are `mark`, one character a byte. */
export function hasMark(bytes: Uint8Array, mark: string, offset: number = 0): boolean {
  return [...mark].every((character, i) => bytes[offset + i] === character.charCodeAt(0));
}

/** A file's name without its folder and extension, which names a vehicle whose file does not. */
export function stemOf(path: string): string {
  return path.replace(/.*[\\/]/, "").replace(/(?<=.)\.\w+$/, "");
}

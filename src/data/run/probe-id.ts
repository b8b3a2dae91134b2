/** A probe with the user's methods that it is linked to, as text that a worker can load it by: `hold+mine.controller`. */
import { METHOD_KINDS, type MethodKind, type MethodName } from "../../sim/probe/method.js";

/** Follows the id of a method that only a file names. */
const BY_FILE = "~file";

const METHOD_FILE = new RegExp(String.raw`([^\\/]+)\.(${METHOD_KINDS.join("|")})(?:\.ts|\.js|\.wasm)?$`);

export interface ProbeIdentity {
  readonly name: string;
  readonly methods?: readonly MethodName[];
}

/** `mine.controller`, as the method's file is named. */
export function methodId({ kind, name }: MethodName): string {
  return `${name}.${kind}`;
}

/** The method that an id or a file's path names, if it names one. */
export function methodOf(path: string): MethodName | undefined {
  const [, name, kind] = METHOD_FILE.exec(path) ?? [];
  return name === undefined ? undefined : { kind: kind as MethodKind, name };
}

/** Takes a probe, or the declaration that a run holds. */
export function probeId({ name, methods = [] }: ProbeIdentity): string {
  return [name, ...methods.map((method) => methodId(method) + (method.byFile ? BY_FILE : ""))].join("+");
}

function useOf(part: string): MethodName | undefined {
  if (!part.endsWith(BY_FILE)) return methodOf(part);
  const method = methodOf(part.slice(0, -BY_FILE.length));
  return method && { ...method, byFile: true };
}

export function parseProbeId(id: string): Required<ProbeIdentity> {
  const parts = id.split("+");
  return { name: parts.filter((part) => !useOf(part)).join("+"), methods: parts.flatMap((part) => useOf(part) ?? []) };
}

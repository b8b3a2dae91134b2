/** One thing wrong with a file, and the keys that lead to it. */
export interface Fault {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** Something that the user gave is wrong. It is shown as its message alone, never with a stack trace. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly faults: readonly Fault[];

  constructor(message: string, faults: readonly Fault[] = []) {
    super(message);
    this.faults = faults;
  }
}

/** Goes by name, because each probe is bundled with its own copy of the class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `["mounts", 2, "at"]` as `mounts[2].at`. */
export function pathText(path: Fault["path"]): string {
  return path.map((key, i) => (typeof key === "number" ? `[${key}]` : i === 0 ? key : `.${key}`)).join("");
}

/** Refuses data with all of its faults at once. Whoever read the file adds its name and the line numbers. */
export function refuse(faults: readonly Fault[]): never {
  const lines = faults.map(({ path, message }) => (path.length > 0 ? `${pathText(path)}: ${message}` : message));
  throw new InputError(lines.join("\n"), faults);
}

/** An error's faults, as seen from a file in which what was being read lies under `path`. */
export function faultsUnder(path: Fault["path"], { faults, message }: InputError): Fault[] {
  if (faults.length === 0) return [{ path, message }];
  return faults.map((fault) => ({ ...fault, path: [...path, ...fault.path] }));
}

export function newerFormat(found: number, newest: number): string {
  return `format ${found} is newer than this version of Wrenchbench reads (${newest}); upgrade Wrenchbench`;
}

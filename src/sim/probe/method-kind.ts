/** A method of each kind lies in `KINDs/NAME.KIND.ts`, and is declared by the library's `defineKind`. */
export const METHOD_KINDS = ["solver", "controller", "autopilot"] as const;
export type MethodKind = (typeof METHOD_KINDS)[number];

/** The name of the library's function that declares a method of this kind. */
export function definerOf(kind: MethodKind): string {
  return `define${kind[0].toUpperCase()}${kind.slice(1)}`;
}

/** Gives the standard spelling of a method's name that a file holds, or refuses it. `ours` are the stock names. */
export type NameMethod = (kind: MethodKind, typed: string, ours: readonly string[]) => string;

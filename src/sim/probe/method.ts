/**
 * Methods are the solvers and controllers. Everything refers to one by its name. Ours are listed beside the models.
 * The user's are handed to whatever may need them, as `Methods`.
 */
import { InputError, messageOf } from "./input-error.js";
import type { MethodKind, NameMethod } from "./method-kind.js";
import { findName, matchName } from "./names.js";
import type { ChoiceParam, FlagParam, NumberParam, Scalar, TextParam } from "./param.js";

export * from "./method-kind.js";

/** A controller's own parameters, declared as a probe's are. */
export type MethodParams = Readonly<Record<string, NumberParam | ChoiceParam | FlagParam | TextParam>>;

export interface MethodName {
  readonly kind: MethodKind;
  /** What `solver=` or `controller=` takes. */
  readonly name: string;
  /** Set in a run where only a file names it. The file then has the say on its parameters, and the sweep has none. */
  readonly byFile?: true;
}

/** What every method says about itself. It is plain data. */
export interface MethodFacts extends MethodName {
  /** A few words for menus and legends. */
  readonly label: string;
  /** A sentence on how it works. */
  readonly doc: string;
}

export interface Method extends MethodFacts {
  readonly params?: MethodParams;
  /** The values that a run gives to `params` at one point. */
  readonly settings?: Readonly<Record<string, Scalar>>;
}

/** The user's methods that a run, a ship or a page can use, of every kind. */
export type Methods = readonly Method[];

export const NO_METHODS: Methods = Object.freeze([]);

/** The part of a declaration that solvers and controllers share. */
export interface MethodDeclaration {
  /** Letters, digits, `-` and `_`. In a workspace it must be the file's name. */
  readonly name: string;
  /** A few words for menus and legends. Default: the name. */
  readonly label?: string;
  /** A sentence on how it works. */
  readonly doc: string;
}

/** Checks the shared part of a declaration, which may come from plain JavaScript. */
export function methodFacts(kind: MethodKind, { name, label = name, doc = "" }: MethodDeclaration): MethodFacts {
  if (typeof name !== "string" || !/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(name)) {
    throw new InputError(`a ${kind}'s name is made of letters, digits, - and _, not ${JSON.stringify(name)}`);
  }
  return { kind, name, label: String(label), doc: String(doc) };
}

export function ofKind<M extends Method>(kind: M["kind"], methods: readonly MethodName[]): M[] {
  return methods.filter((method) => method.kind === kind) as M[];
}

/** The method that `typed` means, in any letter case: one of `ours`, or else one of the user's `own`. */
export function methodNamed<M extends Method>(kind: M["kind"], typed: string, ours: readonly M[], own: Methods): M {
  const exact = ours.find(({ name }) => name === typed);
  if (exact) return exact;
  const known = [...ours, ...ofKind<M>(kind, own)];
  const names = known.map(({ name }) => name);
  return known[names.indexOf(matchName(kind, String(typed), names))];
}

/** Without a list of the user's `own`, any name may be one of theirs, and is checked only when it is used. */
export function methodNamer(own?: readonly MethodName[]): NameMethod {
  return (kind, typed, ours) =>
    own
      ? matchName(kind, typed, [...ours, ...ofKind(kind, own).map(({ name }) => name)])
      : (findName(typed, ours) ?? typed);
}

/** A method's own parameters: as its run set them, and otherwise at their defaults. */
export function settingsOf({ params = {}, settings }: Method): Record<string, Scalar> {
  return { ...Object.fromEntries(Object.entries(params).map(([key, param]) => [key, param.default])), ...settings };
}

/** The key under which a probe's values hold its run's methods. It is the same in every bundle, and survives a spread. */
export const METHODS: unique symbol = Symbol.for("wrenchbench.methods");

/** The user's methods that come with the values which a probe is handed. */
export function methodsIn(values: object): Methods {
  return (values as { [METHODS]?: Methods })[METHODS] ?? NO_METHODS;
}

/** Refuses a user's method that could be mistaken for one of ours. */
export function refuseTakenName({ kind, name }: MethodName, ours: readonly string[]): void {
  const taken = findName(name, ours);
  if (taken) throw new InputError(`Wrenchbench has a ${kind} named "${taken}"; give yours another name`);
}

/** A method misbehaved. Each bundle has its own copy of this class, so it is recognised by its flag. */
class MethodFault extends InputError {
  readonly isMethodFault = true;
  readonly culprit: string;
  readonly what: string;

  constructor(culprit: string, what: string) {
    super(`${culprit}: ${what}`);
    this.culprit = culprit;
    this.what = what;
  }
}

function isMethodFault(error: unknown): error is MethodFault {
  return error instanceof Error && "isMethodFault" in error;
}

export function methodFault({ kind, name }: MethodName, what: string): Error {
  return new MethodFault(`${kind} "${name}"`, what);
}

/** Blames a method for what it threw, unless another method that it called is to blame. */
export function threw(method: MethodName, error: unknown): Error {
  return isMethodFault(error) ? error : methodFault(method, `it threw "${messageOf(error)}"`);
}

/** Adds a place, such as "tick 12", to a method's fault. Any other error is returned as it is. */
export function faultAt(error: unknown, place: string): unknown {
  return isMethodFault(error) ? new InputError(`${error.culprit} at ${place}: ${error.what}`) : error;
}

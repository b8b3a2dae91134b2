/**
 * Methods are the solvers and controllers. Everything refers to one by its name. Ours are listed beside the models;
 * this module keeps the user's, which are added when a run or a page needs them.
 */
import { InputError, messageOf } from "./input-error.js";
import { findName, matchName } from "./names.js";
import type { ChoiceParam, FlagParam, NumberParam, TextParam } from "./param.js";

export const METHOD_KINDS = ["solver", "controller"] as const;
export type MethodKind = (typeof METHOD_KINDS)[number];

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
}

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

/** The user's methods by name. One whose file exists but has not been loaded has no value. */
const own: Record<MethodKind, Map<string, Method | undefined>> = { solver: new Map(), controller: new Map() };

/** Makes names known without loading any code, so that a file that names one can be read. */
export function announceMethods(names: Iterable<MethodName>): void {
  for (const { kind, name } of names) if (!own[kind].has(name)) own[kind].set(name, undefined);
}

export function addMethods(methods: Iterable<Method>): void {
  for (const method of methods) own[method.kind].set(method.name, method);
}

/** The names of the user's methods of one kind, loaded or not. */
export function ownNames(kind: MethodKind): string[] {
  return [...own[kind].keys()].sort();
}

/** The user's methods of one kind that are loaded. */
export function ownMethods<M extends Method>(kind: M["kind"]): M[] {
  return ownNames(kind).flatMap((name) => (own[kind].get(name) as M | undefined) ?? []);
}

/** The method that `typed` means, in any letter case: one of `ours`, or else the user's. */
export function methodNamed<M extends Method>(kind: M["kind"], typed: string, ours: readonly M[]): M {
  const exact = ours.find(({ name }) => name === typed);
  if (exact) return exact;
  const name = matchName(kind, String(typed), [...ours.map(({ name }) => name), ...ownNames(kind)]);
  const method = ours.find((candidate) => candidate.name === name) ?? (own[kind].get(name) as M | undefined);
  if (method) return method;
  throw new InputError(`the ${kind} "${name}" is not part of this run; name it in the \`${kind}\` parameter`);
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

/** Finds which of the user's methods a sweep uses, so that only those are loaded, hashed and carried. */
import { isInputError } from "../../sim/probe/input-error.js";
import type { MethodName } from "../../sim/probe/method.js";
import { findName, fold, matchName } from "../../sim/probe/names.js";
import type { ChoiceParam, FileParam } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import type { Catalog } from "../catalog/catalog.js";
import { methodId } from "../run/probe-id.js";
import type { SweepSpec } from "./spec.js";

/** Every value that the grid and the cases give to one parameter. */
function typedFor(name: string, { grid = {}, cases = [] }: Partial<SweepSpec>): string[] {
  const settings = [grid, ...cases.map(({ settings }) => settings)].flatMap((each) => Object.entries(each));
  const tokens = settings
    .filter(([key]) => fold(key) === fold(name))
    .flatMap(([, setting]) => (typeof setting === "string" ? setting.split(",") : setting));
  return [...new Set(tokens.map((token) => String(token).trim()))];
}

function chosen<M extends MethodName>(param: ChoiceParam, typed: readonly string[], own: readonly M[]): M[] {
  const candidates = own.filter(({ kind }) => kind === param.method);
  if (candidates.length === 0 || findName("@all", typed)) return candidates;
  const known = [...candidates.map(({ name }) => name), ...param.options];
  const wanted = param.options.includes(param.default) ? typed : [...typed, param.default];
  const names = wanted
    .filter((token) => token.toLowerCase() !== "@stock")
    .map((token) => matchName(candidates[0].kind, token, known));
  return candidates.filter(({ name }) => names.includes(name));
}

function namedInFiles<M extends MethodName>(
  param: FileParam,
  typed: readonly string[],
  own: readonly M[],
  catalog: Catalog,
): M[] {
  const names = findName("@all", typed) ? catalog.names(param.kind) : typed.length > 0 ? typed : [param.default];
  const named = names.flatMap((name) => {
    try {
      return catalog.methodsIn(param.kind, name).map((method) => fold(methodId(method)));
    } catch (error) {
      // Planning the sweep reports it, with the case that named the file.
      if (isInputError(error)) return [];
      throw error;
    }
  });
  return own.filter((method) => named.includes(fold(methodId(method))));
}

/** Those of `own` that the sweep's settings name, or that a file which it reads names. */
export function methodsUsed<M extends MethodName>(
  { params }: Probe,
  spec: Partial<SweepSpec>,
  own: readonly M[],
  catalog: Catalog,
): M[] {
  if (own.length === 0) return [];
  const entries = Object.entries(params);
  const set = entries.flatMap(([name, param]) =>
    param.type === "choice" && param.method ? chosen(param, typedFor(name, spec), own) : [],
  );
  const inFiles = entries.flatMap(([name, param]) =>
    param.type === "file" ? namedInFiles(param, typedFor(name, spec), own, catalog) : [],
  );
  return own
    .filter((method) => set.includes(method) || inFiles.includes(method))
    .map((method) => (set.includes(method) ? method : { ...method, byFile: true }));
}

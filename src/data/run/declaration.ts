import type { ChoiceParam, NumberParam, Param, Quantity, Scalar } from "../../sim/probe/param.js";
import type { Column, Columns, Probe } from "../../sim/probe/probe.js";
import { boundsText } from "../sweep/axis.js";

/** A parameter's declaration without its functions. */
export interface ParamFacts
  extends Quantity, Pick<NumberParam, "min" | "above" | "max" | "integer" | "slider" | "log"> {
  readonly type: Param["type"];
  readonly default: Scalar;
  readonly options?: readonly string[];
  readonly method?: ChoiceParam["method"];
  readonly of?: string;
  readonly noun?: string;
  readonly kind?: { readonly noun: string; readonly folder: string };
}

/** A probe's declaration as plain data, which is how runs and the site carry it. */
export interface Declaration extends Pick<Probe, "name" | "doc" | "columns" | "trace" | "methods"> {
  readonly params: Readonly<Record<string, ParamFacts>>;
}

export function declarationOf({ name, doc, params, columns, trace, methods }: Probe): Declaration {
  return JSON.parse(JSON.stringify({ name, doc, params, columns, trace, methods })) as Declaration;
}

/** Every column of a sweep's table, in order: the case if cases have names, parameters, results, and the error. */
export function tableColumns({ params, columns }: Declaration, named: boolean): Columns {
  const asColumn = ({ type, label, unit }: ParamFacts): Column => ({
    label,
    unit,
    type: type === "number" || type === "flag" ? type : "text",
  });
  return {
    ...(named && { case: { label: "Case", type: "text" } }),
    ...Object.fromEntries(Object.entries(params).map(([name, param]) => [name, asColumn(param)])),
    ...columns,
    error: { label: "Error", type: "text" },
  };
}

/** "Strafe gain (m/s)". */
export function labelOf({ label, unit }: Quantity): string {
  return unit ? `${label} (${unit})` : label;
}

/** What a parameter accepts, in words. */
export function accepts(param: ParamFacts): string {
  switch (param.type) {
    case "number":
      return boundsText(param);
    case "choice":
      return [...(param.options ?? []), ...(param.method ? [`your own ${param.method}`, "@stock"] : []), "@all"].join(
        ", ",
      );
    case "flag":
      return "true, false, @all";
    case "file":
      return `a catalog ${param.kind?.noun}, a file's path, or @all`;
    case "subset":
      return `none, ${param.noun}s joined by +, @each, @pairs, @all`;
    case "text":
      return "text";
  }
}

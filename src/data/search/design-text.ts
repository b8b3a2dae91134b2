/** A candidate as a ship or vehicle file. */
import { InputError } from "../../sim/probe/input-error.js";
import type { FileParam } from "../../sim/probe/param.js";
import { Catalog } from "../catalog/catalog.js";
import type { Edit } from "../catalog/edit.js";
import { designParam } from "../choose/design-columns.js";
import { fileNumbersIn } from "../sweep/file-numbers.js";
import type { Point } from "../sweep/plan.js";
import { editedText } from "../write/edited-file.js";
import type { SearchPlan } from "./search.js";

/**
 * Gives a function that writes a candidate's values into the file that was searched, and refuses a search that has no
 * one such file. A value that the search holds fixed goes in too. One that is a condition keeps the file's own.
 */
export function designWriter({ plan, variables, conditionsOf }: SearchPlan): (values: Point) => string {
  const { params } = plan.probe;
  const file = designParam(plan.probe);
  if (file === undefined)
    throw new InputError(`${plan.probe.name} takes no ship or vehicle, so there is no file to write`);
  const isVariable = (name: string): boolean => variables.some((variable) => variable.name === name);
  const numbers = fileNumbersIn(params, Object.keys(params)).filter((number) => number.file === file);
  if (plan.varying.includes(file) && !isVariable(file) && !isVariable("case")) {
    throw new InputError(`each candidate is tried as several ${file}s, so there is no one file to write`);
  }
  if (![file, "case", ...numbers.map(({ name }) => name)].some(isVariable)) {
    throw new InputError(`no variable is inside the ${file}'s file, so there is nothing to write`);
  }
  const catalog = new Catalog(plan.files);
  return (values) => {
    const points = conditionsOf(variables.map(({ name }) => values[name])).map((condition) => ({
      ...condition,
      ...values,
    }));
    const settled = numbers.filter(({ name }) => points.every((point) => point[name] === points[0][name]));
    const edits = settled.map(({ name, path }): Edit => [path, points[0][name]]);
    return editedText(catalog, (params[file] as FileParam).kind, String(points[0][file]), edits);
  };
}

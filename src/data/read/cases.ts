import type { Scalar } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import { fileNumberOf } from "../sweep/file-numbers.js";
import type { Case } from "../sweep/spec.js";
import { casesOf } from "../sweep/sweep-file.js";
import { readStructured } from "./structured.js";
import { readTable, type TableColumn } from "./table/table.js";

const NOTES = ["note", "notes", "remarks", "comment", "comments", "description"];

/** A row a case, and a column a parameter. An empty cell leaves its parameter at the default. */
function casesOfTable(path: string, text: string, { params }: Probe): Case[] {
  const columns = Object.entries(params).map(([name, { type, unit }]): TableColumn => ({
    name,
    unit,
    type: type === "number" ? "number" : "text",
    gaps: "empty",
  }));
  const label: TableColumn = { name: "case", type: "text", aliases: "name" in params ? [] : ["name"] };
  // Any other heading is refused, since a misspelt parameter would quietly take its default.
  const notes = NOTES.filter((name) => !(name in params)).map((name): TableColumn => ({ name, type: "text" }));
  const columnFor = (heading: string): TableColumn | undefined => {
    const inFile = fileNumberOf(params, heading);
    return inFile && { name: inFile.name, type: "number", gaps: "empty" };
  };
  const known = [label, ...columns, ...notes];
  const { lines, numbers, texts } = readTable(path, text, known, { unknown: "refuse", columnFor });
  const names = new Set([...Object.keys(params), ...numbers.keys()]);
  return Array.from(lines, (_, row): Case => {
    const cells = [...names].map((name): [string, Scalar] => [
      name,
      (numbers.get(name) ?? texts.get(name))?.[row] ?? "",
    ]);
    const given = cells.filter(([, cell]) => cell !== "" && !Number.isNaN(cell));
    return {
      name: texts.get("case")?.[row] || String(row + 1),
      settings: Object.fromEntries(given.map(([name, cell]) => [name, [cell]])),
    };
  });
}

/** Named cases, from YAML or JSON if the file's name says so, and otherwise from CSV. */
export function readCases(path: string, text: string, probe: Probe): Case[] {
  return /\.(ya?ml|json)$/i.test(path) ? readStructured(path, text, casesOf) : casesOfTable(path, text, probe);
}

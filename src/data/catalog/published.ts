import * as z from "zod";
import { collect, type Faults } from "../../sim/probe/faults.js";
import type { FileKind } from "../../sim/probe/file-kind.js";
import type { Row } from "../../sim/probe/probe.js";
import { fields, formatKey, text } from "../../sim/probe/schema.js";

/** Figures that were not computed here, with where they came from. */
export interface Published {
  readonly source: string;
  readonly rows: readonly Row[];
}

/** SQL sees the file `x` as the table `published_x`. */
export const PUBLISHED_PREFIX = "published_";

const cell = z.union([z.number(), z.string(), z.boolean(), z.null()], "expected a number, text, true, false or null");
const schema = fields({ format: formatKey(1), source: text, rows: z.array(z.record(z.string(), cell)).min(1) });

/** Outside { }, YAML reads `1,500` as text, which would turn a whole column of numbers into text. */
function checkCommas(rows: readonly Row[], faults: Faults): void {
  const numeric = new Set(rows.flatMap((row) => Object.keys(row).filter((key) => typeof row[key] === "number")));
  rows.forEach((row, i) => {
    for (const key of numeric) {
      if (typeof row[key] !== "string" || !/^[+-]?\d[\d.]*(,[\d.]+)+$/.test(row[key])) continue;
      faults.at(i, key).add(`${JSON.stringify(row[key])} has a comma, among numbers; write a number as 1500 or 1.5`);
    }
  });
}

export const publishedKind: FileKind<Published> = {
  noun: "published table",
  folder: "published",
  read: (data) =>
    collect((faults) => {
      const table = faults.check(schema, data);
      if (table) checkCommas(table.rows, faults.at("rows"));
      return table;
    }),
};

/** Data of our own in the same form, such as our reading of a ruling. SQL sees it under its plain name. */
export const tableKind: FileKind<Published> = { ...publishedKind, noun: "table", folder: "tables" };

import { counted, labelOf, listed, type LiveRun, type Row } from "wrenchbench/findings";
import type { SiteRun } from "wrenchbench/page";

type Listed = Omit<SiteRun, "open">;

/** A query for a table's first rows. A name with an underscore cannot be one of SQL's own words, and needs no quotes. */
export function firstRows(name: string): string {
  const isPlain = /^[a-z]+(_[a-z\d]+)+$/.test(name) && !/^(pivot_|try_cast)/.test(name);
  return `SELECT * FROM ${isPlain ? name : `"${name.replaceAll('"', '""')}"`} LIMIT 100`;
}

const EXAMPLE = `-- A one-second sideways push (a strafe), at three values of the yaw weight w.
SELECT ship, w, gainRight, gainForward, worstError
FROM yaw_weight
WHERE "case" = 'strafe' AND w IN (1, 3, 5)
ORDER BY ship DESC, w`;

/** The query that the page opens with. It reads only a table that this site has. */
export function openingQuery(runs: readonly Listed[], typed: readonly string[]): string {
  if (runs.some(({ name, saved }) => name === "yaw_weight" && !saved)) return EXAMPLE;
  const first = runs[0]?.name ?? typed[0];
  return first === undefined ? "SELECT 1 + 1 AS two" : firstRows(first);
}

/** "This site has 2 runs (310 rows in all) and 1 typed table." */
export function inventory(runs: readonly Listed[], typed: readonly string[]): string {
  const rows = runs.reduce((sum, run) => sum + run.rows, 0);
  const parts = [
    ...(runs.length > 0 ? [`${counted(runs.length, "run")} (${counted(rows, "row")} in all)`] : []),
    ...(typed.length > 0 ? [counted(typed.length, "typed table")] : []),
  ];
  return `This site has ${listed(parts) || "no tables"}.`;
}

/** The runs whose name, probe or description holds every word of `search`. Saved runs come first. */
export function matching<T extends Listed>(runs: readonly T[], search: string): T[] {
  const words = search.toLowerCase().split(/\s+/);
  return runs
    .filter(({ name, probe, doc = "" }) =>
      words.every((word) => `${name} ${probe} ${doc}`.toLowerCase().includes(word)),
    )
    .toSorted((a, b) => Number(b.saved) - Number(a.saved));
}

/** A row for each column of a run: its name in SQL, whether it was set or measured, and what it means. */
export function columnGuide({ columns, provenance: { probe } }: LiveRun): Row[] {
  return Object.entries(columns).map(([name, column]) => ({
    name,
    role: name === "error" ? "why a point failed" : Object.hasOwn(probe.columns, name) ? "result" : "setting",
    meaning: [labelOf(column), column.doc ?? probe.params[name]?.doc].filter(Boolean).join(". "),
  }));
}

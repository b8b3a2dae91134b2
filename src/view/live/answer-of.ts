import { facts } from "wrenchbench:site";
import { answerSheet } from "../../data/figure/answer-sheet.js";
import type { Sheet } from "../../data/figure/sheet.js";
import { mentioned } from "../../data/sql/sql.js";
import { fetchRun } from "./shipped-run.js";
import { SqlSession } from "./sql-session.js";
import { type LiveOptions, work } from "./work.js";

const session = new SqlSession();

/** The answer to a query over the site's tables, ready for `figure`. */
export async function answerOf(sql: string, options?: LiveOptions): Promise<Sheet> {
  const answer = await work("The query", (signal) => session.query(sql, {}, signal), options);
  const read = facts.runs.filter(({ name }) => mentioned(sql, [name]).length > 0);
  const runs = await Promise.all(read.map(async (shipped) => [shipped.name, await fetchRun(shipped)] as const));
  return answerSheet(sql, answer, new Map(runs));
}

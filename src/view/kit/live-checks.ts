import { facts } from "wrenchbench:site";
import { judge } from "../../data/catalog/verdict.js";
import { mentioned } from "../../data/sql/sql.js";
import type { Row } from "../../sim/probe/probe.js";
import { catalogSession, type Tables } from "../live/sql-session.js";
import { checkList } from "./checks.js";

/** Every check that reads one of `runs`, judged again in this browser on those runs. They are keyed by their names in SQL. */
export async function liveChecks(runs: Tables): Promise<HTMLElement> {
  const list = facts.checks.filter(({ sql = "", retired }) => !retired && mentioned(sql, Object.keys(runs)).length > 0);
  const rowsOf = async (sql: string): Promise<Row[]> => (await catalogSession.query(sql, runs)).rows;
  return checkList(await Promise.all(list.map(async (check) => ({ ...check, verdict: await judge(check, rowsOf) }))));
}

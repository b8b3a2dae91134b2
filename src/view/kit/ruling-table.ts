import { facts } from "wrenchbench:site";
import type { Row } from "../../sim/probe/probe.js";
import { catalogSession, type Tables } from "../live/sql-session.js";
import { rulingSql } from "./ruling.js";

/** One of a ruling's tables, as `report` prints it: from the build, or from DuckDB over the `live` runs given. */
export async function rulingTable(id: string, name: string, live?: Tables): Promise<readonly Row[]> {
  return (!live && facts.tables[id]?.[name]) || (await catalogSession.query(rulingSql(id, name), live)).rows;
}

import type { Table } from "apache-arrow";
import type { Check } from "../../catalog/check.js";
import { type Answer, Database, typedSources, type Sources } from "../../sql/database.js";
import type { Run } from "../../run/run.js";
import { listsTables, mentioned } from "../../sql/sql.js";
import { sweepKind } from "../../sweep/sweep-file.js";
import { tableOfRows } from "../../run/table.js";
import { judge, type Verdict } from "../../catalog/verdict.js";
import { openDuckDb } from "../sql/duckdb.js";
import { namedRun } from "../runs/named-runs.js";
import { RunStore } from "../runs/run-store.js";
import type { Workspace } from "./workspace.js";

/** SQL over all that a workspace has: its saved runs, the catalog's sweeps, and the published figures. */
export class Evidence {
  readonly #workspace: Workspace;
  readonly #say: (message: string) => void;
  readonly #runs = new Map<string, Promise<Run>>();
  readonly #store: RunStore;
  readonly #saved: Sources;
  readonly #catalogued: Sources;
  /** The user's own SQL may use their files. The catalog's may have come from anyone, and gets a database that cannot. */
  #own?: Promise<Database>;
  #sealed?: Promise<Database>;

  constructor(workspace: Workspace, say: (message: string) => void) {
    this.#workspace = workspace;
    this.#say = say;
    const store = (this.#store = new RunStore(workspace.root));
    this.#saved = new Map(store.names().map((name) => [name, (): Table => store.open(name).table]));
    const sweeps = workspace.catalog.names(sweepKind);
    this.#catalogued = new Map([
      ...typedSources(workspace.catalog),
      ...sweeps.map((name) => [name, async (): Promise<Table> => (await this.run(name)).table] as const),
    ]);
  }

  /** The run of one of the catalog's sweeps. */
  run(name: string): Promise<Run> {
    const onStart = (rows: number): void => this.#say(`sweeping ${name}: ${rows.toLocaleString("en")} rows`);
    if (!this.#runs.has(name)) this.#runs.set(name, namedRun(this.#workspace, name, onStart));
    return this.#runs.get(name) as Promise<Run>;
  }

  /** The user's own query, in which their saved runs come before the catalog's tables of the same name. */
  async ask(sql: string): Promise<Answer> {
    const listed = listsTables(sql) ? await this.#listedRuns(sql) : new Map();
    const sources = new Map([...this.#catalogued, ...this.#saved, ...listed]);
    this.#own ??= openDuckDb().then((engine) => new Database(engine));
    return (await this.#own).query(sql, sources, [...listed.keys()]);
  }

  /** The saved runs, for a query that lists tables. Where it does not need a run's rows, the columns alone stand in. */
  async #listedRuns(sql: string): Promise<Sources> {
    const summaries = await this.#store.summaries((error) => this.#say(error.message));
    // The function duckdb_tables() gives each table's number of rows.
    const isNeeded = (name: string): boolean => mentioned(sql, [name, "duckdb_tables"]).length > 0;
    return new Map(
      summaries.map(({ name, columns }) => [
        name,
        (isNeeded(name) && this.#saved.get(name)) || ((): Table => tableOfRows([], columns)),
      ]),
    );
  }

  /** A query from the catalog, which no saved run can turn aside by taking one of the catalog's names. Only `standIns` can. */
  async consult(sql: string, standIns: ReadonlyMap<string, Run> = new Map()): Promise<Answer> {
    const given = [...standIns].map(([name, { table }]) => [name, (): Table => table] as const);
    this.#sealed ??= openDuckDb({ sealed: true }).then((engine) => new Database(engine));
    return (await this.#sealed).query(sql, new Map([...this.#saved, ...this.#catalogued, ...given]));
  }

  /** The verdict of each live, automatic check, by its slug. */
  async verdicts(checks: readonly Check[]): Promise<Map<string, Verdict>> {
    const verdicts = new Map<string, Verdict>();
    for (const check of checks.filter(({ kind, retired }) => kind === "automatic" && !retired)) {
      verdicts.set(check.slug, await judge(check, async (sql) => (await this.consult(sql)).rows));
    }
    return verdicts;
  }
}

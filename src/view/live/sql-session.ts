import type { Table } from "apache-arrow";
import { facts } from "wrenchbench:site";
import { type Answer, Database, type Sources, typedSources } from "../../data/sql/database.js";
import { listsTables } from "../../data/sql/sql.js";
import { busyUntil } from "./busy.js";
import { catalog } from "./catalog.js";
import { openDuckDb } from "./duckdb.js";
import { fetchRun } from "./shipped-run.js";

/** Runs that a page has made, by their names in SQL. */
export type Tables = Readonly<Record<string, { readonly table: Table }>>;

/** How long an unwanted query may go on. A quick one is left to finish, since stopping one means restarting DuckDB. */
const GRACE_MS = 300;

const shipped: Sources = new Map([
  ...typedSources(catalog),
  ...facts.runs.map((run) => [run.name, async (): Promise<Table> => (await fetchRun(run)).table] as const),
]);
const sourceOfTable = new WeakMap<Table, () => Table>();

/** The site's tables, with `live` ones in place of any of the same name. */
function sourcesWith(live: Tables): Sources {
  const sources = new Map(shipped);
  for (const [name, { table }] of Object.entries(live)) {
    // The same source for the same table, so that it is not loaded again.
    if (!sourceOfTable.has(table)) sourceOfTable.set(table, () => table);
    sources.set(name, sourceOfTable.get(table) as () => Table);
  }
  return sources;
}

const rejectOn = (signal: AbortSignal): Promise<never> =>
  new Promise((_, reject) =>
    signal.aborted ? reject(signal.reason) : signal.addEventListener("abort", () => reject(signal.reason)),
  );

/** A database that starts at its first query. What a query creates or changes lasts until `reset`. */
export class SqlSession {
  #open?: { database: Promise<Database>; closing: AbortController };

  /** Stops whatever is running, and puts every table back as the site has it. */
  reset(): void {
    this.#open?.closing.abort();
    this.#open = undefined;
  }

  /** Rejects as soon as `signal` aborts. A query that does not then finish quickly resets the session. */
  async query(sql: string, live: Tables = {}, signal: AbortSignal = new AbortController().signal): Promise<Answer> {
    const { database, closing } = (this.#open ??= this.#start());
    const sources = sourcesWith(live);
    const run = async (open: Database): Promise<Answer> => {
      signal.throwIfAborted();
      const answer = open.query(sql, sources, listsTables(sql) ? [...sources.keys()] : []);
      let isOver = false;
      signal.addEventListener("abort", () =>
        setTimeout(() => !isOver && !closing.signal.aborted && this.reset(), GRACE_MS),
      );
      return answer.finally(() => (isOver = true));
    };
    const interrupted = rejectOn(AbortSignal.any([signal, closing.signal]));
    try {
      return await busyUntil(Promise.race([database.then(run), interrupted]));
    } catch (error) {
      // It was waiting behind a query that had to be stopped.
      if (error === closing.signal.reason && !signal.aborted) return this.query(sql, live, signal);
      throw error;
    }
  }

  #start(): { database: Promise<Database>; closing: AbortController } {
    const closing = new AbortController();
    const database = openDuckDb(closing.signal).then((engine) => new Database(engine));
    // A start that failed is not kept, so the next query tries again.
    database.catch(() => this.#open?.closing === closing && (this.#open = undefined));
    return { database, closing };
  }
}

/** For the SQL of checks and rulings, apart from the reader's own, which may change tables. */
export const catalogSession: SqlSession = new SqlSession();

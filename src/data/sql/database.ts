import type { Table } from "apache-arrow";
import type { Row } from "../../sim/probe/probe.js";
import type { Catalog } from "../catalog/catalog.js";
import { PUBLISHED_PREFIX, publishedKind, tableKind } from "../catalog/published.js";
import { mentioned } from "./sql.js";
import { tableOfRows } from "../run/table.js";

/** A query's answer. The names stand apart from the rows, since there may be no rows. */
export interface Answer {
  readonly names: readonly string[];
  readonly rows: Row[];
}

/** DuckDB, native or in WebAssembly. */
export interface Engine {
  /** Replaces any table of that name. */
  create(name: string, table: Table): Promise<void>;
  query(sql: string): Promise<Answer>;
}

/** Tables by name, each fetched or made only when a query needs it. Of two with one name, the later stands. */
export type Sources = ReadonlyMap<string, () => Table | Promise<Table>>;

/** The tables that are typed into the catalog, and not computed. */
export function typedSources(catalog: Catalog): Sources {
  const sources = (kind: typeof tableKind, prefix: string): [string, () => Table][] =>
    catalog.names(kind).map((name) => [prefix + name, () => tableOfRows(catalog.read(kind, name).rows)]);
  return new Map([...sources(publishedKind, PUBLISHED_PREFIX), ...sources(tableKind, "")]);
}

/** Runs queries one at a time, each after loading the tables that it names. */
export class Database {
  readonly #engine: Engine;
  readonly #loaded = new Map<string, unknown>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** `also` names tables to load though the query does not name them, as `SHOW TABLES` does not. */
  query(sql: string, sources: Sources, also: readonly string[] = []): Promise<Answer> {
    const answer = this.#last.then(async () => {
      const needed = [...mentioned(sql, sources.keys()), ...also].map((name) => [name.toLowerCase(), name] as const);
      for (const [key, name] of new Map(needed)) {
        const source = sources.get(name);
        if (!source || this.#loaded.get(key) === source) continue;
        await this.#engine.create(name, await source());
        this.#loaded.set(key, source);
      }
      return this.#engine.query(sql);
    });
    this.#last = answer.catch(() => {});
    return answer;
  }
}

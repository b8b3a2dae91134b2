/** Makes the results that pages show at first paint: runs, verdicts and the rulings' tables. */
import { rulingKind } from "../data/catalog/ruling.js";
import type { Since } from "../data/ledger/entries.js";
import { Evidence } from "../data/node/workspace/evidence.js";
import { sinceFinder } from "../data/node/workspace/ledger-store.js";
import type { NamedRun } from "../data/node/runs/run-store.js";
import { libraryVersions, type Workspace } from "../data/node/workspace/workspace.js";
import type { SiteFacts } from "../data/catalog/site-facts.js";
import type { Verdict } from "../data/catalog/verdict.js";
import { messageOf } from "../sim/probe/input-error.js";
import type { Row } from "../sim/probe/probe.js";
import type { Needs } from "./needs.js";
import type { Page } from "./pages.js";
import type { Publication } from "./publication.js";

/** They are made a page at a time, so that `serve` can show one page before the others have theirs. */
export class Results {
  readonly #workspace: Workspace;
  readonly #publication: Publication;
  readonly #say: (message: string) => void;
  readonly #evidence: Evidence;
  readonly #pages = new Map<Page, Promise<void>>();
  readonly #sweeps = new Map<string, NamedRun>();
  readonly #saved: readonly NamedRun[];
  readonly #verdicts = new Map<string, Verdict>();
  readonly #tables: Record<string, Record<string, Row[]>> = {};
  readonly #ledger: SiteFacts["ledger"];

  /** `saved` are the saved runs that the site carries. */
  constructor(
    workspace: Workspace,
    publication: Publication,
    saved: readonly NamedRun[],
    say: (message: string) => void,
  ) {
    this.#workspace = workspace;
    this.#publication = publication;
    this.#say = say;
    this.#evidence = new Evidence(workspace, say);
    this.#saved = saved;
    const sinceOf = sinceFinder(workspace.root);
    const dated = <T extends { revision: string }>(entry: T): T & { since: Since } => ({
      ...entry,
      since: sinceOf(entry.revision),
    });
    const { results, decisions } = publication.ledger;
    this.#ledger = { results: results.map(dated), decisions: decisions.map(dated) };
  }

  /** Makes one page's results, unless they are made already. */
  makeFor(page: Page): Promise<void> {
    const needs = this.#publication.needs.get(page) as Needs;
    if (!this.#pages.has(page)) this.#pages.set(page, this.#make(needs));
    return this.#pages.get(page) as Promise<void>;
  }

  async #make({ sweeps, checks, tabulated }: Needs): Promise<void> {
    for (const name of sweeps) this.#sweeps.set(name, { name, ...(await this.#evidence.run(name)) });
    const unjudged = this.#publication.checks.filter(({ slug }) => checks.includes(slug) && !this.#verdicts.has(slug));
    for (const [slug, verdict] of await this.#evidence.verdicts(unjudged)) {
      this.#verdicts.set(slug, verdict);
      if (verdict.result === "fail") this.#say(`check ${slug} fails${verdict.error ? `: ${verdict.error}` : ""}`);
    }
    const { catalog } = this.#workspace;
    for (const id of tabulated) {
      for (const { name, sql } of catalog.read(rulingKind, id).tables) {
        try {
          (this.#tables[id] ??= {})[name] = (await this.#evidence.consult(sql)).rows;
        } catch (error) {
          // A ruling is shared, and so may outlive the study whose sweep it reads.
          this.#say(`${catalog.file(rulingKind, id).path}: table ${name} is left out: ${messageOf(error)}`);
        }
      }
    }
  }

  /** The runs made so far, in the order of `facts().runs`. */
  runs(): NamedRun[] {
    return [...this.#publication.sweeps.flatMap((name) => this.#sweeps.get(name) ?? []), ...this.#saved];
  }

  facts(): SiteFacts {
    const { needs, files, checks } = this.#publication;
    return {
      revision: this.#workspace.revision,
      versions: libraryVersions(),
      pages: [...needs.keys()].map(({ name }) => name),
      files,
      checks: checks.map((check) => ({ ...check, verdict: this.#verdicts.get(check.slug) })),
      // They are made in any order.
      tables: Object.fromEntries(Object.entries(this.#tables).sort(([a], [b]) => (a < b ? -1 : 1))),
      ledger: this.#ledger,
      runs: this.runs().map((run) => {
        const { probe, rows, digest } = run.provenance;
        return { name: run.name, saved: this.#saved.includes(run), probe: probe.name, rows, digest };
      }),
    };
  }
}

import { facts, urls } from "wrenchbench:site";
import type { CatalogFile } from "../../data/catalog/catalog.js";
import { type Exploration, linkOf } from "../../data/explore/link.js";
import type { LiveRun } from "../../data/run/live-run.js";
import type { Case } from "../../data/sweep/spec.js";
import { sweepKind } from "../../data/sweep/sweep-file.js";
import { catalog } from "../live/catalog.js";
import { html } from "./dom.js";

const PAGE = "explore";

/**
 * A link that opens the Explore page in this state, or null if the site has no such page.
 *
 * @example exploreLink({ probe: "hold", grid: { moveX: 1, w: "1:10:10" }, figure: { y: "worstError" } })
 */
export function exploreLink(state: Exploration, content: unknown = "Explore this"): HTMLAnchorElement | null {
  if (!facts.pages.includes(PAGE)) return null;
  const { href } = new URL(`experiments/${PAGE}.html${linkOf(state)}`, urls.root);
  return html<HTMLAnchorElement>`<a href=${href}>${content}</a>`;
}

/** Those of a run's files that another reader of this site would not have. */
export function unshipped(files: readonly Omit<CatalogFile, "path">[]): Omit<CatalogFile, "path">[] {
  return files
    .filter((file) => !facts.files.some(({ name, text }) => name === file.name && text === file.text))
    .map(({ folder, name, text }) => ({ folder, name, text }));
}

/** `name`, if the catalog's sweep of that name has just these cases, so that `--cases` can take it. */
export function cataloguedCases(cases: readonly Case[], name: string): string | undefined {
  const isSame = (): boolean => JSON.stringify(catalog.read(sweepKind, name).cases) === JSON.stringify(cases);
  return catalog.names(sweepKind).includes(name) && isSame() ? name : undefined;
}

/** The sweep that makes a run again. For a search, it is points drawn evenly from the same intervals. */
export function sweepBehind({
  name,
  provenance: { probe, sweep, files, rows },
}: Pick<LiveRun, "name" | "provenance">): Exploration {
  const sampling = sweep.search
    ? ({ count: Math.min(rows, 1000), sampler: "halton", seed: 1 } as const)
    : sweep.sampling;
  const cases = sweep.cases && (cataloguedCases(sweep.cases, name) ?? sweep.cases);
  return { probe: probe.name, grid: sweep.grid, cases, sampling, files: unshipped(files) };
}

/** The state in which Explore shows a run: by its name if the site carries it, and otherwise by its sweep. */
export function explorationOf(run: Pick<LiveRun, "name" | "provenance">): Exploration {
  const shipped = facts.runs.findLast(({ name }) => name === run.name);
  return shipped?.digest === run.provenance.digest ? { run: run.name } : sweepBehind(run);
}

/** Tells the author what a build published, and what of theirs it left out. */
import { RunStore } from "../data/node/runs/run-store.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { counted } from "../data/text/words.js";
import { isStock } from "./needs.js";
import { isStockProbe } from "./publication.js";
import type { Site } from "./site.js";

type Group = readonly [label: string, names: readonly string[]];

function lines(heading: string, groups: readonly Group[]): string[] {
  const filled = groups.filter(([, names]) => names.length > 0);
  return filled.length > 0 ? [heading, ...filled.map(([label, names]) => `  ${label}: ${names.join(", ")}`)] : [];
}

/** `attached` are the places of the files that pages attach. */
export function summaryOf(workspace: Workspace, site: Site, attached: readonly string[]): string[] {
  const { probes, methods, sweeps, savedRuns, files, ledger } = site.publication;
  const ownProbes = workspace.probeNames().filter((name) => !isStockProbe(workspace, name));
  const methodNames = (list: typeof methods): string[] => list.map(({ kind, name }) => `${name} (${kind})`);
  const without = (all: readonly string[], some: readonly string[]): string[] =>
    all.filter((name) => !some.includes(name));
  const entries = ledger.results.length + ledger.decisions.length;
  return [
    ...lines("published:", [
      ["pages", site.pages.map(({ name }) => name)],
      ["sweeps", sweeps],
      ["probes, with their source", ownProbes.filter((name) => probes.includes(name))],
      ["methods, with their source", methodNames(methods)],
      ["saved runs, with their probes' source", savedRuns],
      ["catalog files", [...new Set(files.filter((file) => !isStock(file)).map(({ path }) => path))]],
      ["attached files", attached],
      ["ledger", entries > 0 ? [counted(entries, "record")] : []],
    ]),
    ...lines("left out:", [
      ["drafts", site.drafts.map(({ name }) => name)],
      ["probes", without(ownProbes, probes)],
      ["methods", without(methodNames(workspace.methods.names), methodNames(methods))],
      ["saved runs", without(new RunStore(workspace.root).names(), savedRuns)],
    ]),
  ];
}

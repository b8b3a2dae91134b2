/** How a `decide` command names a run, so that the ledger gets the very run that the page shows. */
import { join } from "shlex";
import { facts } from "wrenchbench:site";
import { shortHash } from "../../data/run/hash.js";
import type { LiveRun } from "../../data/run/live-run.js";
import { encodeRun } from "../../data/run/run-file.js";
import { runFileName } from "../../data/run/run-name.js";

import { sweepKind } from "../../data/sweep/sweep-file.js";
import { counted } from "../../data/text/words.js";
import { catalog } from "../live/catalog.js";
import { downloadButton, html } from "./dom.js";

export interface Citation {
  /** What follows `--run`. */
  readonly word: string;
  readonly note: HTMLElement;
}

/** The sweep's name with the settings that the reader changed, if the command line can make the run from those. */
function recipeOf({ name, provenance: { sweep, files, digest } }: LiveRun): string | undefined {
  const named = facts.runs.findLast((run) => run.name === name);
  if (named?.digest === digest) return name;
  if (named?.saved || !catalog.names(sweepKind).includes(name)) return undefined;
  const stock = catalog.read(sweepKind, name);
  const isShipped = files.every((file) =>
    facts.files.some(({ name, text }) => name === file.name && text === file.text),
  );
  const isSameLayout = JSON.stringify([sweep.cases, sweep.sampling]) === JSON.stringify([stock.cases, stock.sampling]);
  // On a command line, a comma would split such a value in two.
  const hasComma = Object.values(sweep.grid).some(
    (setting) => Array.isArray(setting) && setting.some((one) => String(one).includes(",")),
  );
  if (!isShipped || !isSameLayout || hasComma) return undefined;
  const changed = Object.entries(sweep.grid).filter(([key, setting]) => String(setting) !== String(stock.grid[key]));
  return join([name, ...changed.map(([key, setting]) => `${key}=${String(setting)}`)]);
}

export function cite(run: LiveRun | string): Citation {
  if (typeof run === "string")
    return {
      word: run,
      note: html`<div>It cites <code>${run}</code> as that is stored, whatever the controls say.</div>`,
    };
  const digest = shortHash(run.provenance.digest);
  const about = html`<span>It cites <code>${run.name}</code> as this page shows it (${counted(run.rows.length, "row")}, whose values have the fingerprint ${digest}).</span>`;
  const recipe = recipeOf(run);
  if (recipe !== undefined) return { word: recipe, note: html`<div>${about}</div>` };
  const file = runFileName(`${run.name}-${digest}`);
  const save = downloadButton(`Download ${file}`, file, () => encodeRun(run));
  return { word: file, note: html`<div>${about} Put its file where you run the command: ${save}</div>` };
}

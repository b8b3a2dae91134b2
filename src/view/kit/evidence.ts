import { csvText } from "../../data/text/cell-text.js";
import { shortHash } from "../../data/run/hash.js";
import { encodeRun } from "../../data/run/run-file.js";
import { runFileName } from "../../data/run/run-name.js";
import type { Case, SweepSpec } from "../../data/sweep/spec.js";
import { sweepKind } from "../../data/sweep/sweep-file.js";
import { counted } from "../../data/text/words.js";
import { catalog } from "../live/catalog.js";
import { failureNote, type LiveRun } from "../../data/run/live-run.js";
import { command } from "./command.js";
import { button, downloadButton, errorBox, html } from "./dom.js";
import { reproduce } from "./reproduce.js";
import { sqlBox } from "./sql-box.js";

/** The sweep in the catalog that has just these cases, whose name `--cases` then takes. */
function catalogued(cases: readonly Case[], name: string): string | undefined {
  const same = (other: string): boolean =>
    JSON.stringify(catalog.read(sweepKind, other).cases) === JSON.stringify(cases);
  return catalog.names(sweepKind).find((other) => other === name && same(other));
}

function sweepWords(probe: string, { grid, sampling }: SweepSpec, cases: string | undefined): string[] {
  return [
    ...["sweep", probe, ...Object.entries(grid).map(([name, setting]) => `${name}=${String(setting)}`)],
    ...(cases === undefined ? [] : ["--cases", cases]),
    ...(sampling
      ? ["--sample", sampling.count, "--sampler", sampling.sampler, "--sample-seed", sampling.seed].map(String)
      : []),
  ];
}

/** A run's digest and downloads, a button that reproduces it, and the command that makes the same table. */
export function runCard(run: LiveRun, name: string = run.name): HTMLElement {
  const { probe, sweep, digest, versions } = run.provenance;
  const [columns, stem] = [Object.keys(run.columns), runFileName(name).replace(/\.arrow$/, "")];
  const casesName = sweep.cases && catalogued(sweep.cases, run.name);
  const casesFile = sweep.cases && !casesName ? `${stem}-cases.json` : undefined;
  const casesText = (): string =>
    JSON.stringify(
      sweep.cases?.map(({ name, settings }) => ({ case: name, ...settings })),
      null,
      2,
    );
  const failures = failureNote(run.rows);
  const report = html`<div></div>`;
  const again = button("Reproduce", async () => {
    again.disabled = true;
    report.replaceChildren(await reproduce(run).catch(errorBox));
    again.disabled = false;
  });
  again.title = "Runs it again in this browser, and says whether every value comes out the same";
  return html`<div class="wb-run" data-run=${name} data-digest=${digest}>
    <div class="wb-row">
      <span class="wb-grow"><code>${name}</code> <span class="wb-aside">${counted(run.rows.length, "row")}, made in ${versions.engine}; <abbr title="A fingerprint of the results. Two runs with the same digest are equal to the last bit.">digest</abbr> <span title=${digest}>${shortHash(digest)}</span></span></span>
      ${downloadButton("Arrow", `${stem}.arrow`, () => encodeRun(run))}
      ${downloadButton("CSV", `${stem}.csv`, () => csvText(run.rows, columns))}
      ${casesFile && downloadButton("Cases", casesFile, casesText)} ${again}
    </div>
    ${failures ? errorBox(failures) : null}
    ${command(...sweepWords(probe.name, sweep, casesName ?? casesFile))}${report}
  </div>`;
}

/** How a page ends: the SQL behind its figures, then a card for each run. `runs` are keyed by their names in SQL. */
export function evidence(
  runs: Readonly<Record<string, LiveRun>>,
  queries: Readonly<Record<string, string>>,
): HTMLElement {
  return html`<div class="wb-evidence">
    ${sqlBox(queries, { tables: runs })}${Object.entries(runs).map(([name, run]) => runCard(run, name))}
  </div>`;
}

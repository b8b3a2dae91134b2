import { fileNoun } from "../../data/compare/changes.js";
import { declarationOf } from "../../data/run/declaration.js";
import { probeId } from "../../data/run/probe-id.js";
import type { Run } from "../../data/run/run.js";
import { rerun, storedPoints } from "../../data/verify/verify.js";
import {
  changesSince,
  differenceTable,
  inFull,
  rerunHeadline,
  unportableHint,
} from "../../data/verify/verify-report.js";
import { catalog } from "../live/catalog.js";
import { loadLinked } from "../live/probes.js";
import { originOf } from "../live/sweep.js";
import { work } from "../live/work.js";
import { onWorkers } from "../live/workers.js";
import { html } from "./dom.js";
import { table } from "./table.js";

const MAX_SHOWN = 20;

/** Runs a run again in this browser, with the site's own code, and says how it came out. */
export async function reproduce(run: Run): Promise<HTMLElement> {
  const then = run.provenance;
  const id = probeId(then.probe);
  const probe = await loadLinked(id);
  const outcome = await work(`Reproducing ${probe.name}`, (signal, onProgress) =>
    rerun(run, storedPoints(run, probe, catalog), onWorkers(id, signal), {
      keep: MAX_SHOWN,
      onProgress: (done) => onProgress(done, then.rows),
    }),
  );
  const origin = await originOf(id);
  const changes = changesSince(then, {
    ...origin,
    probe: declarationOf(probe),
    // A page can never have the author's own files, so their absence is no news.
    textOf: (file) =>
      fileNoun(file) === "catalog"
        ? catalog.files().find(({ folder, name }) => folder === file.folder && name === file.name)?.text
        : file.text,
  });
  const { names, rows } = differenceTable(run, outcome);
  const hint = outcome.identical ? undefined : unportableHint(then);
  return html`<div class="wb-reproduced" data-identical=${String(outcome.identical)}>
    <p role="status" class=${outcome.identical ? "wb-good" : "wb-bad"}>${rerunHeadline(run, outcome)}</p>
    ${rows.length > 0 ? table(rows.map(inFull), names) : null}
    ${changes.length > 0 ? html`<div class="wb-aside">Changed since it was made:<ul>${changes.map((change) => html`<li>${change}</li>`)}</ul></div>` : null}
    ${hint && html`<p class="wb-aside">${hint}</p>`}
  </div>`;
}

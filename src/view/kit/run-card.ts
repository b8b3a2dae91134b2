import { sweepWords } from "../../data/explore/commands.js";
import { caseRecords } from "../../data/explore/link.js";
import { csvText } from "../../data/text/cell-text.js";
import { shortHash } from "../../data/run/hash.js";
import { encodeRun } from "../../data/run/run-file.js";
import { runFileName } from "../../data/run/run-name.js";
import { counted } from "../../data/text/words.js";
import { failureNote, type LiveRun } from "../../data/run/live-run.js";
import { command } from "./command.js";
import { button, downloadButton, errorBox, html } from "./dom.js";
import { cataloguedCases, explorationOf, exploreLink } from "./explore-link.js";
import { reproduce } from "./reproduce.js";

/** A run's digest and downloads, a button that reproduces it, and the command that makes the same table. */
export function runCard(run: LiveRun, name: string = run.name): HTMLElement {
  const { probe, sweep, digest, versions } = run.provenance;
  const [columns, stem] = [Object.keys(run.columns), runFileName(name).replace(/\.arrow$/, "")];
  const casesName = sweep.cases && cataloguedCases(sweep.cases, run.name);
  const casesFile = sweep.cases && !casesName ? `${stem}-cases.json` : undefined;
  const casesText = (): string => JSON.stringify(caseRecords(sweep.cases ?? []), null, 2);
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
      <span class="wb-grow"><code>${name}</code> <span class="wb-aside">${counted(run.rows.length, "row")}, made in ${versions.engine}; <abbr title="Two runs with the same digest are equal to the last bit.">digest</abbr> (a fingerprint of its values) <span title=${digest}>${shortHash(digest)}</span></span></span>
      ${exploreLink(explorationOf(run))} ${downloadButton("Arrow", `${stem}.arrow`, () => encodeRun(run))}
      ${downloadButton("CSV", `${stem}.csv`, () => csvText(run.rows, columns))}
      ${casesFile && downloadButton("Cases", casesFile, casesText)} ${again}
    </div>
    ${failures ? errorBox(failures) : null}
    ${command(...sweepWords(probe.name, sweep, casesName ?? casesFile))}${report}
  </div>`;
}

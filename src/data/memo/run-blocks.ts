/** What a memo says of any run: its settings, and how to make it again. */
import type { Row } from "../../sim/probe/probe.js";
import { sweepWords } from "../explore/commands.js";
import { caseRecords } from "../explore/link.js";
import { labelOf } from "../run/declaration.js";
import { shortHash } from "../run/hash.js";
import type { Provenance } from "../run/run.js";
import { commandLine } from "../text/shell.js";
import { counted } from "../text/words.js";
import { commandsBlock, type Markup, markup, tableBlock } from "./html.js";

const CASES_FILE = "cases.json";
const MAX_CASES_SHOWN = 200;

export function originBlock({ probe, rows, digest, revision, versions }: Provenance): Markup {
  return markup`<p class="aside">${counted(rows, "row")} from the probe ${probe.name}, at revision ${revision} with Wrenchbench ${versions.wrenchbench}. Its digest, a fingerprint of every value, is ${shortHash(digest)}.</p>\n`;
}

export function settingsBlock({ probe: { params }, sweep }: Provenance): Markup {
  const inCases = new Set((sweep.cases ?? []).flatMap(({ settings }) => Object.keys(settings)));
  const set = Object.entries(sweep.grid).map(([name, setting]): Row => ({
    name,
    meaning: labelOf(params[name]),
    values: [setting].flat().join(", "),
  }));
  const cases = (sweep.cases ?? []).map(({ name, settings }): Row => {
    const values = Object.entries(settings).map(([key, setting]) => `${key}=${String(setting)}`);
    return { name: "case", meaning: name, values: values.join(" ") };
  });
  const defaults = Object.entries(params)
    .filter(([name]) => !Object.hasOwn(sweep.grid, name) && !inCases.has(name))
    .map(([name, param]) => {
      const isFlipped =
        "flippedBy" in param && (inCases.has(String(param.flippedBy)) || String(param.flippedBy) in sweep.grid);
      return `${name}=${isFlipped ? `the opposite of ${param.default} where ${param.flippedBy} is set` : String(param.default) || '""'}`;
    });
  const { sampling } = sweep;
  return markup`${[...set, ...cases].length > 0 && tableBlock([...set, ...cases], { name: { label: "Setting" }, meaning: { label: "Meaning" }, values: { label: "Values" } })}
${sampling && markup`<p class="aside">${counted(sampling.count, "sample")} were drawn from the intervals, by the ${sampling.sampler} sampler with seed ${sampling.seed}.</p>`}
${defaults.length > 0 && markup`<p class="aside">Left at their defaults: ${defaults.join(", ")}.</p>`}\n`;
}

/** The command that sweeps a run again and saves it as `name`, and then `more`. `cases` names them, if the catalog can. */
export function reproduceBlock(
  { probe, sweep, files }: Provenance,
  name: string,
  more: readonly string[],
  cases?: string,
): Markup {
  const words = sweepWords(probe.name, sweep, sweep.cases && (cases ?? CASES_FILE));
  const own = files.filter(({ path, name }) => path === name).map(({ name }) => name);
  const listing =
    sweep.cases && cases === undefined && sweep.cases.length <= MAX_CASES_SHOWN && caseRecords(sweep.cases);
  return markup`${commandsBlock([commandLine(...words, "--save", name), ...more])}
${own.length > 0 && markup`<p class="aside">That needs these files, which the run's own file carries: ${own.join(", ")}.</p>`}
${listing && markup`<p class="aside">${CASES_FILE} holds:</p>${commandsBlock([JSON.stringify(listing)])}`}`;
}

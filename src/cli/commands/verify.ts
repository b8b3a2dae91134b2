import type { Command } from "commander";
import type { CatalogFile } from "../../data/catalog/catalog.js";
import { declarationOf } from "../../data/run/declaration.js";
import { localExecutor } from "../../data/node/threads/threads.js";
import { filesNow, findRun, probeFor, textNow, trustAdvice } from "../../data/node/runs/verify.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import type { Code } from "../../data/run/run.js";
import { rerun, storedPoints } from "../../data/verify/verify.js";
import {
  absentFilesNote,
  changesSince,
  differenceTable,
  inFull,
  rerunHeadline,
  unportableHint,
} from "../../data/verify/verify-report.js";
import { jobsOption } from "../options.js";
import { type Format, formatOption, isForPeople, markdownText, printRows } from "../print.js";
import { write } from "../output.js";
import { progressBar } from "../progress.js";
import { counted } from "../../data/text/words.js";
import { say, visible } from "../say.js";

const MAX_SHOWN = 30;

interface Options {
  readonly trustSource?: boolean;
  readonly showSource?: boolean;
  readonly currentFiles?: boolean;
  readonly jobs?: number;
  readonly format: Format;
}

/** Shows the characters that would hide code from its reader, or reorder it. */
function legible(line: string): string {
  const code = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return visible(line.replaceAll("\t", "  ")).replace(/[\p{Cf}\p{Zl}\p{Zp}]/gu, code);
}

async function showSource({ sources }: Code): Promise<void> {
  if (Object.keys(sources).length === 0) say("the run carries no source: it was made by Wrenchbench's own code");
  for (const [path, text] of Object.entries(sources)) {
    await write(`${[`// ==> ${path} <==`, ...text.split("\n")].map(legible).join("\n")}\n`);
  }
}

async function verify(typed: string, options: Options): Promise<void> {
  const { format, trustSource, currentFiles } = options;
  const workspace = new Workspace();
  const run = await findRun(workspace, typed);
  const then = run.provenance;
  if (options.showSource) return showSource(then.code);

  const loaded = await probeFor(workspace, run, typed, trustSource);
  const stored = storedPoints(run, loaded.probe, workspace.catalog);
  const points = {
    ...stored,
    files: [...stored.files, ...(currentFiles ? filesNow(workspace, run, loaded.probe) : [])],
  };
  const forPeople = isForPeople(format);
  const [executor, bar] = [await localExecutor(loaded, points.length, options.jobs), progressBar(points.length)];
  const keep = forPeople ? MAX_SHOWN : Infinity;
  const outcome = await rerun(run, points, executor, { keep, onProgress: bar.update }).finally(() => {
    bar.stop();
    return executor.close?.();
  });
  if (!outcome.identical) process.exitCode = 1;

  // The verdict is the result, except where stdout is a table for a program.
  const line = format === "markdown" ? markdownText : visible;
  const tell = async (...lines: string[]): Promise<void> =>
    forPeople ? write(`${lines.join("\n")}\n`) : say(lines.join("\n"));
  await tell(line(rerunHeadline(run, outcome)));
  const { names, rows } = differenceTable(run, outcome);
  if (!forPeople) await printRows(rows, names, format);
  else if (rows.length > 0) {
    await write("\n");
    await printRows(rows.map(inFull), names, format);
    const more = [...outcome.counts.values()].reduce((sum, count) => sum + count, -rows.length);
    if (more > 0) say(`${counted(more, "more value")}; --format csv or json prints all`);
  }

  const textOf = (file: CatalogFile): string | undefined => textNow(workspace, file);
  const absent = absentFilesNote(then, { textOf });
  if (absent) await tell(line(absent));
  const origin = workspace.origin(loaded.code);
  const changes = changesSince(then, {
    ...origin,
    // This folder's commit says nothing about source that came with the run.
    revision: trustSource ? then.revision : origin.revision,
    probe: declarationOf(loaded.probe),
    textOf,
  });
  if (changes.length > 0) await tell("", "Changed since it was made:", ...changes.map((change) => `- ${line(change)}`));
  else if (!outcome.identical)
    await tell(
      "",
      "Nothing that it was made with has changed. Either the probe gives different results for the same inputs, or it did not make these rows.",
    );

  const edited = changes.some((change) => /^(catalog|input file): .* has changed$/s.test(change));
  const replaced = Object.keys(then.code.sources).some((key) => then.code.files[key] !== loaded.code.files[key]);
  const advice = [
    edited && !currentFiles && "The rerun took the run's own copies of its files; --current-files takes today's.",
    !outcome.identical && replaced && `The run carries the source that made it. ${trustAdvice(typed)}`,
    !outcome.identical && unportableHint(then),
  ];
  for (const text of advice) if (text) say(`\n${text}`);
}

export default function (command: Command): void {
  command
    .description("compute a run again, and say whether every value is identical; exit 1 if not")
    .argument("<run>", "a saved run, or a run's file, such as one downloaded from a site")
    .option("--show-source", "print the source that the run carries, and run nothing")
    .option("--trust-source", "run the source that the run carries, and not this workspace's probe")
    .option("--current-files", "use ships and other input files as they are now, and not the run's copies")
    .addOption(jobsOption())
    .addOption(formatOption())
    .action(verify);
}

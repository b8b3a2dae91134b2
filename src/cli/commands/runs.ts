import type { Command } from "commander";
import { shortHash } from "../../data/run/hash.js";
import { RunStore, type RunSummary } from "../../data/node/runs/run-store.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { parseProbeId } from "../../data/run/probe-id.js";
import { DamagedRunError } from "../../data/run/run-file.js";
import type { Row } from "../../sim/probe/probe.js";
import { type Format, formatOption, printRows } from "../print.js";
import { say } from "../say.js";

const COLUMNS = ["name", "probe", "rows", "failed", "state", "revision", "created", "digest"];

/** Whether the code that the run's probe imports is as it was. */
async function stateOf({ probe, codeHash }: RunSummary, workspace: Workspace): Promise<string> {
  const { name, methods } = parseProbeId(probe);
  if (!workspace.probeFiles.has(name)) return "probe not here";
  const absent = methods.find((method) => !workspace.methods.has(method));
  if (absent) return `${absent.kind} not here`;
  const now = await workspace.probe(probe).catch(() => undefined);
  return now?.code.hash === codeHash ? "fresh" : "code changed";
}

async function runs({ format }: { format: Format }): Promise<void> {
  const workspace = new Workspace();
  const store = new RunStore(workspace.root);
  const blank = Object.fromEntries(COLUMNS.map((column) => [column, null]));
  const listed = new Map<string, Row>(store.names().map((name) => [name, { ...blank, name }]));
  const summaries = await store.summaries((error, name) => {
    say(error.message);
    listed.set(name, { ...blank, name, state: error instanceof DamagedRunError ? "damaged" : "unreadable" });
  });
  for (const summary of summaries) {
    const { name, rows, failed, revision, created } = summary;
    const [probe, state] = [parseProbeId(summary.probe).name, await stateOf(summary, workspace)];
    const digest = format === "table" ? shortHash(summary.digest) : summary.digest;
    listed.set(name, { name, probe, rows, failed, state, revision, created, digest });
  }
  if (listed.size === 0) say("no runs yet; `sweep … --save NAME` saves one");
  await printRows([...listed.values()], COLUMNS, format);
}

export default function (command: Command): void {
  command.description("list the saved runs").addOption(formatOption()).action(runs);
}

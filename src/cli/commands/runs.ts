import type { Command } from "commander";
import { shortHash } from "../../data/hash.js";
import { RunStore } from "../../data/node/run-store.js";
import { Workspace } from "../../data/node/workspace.js";
import type { Provenance } from "../../data/run/run.js";
import { probeId } from "../../data/probe-id.js";
import { isInputError } from "../../sim/probe/input-error.js";
import type { Row } from "../../sim/probe/probe.js";
import { type Format, formatOption, printRows } from "../print.js";
import { say } from "../say.js";

const COLUMNS = ["name", "probe", "rows", "failed", "state", "revision", "created", "digest"];

/** Whether the probe's own imports are as they were. */
async function stateOf({ probe, code }: Provenance, workspace: Workspace): Promise<string> {
  if (!workspace.probeFiles.has(probe.name)) return "probe not here";
  const absent = probe.methods?.find((method) => !workspace.methods.has(method));
  if (absent) return `${absent.kind} not here`;
  const now = await workspace.probe(probeId(probe)).catch(() => undefined);
  return now?.code.hash === code.hash ? "fresh" : "code changed";
}

async function runs({ format }: { format: Format }): Promise<void> {
  const workspace = new Workspace();
  const store = new RunStore(workspace.root);
  const rows: Row[] = [];
  for (const name of store.names()) {
    try {
      const { provenance, table } = store.open(name);
      const { probe, revision, created, digest } = provenance;
      rows.push({
        name,
        probe: probe.name,
        rows: table.numRows,
        failed: table.numRows - (table.getChild("error")?.nullCount ?? 0),
        state: await stateOf(provenance, workspace),
        revision,
        created,
        digest: format === "table" ? shortHash(digest) : digest,
      });
    } catch (error) {
      if (!isInputError(error)) throw error;
      say(error.message);
      const state = error.message.includes(" is damaged: ") ? "damaged" : "unreadable";
      rows.push({ ...Object.fromEntries(COLUMNS.map((column) => [column, null])), name, state });
    }
  }
  if (rows.length === 0) say("no runs yet; `sweep … --save NAME` stores one");
  await printRows(rows, COLUMNS, format);
}

export default function (command: Command): void {
  command.description("list the saved runs").addOption(formatOption()).action(runs);
}

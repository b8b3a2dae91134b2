import type { Command } from "commander";
import { allChecks } from "../../data/catalog/check.js";
import { type MenuItem, menuItem, scenarioMenu } from "../../data/catalog/scenario-menu.js";
import { type Ledger, resultsOf } from "../../data/ledger/entries.js";
import { readLedger } from "../../data/node/workspace/ledger-store.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { InputError } from "../../sim/probe/input-error.js";
import { findName } from "../../sim/probe/names.js";
import type { Row } from "../../sim/probe/probe.js";
import { type Format, formatOption, printRows } from "../print.js";
import { counted } from "../../data/text/words.js";
import { say } from "../say.js";

function rowOf({ id, name, brief, faults, checks }: MenuItem, ledger: Ledger): Row {
  const results = checks.map(({ slug }) => `${slug}: ${resultsOf(ledger, slug).at(-1)?.result ?? "never"}`);
  return { name, id, stages: faults.length === 0, checks: results.join(", "), brief, faults: faults.join("\n") };
}

async function scenarios(typed: string[], { format }: { format: Format }): Promise<void> {
  const { root, catalog } = new Workspace();
  const checks = allChecks(catalog);
  const menu = scenarioMenu(catalog, checks);
  const named = (name: string): MenuItem =>
    menu.find(({ id }) => findName(name, [id])) ??
    menu.find((item) => findName(name, [item.name])) ??
    menuItem(catalog, name, checks);
  const items = typed.length > 0 ? typed.map(named) : menu;
  const faulty = items.filter(({ faults }) => faults.length > 0);
  const refusal = faulty
    .flatMap(({ name, faults }) => [`${name} can't be staged; it has ${counted(faults.length, "fault")}:`, ...faults])
    .join("\n");
  if (typed.length > 0 && refusal) throw new InputError(refusal);

  const ledger = readLedger(root, say);
  const rows = items.map((item) => rowOf(item, ledger));
  // A terminal gets the columns that fit it; programs get all.
  const columns = ["name", "id", "stages", "checks", ...(format === "table" ? [] : ["brief", "faults"])];
  await printRows(rows, columns, format);
  if (refusal) say(refusal);
  if (format === "table" && typed.length === 1 && items[0].brief) say(`\n${items[0].brief}`);
}

export default function (command: Command): void {
  command
    .description("list the scenarios with their checks, or look for faults in the ones given")
    .argument("[scenario...]", "names or files to validate; a faulty one is refused with all of its faults")
    .addOption(formatOption())
    .action(scenarios);
}

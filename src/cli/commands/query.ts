import type { Command } from "commander";
import { Evidence } from "../../data/node/workspace/evidence.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { InputError } from "../../sim/probe/input-error.js";
import { type Format, formatOption, printRows } from "../print.js";
import { say } from "../say.js";

async function query(sql: string, { format }: { format: Format }): Promise<void> {
  if (sql.trim() === "") throw new InputError('expected SQL, such as "SELECT * FROM yaw_weight LIMIT 5"');
  const { names, rows } = await new Evidence(new Workspace(), say).ask(sql);
  await printRows(rows, names, format);
}

export default function (command: Command): void {
  command
    .description("run DuckDB SQL over the saved runs, the catalog's sweeps and the published figures")
    .argument("<sql>", "each run is a table under its name")
    .addOption(formatOption())
    .action(query);
}

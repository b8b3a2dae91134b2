import type { Command } from "commander";
import { accepts, declarationOf } from "../../data/run/declaration.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { isInputError } from "../../sim/probe/input-error.js";
import type { Quantity } from "../../sim/probe/param.js";
import type { Row } from "../../sim/probe/probe.js";
import { type Format, formatOption, printRows } from "../print.js";
import { say } from "../say.js";

async function list(workspace: Workspace, format: Format): Promise<void> {
  const describe = async (name: string): Promise<Row> => {
    try {
      return { name, doc: (await workspace.probe(name)).probe.doc };
    } catch (error) {
      if (!isInputError(error)) throw error;
      process.exitCode = 1;
      return { name, doc: `does not load: ${error.message}` };
    }
  };
  await printRows(await Promise.all(workspace.probeNames().map(describe)), ["name", "doc"], format);
}

async function show(workspace: Workspace, typed: string, format: Format): Promise<void> {
  const { name: probe, doc, params, columns } = declarationOf((await workspace.probe(typed)).probe);
  const row = (name: string, role: string, { label, unit, doc }: Quantity): Row => ({
    name,
    role,
    default: null,
    unit: unit ?? null,
    accepts: null,
    meaning: doc ? `${label}. ${doc}` : label,
  });
  const rows = [
    ...Object.entries(params).map(([name, p]) => ({
      ...row(name, "parameter", p),
      default: p.default,
      accepts: accepts(p),
    })),
    ...Object.entries(columns).map(([name, column]) => row(name, "column", column)),
  ];
  say(`${probe}: ${doc}`);
  await printRows(rows, ["name", "role", "default", "unit", "accepts", "meaning"], format);
}

export default function (command: Command): void {
  command
    .description("list the probes, or show one probe's parameters and result columns")
    .argument("[name]", "the probe to show")
    .addOption(formatOption())
    .action((name: string | undefined, { format }: { format: Format }) =>
      name === undefined ? list(new Workspace(), format) : show(new Workspace(), name, format),
    );
}

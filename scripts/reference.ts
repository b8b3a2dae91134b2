/** Writes docs/commands.md and docs/probes.md from the declarations. With --check, fails if they are out of date. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import { loadProgram } from "../src/cli/program.js";
import { accepts, type Declaration, declarationOf, type ParamFacts } from "../src/data/run/declaration.js";
import { PACKAGE_ROOT } from "../src/data/node/disk/files.js";
import { Workspace } from "../src/data/node/workspace/workspace.js";
import type { Quantity } from "../src/sim/probe/param.js";
import { shipParams } from "../src/sim/ships/manoeuvre/params.js";

const code = (text: unknown): string => `\`${String(text)}\``;
const meaning = ({ label, doc }: Quantity): string => (doc ? `${label}. ${doc}` : label);

function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length === 0 ? "" : [heads, heads.map(() => "---"), ...rows].map(line).join("\n");
}

function page(title: string, order: number, parts: readonly string[]): string {
  const head = `---\ntitle: ${title}\nsection: Reference\norder: ${order}\ntoc: true\n---\n\n<!-- Written by \`npm run reference\`. -->\n\n# ${title}`;
  return `${[head, ...parts].filter(Boolean).join("\n\n")}\n`;
}

function commandSection(command: Command): string[] {
  const help = command.createHelp();
  const rows = [
    ...command.registeredArguments.map((argument) => [code(argument.name()), help.argumentDescription(argument)]),
    ...command.options.map((option) => [code(option.flags), help.optionDescription(option)]),
  ];
  const summary = command.description().replace(/^./, (first) => first.toUpperCase());
  return [
    `## ${command.name()}`,
    `${summary}.`,
    `    ${help.commandUsage(command)}`,
    table(["Argument", "Meaning"], rows),
  ];
}

function paramTable(params: readonly [string, ParamFacts][]): string {
  const rows = params.map(([name, p]) => [
    code(name),
    p.default === "" ? "" : code(p.default),
    p.unit ?? "",
    accepts(p),
    meaning(p),
  ]);
  return table(["Parameter", "Default", "Unit", "Accepts", "Meaning"], rows);
}

function probeSection(
  { name, doc, params, columns, trace }: Declaration,
  shared: readonly [string, ParamFacts][],
): string[] {
  const isShip = shared.every(([key]) => key in params);
  const own = Object.entries(params).filter(
    (entry) => !isShip || !shared.some((other) => isDeepStrictEqual(entry, other)),
  );
  const rows = Object.entries(columns).map(([key, column]) => [code(key), column.unit ?? "", meaning(column)]);
  return [
    `## ${name}`,
    isShip ? `${doc} It also takes the [ships' parameters](#shared-by-ships).` : doc,
    paramTable(own),
    table(["Column", "Unit", "Meaning"], rows),
    trace ? `Its trace has ${Object.keys(trace).map(code).join(", ")}.` : "",
  ];
}

const workspace = new Workspace(PACKAGE_ROOT);
const probes = await Promise.all(
  workspace.probeNames().map(async (name) => declarationOf((await workspace.probe(name)).probe)),
);
const shared = Object.entries(JSON.parse(JSON.stringify(shipParams)) as Record<string, ParamFacts>);

const pages = {
  "docs/commands.md": page("Commands", 80, [
    "Run each as `npx wrenchbench …`. Results go to stdout, and progress and messages to stderr. `--format json` is an array of flat rows at full precision, with `null` for never. Stores lie under the working directory.",
    "The exit code is 0 for yes, 1 for no (a difference, a failed check or a failed point), and 2 if there is no answer. [Scripts and exit codes](scripting.md) has the details.",
    ...(await loadProgram()).commands.flatMap(commandSection),
  ]),
  "docs/probes.md": page("Probes", 81, [
    "Every row holds its parameters, then these columns, then `error`. Angles are in degrees, and a ship's are clockwise from its starting nose. `wrenchbench probes NAME` prints the same for any probe, yours included. [Sweeps](sweeps.md) has the forms that values take.",
    "## Shared by ships",
    paramTable(shared),
    ...probes.flatMap((probe) => probeSection(probe, shared)),
  ]),
};

for (const [path, text] of Object.entries(pages)) {
  if (!process.argv.includes("--check")) writeFileSync(join(PACKAGE_ROOT, path), text);
  else if (readFileSync(join(PACKAGE_ROOT, path), "utf8") !== text) {
    console.error(`${path} is out of date; run npm run reference`);
    process.exitCode = 1;
  }
}

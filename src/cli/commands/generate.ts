import { type Command, Option } from "commander";
import { quote } from "shlex";
import { generate, type Subject } from "../../data/generate/generate.js";
import { readTemplates, writeGenerated } from "../../data/node/disk/generated-folder.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import type { FileKind } from "../../sim/probe/file-kind.js";
import { InputError } from "../../sim/probe/input-error.js";
import { findName } from "../../sim/probe/names.js";
import { shipKind } from "../../sim/ships/design/ship-file.js";
import { isShip, vehicleKind } from "../../sim/vehicles/file/vehicle-file.js";
import { say } from "../say.js";
import { gridOf } from "../sweep-spec.js";

interface Options {
  readonly lang: string;
  readonly out: string;
  readonly precision: "32" | "64";
  readonly prefix?: string;
}

const subjectKind: FileKind<Subject> = {
  ...vehicleKind,
  noun: "ship or vehicle",
  read: (data, find) =>
    isShip(data) ? { ship: shipKind.read(data, find) } : { vehicle: vehicleKind.read(data, find) },
};

async function run(file: string, words: string[], { lang, out, precision, prefix }: Options): Promise<void> {
  const language = findName(lang.replace("#", "sharp"), ["c", "csharp"] as const);
  if (!language) throw new InputError(`--lang: cannot generate ${JSON.stringify(lang)}; only c and csharp`);
  if (out === "") throw new InputError("--out: expected a folder");
  const subject = new Workspace().catalog.read(subjectKind, file);
  const settings = Object.fromEntries(Object.entries(gridOf(words)).map(([name, value]) => [name, String(value)]));
  const made = generate(
    subject,
    { language, file, settings, prefix, precision: precision === "32" ? 32 : 64 },
    readTemplates(language),
  );
  await writeGenerated(out, made.files);
  say(`wrote ${Object.keys(made.files).length} files to ${out}. ${made.precision}\nnext: make -C ${quote(out)} test`);
}

export default function (command: Command): void {
  command
    .description("write a ship's or a vehicle's allocator as C or C#, with test vectors that prove it")
    .argument("<ship-or-vehicle>", "one in the catalog, such as djinni or hexarotor; or a file")
    .argument("[settings...]", "name=value. A ship: controller, w, scale, rotation, dt. A vehicle: weights, ridge, dt")
    .requiredOption("--lang <language>", "c or csharp")
    .requiredOption("--out <folder>", "a new or empty folder, or one that generate made")
    .addOption(
      new Option("--precision <bits>", "32 is for processors with no doubles, and is refused where it is too coarse")
        .choices(["32", "64"])
        .default("64"),
    )
    .option("--prefix <name>", "what the names in the code start with (default: the ship's or vehicle's name)")
    .action(run);
}

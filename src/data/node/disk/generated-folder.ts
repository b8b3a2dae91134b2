/** The disk's side of `generate`: its templates, and the folder that it writes. */
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../sim/probe/input-error.js";
import type { Generated, GenerateOptions } from "../../generate/generate.js";
import { fileHash, MANIFEST, readManifest } from "../../generate/manifest.js";
import type { Templates } from "../../generate/template.js";
import { PACKAGE_ROOT } from "./files.js";
import { writeWholeFile } from "./whole-file.js";

export function readTemplates(language: GenerateOptions["language"]): Templates {
  const folder = join(PACKAGE_ROOT, "templates/generate", language);
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** The earlier generated files that may go. Anything else that is in the way is refused. */
function replaceable(folder: string, files: Generated["files"]): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file; --out takes a folder`);
  const present = readdirSync(folder);
  if (present.length === 0) return [];
  const textOf = (name: string): string =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.isFile() ? readFileSync(join(folder, name), "utf8") : "";
  const made = readManifest(textOf(MANIFEST));
  if (!made) throw new InputError(`${folder} has files that generate did not make; choose a new or empty folder`);
  const touched = [...new Set([...made.keys(), ...Object.keys(files)])].filter(
    (name) => name !== MANIFEST && existsSync(join(folder, name)),
  );
  // A file that is already the new one was left by a run that was cut short.
  const edited = touched.filter(
    (name) => ![made.get(name), fileHash(files[name] ?? " ")].includes(fileHash(textOf(name))),
  );
  if (edited.length === 0) return touched;
  const [verb, them] = edited.length > 1 ? ["are", "them"] : ["is", "it"];
  throw new InputError(
    `in ${folder}, ${edited.join(", ")} ${verb} not as generate left ${them}; move ${them} away, or choose another folder`,
  );
}

/** Writes to a new or empty folder, or to one that was generated. Files that the user has added or edited are never lost. */
export async function writeGenerated(folder: string, files: Generated["files"]): Promise<void> {
  const earlier = replaceable(folder, files);
  // The manifest marks a new folder before anything else is in it, and an old one's vouches for its files to the end.
  const others = Object.keys(files).filter((name) => name !== MANIFEST);
  for (const name of earlier) if (!Object.hasOwn(files, name)) rmSync(join(folder, name));
  for (const name of earlier.length > 0 ? [...others, MANIFEST] : [MANIFEST, ...others]) {
    await writeWholeFile(join(folder, name), files[name]);
  }
}

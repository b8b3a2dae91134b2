import { hashText } from "./hash.js";
import type { Code } from "./run.js";

type Contents = Pick<Code, "files" | "packages" | "sources">;

function sorted(record: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(record).sort());
}

export function codeFrom(entry: string, { files, packages, sources }: Contents): Code {
  const hashed = { files: sorted(files), packages: sorted(packages) };
  return { hash: hashText(JSON.stringify(hashed)), entry, ...hashed, sources: sorted(sources) };
}

/** Our models' packages, as a run that release 0.1.0 made in an installed workspace lists their files. */
const MISLAID = /^workspace\/\.\.\/(zod|@stdlib|pure-rand|fastest-levenshtein)\//;

/** The code as stored, less any of those files, which are not its author's source. */
export function withoutPackageFiles(code: Code): Code {
  if (!code.entry.startsWith("wrenchbench/") || !Object.keys(code.files).some((key) => MISLAID.test(key))) return code;
  const own = (record: Code["files"]): Code["files"] =>
    Object.fromEntries(Object.entries(record).filter(([key]) => !MISLAID.test(key)));
  return { ...code, files: own(code.files), sources: own(code.sources) };
}

/** The code of a probe together with the user's methods that it runs. */
export function linkedCode(probe: Code, methods: readonly Code[]): Code {
  if (methods.length === 0) return probe;
  const union = (key: keyof Contents): Record<string, string> =>
    Object.fromEntries([probe, ...methods].flatMap((code) => Object.entries(code[key])));
  const contents = { files: union("files"), packages: union("packages"), sources: union("sources") };
  return { ...codeFrom(probe.entry, contents), methods: methods.map(({ entry }) => entry) };
}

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

/** The code of a probe together with the user's methods that it runs. */
export function linkedCode(probe: Code, methods: readonly Code[]): Code {
  if (methods.length === 0) return probe;
  const union = (key: keyof Contents): Record<string, string> =>
    Object.fromEntries([probe, ...methods].flatMap((code) => Object.entries(code[key])));
  const contents = { files: union("files"), packages: union("packages"), sources: union("sources") };
  return { ...codeFrom(probe.entry, contents), methods: methods.map(({ entry }) => entry) };
}

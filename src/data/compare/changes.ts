import type { CatalogFile } from "../catalog/catalog.js";
import { hashText, shortHash } from "../run/hash.js";
import type { Origin, Provenance } from "../run/run.js";

/** One thing that two runs were made with, and that differs. Null is "did not have it". */
export interface Change {
  readonly what: string;
  readonly name: string;
  readonly a: string | null;
  readonly b: string | null;
}

type Facts = Readonly<Record<string, string>>;

/** The facts that `a` and `b` disagree on. */
export function unequal(what: string, a: Facts, b: Facts, show: (value: string) => string = String): Change[] {
  const shown = (facts: Facts, name: string): string | null => (Object.hasOwn(facts, name) ? show(facts[name]) : null);
  return [...new Set([...Object.keys(a), ...Object.keys(b)])]
    .filter((name) => a[name] !== b[name])
    .map((name) => ({ what, name, a: shown(a, name), b: shown(b, name) }));
}

/** A file that was given by its path has that path for a name. */
export function fileNoun({ name, path }: CatalogFile): "input file" | "catalog" {
  return name === path ? "input file" : "catalog";
}

export function originChanges(a: Origin, b: Origin): Change[] {
  return [
    ...unequal("code", a.code.files, b.code.files, shortHash),
    ...unequal("version", { ...a.code.packages, ...a.versions }, { ...b.code.packages, ...b.versions }).filter(
      // A package that only one of them has came or went with some code, which is listed.
      (change) => change.a !== null && change.b !== null,
    ),
    ...unequal("revision", { "": a.revision }, { "": b.revision }),
  ];
}

/** A file that only one of the runs used is no change: the settings say that already. */
export function provenanceChanges(a: Provenance, b: Provenance): Change[] {
  const hash = ({ text }: CatalogFile): string => shortHash(hashText(text.replaceAll("\r\n", "\n")));
  const key = ({ folder, name }: CatalogFile): string => `${folder}/${name}`;
  const others = new Map(b.files.map((file) => [key(file), hash(file)]));
  const files = a.files
    .map((file) => ({ what: fileNoun(file), name: file.path, a: hash(file), b: others.get(key(file)) ?? null }))
    .filter((change) => change.b !== null && change.a !== change.b);
  const probe = unequal("probe", { "": a.probe.name }, { "": b.probe.name });
  return [...probe, ...files, ...originChanges(a, b).filter(({ what }) => probe.length === 0 || what !== "code")];
}

/** The files of a study that shows what a link to the Explore page shows. */
import { readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { dump } from "js-yaml";
import type { CatalogFile } from "../data/catalog/catalog.js";
import { caseRecords, type Exploration, readLink } from "../data/explore/link.js";
import { tokensOf } from "../data/explore/setting-shape.js";
import { checkColumns } from "../data/figure/layout.js";
import { PACKAGE_ROOT } from "../data/node/disk/files.js";
import { findRun } from "../data/node/runs/verify.js";
import { Workspace } from "../data/node/workspace/workspace.js";
import { tableColumns } from "../data/run/declaration.js";
import type { NamedSweep, Settings } from "../data/sweep/spec.js";
import { findName } from "../sim/probe/names.js";
import { linkedSweep, querySheet } from "./open-exploration.js";
import { prepare } from "./sweep-words.js";

type Written = readonly [path: string, text: string];

/** A value as JavaScript that can neither end its cell nor the page's script. */
function source(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/<(?=[/!])/g, "\\u003c");
}

function page(kind: string, values: Readonly<Record<string, string>>): string {
  const text = readFileSync(join(PACKAGE_ROOT, `templates/explored/${kind}.md`), "utf8");
  return text.replace(/__([A-Z]+)__/g, (_, key: string) => values[key]);
}

async function sweepIn(workspace: Workspace, state: Exploration): Promise<NamedSweep> {
  const stored = state.dropped ?? state.run;
  if (stored === undefined) return linkedSweep(workspace, state);
  const { probe, sweep, files } = (await findRun(workspace, stored)).provenance;
  return linkedSweep(workspace, { ...sweep, probe: probe.name, files });
}

/** A file that the workspace lacks joins its catalog, under a name that no other file there has. */
function adopted(file: CatalogFile, study: string, { catalog }: Workspace): { name: string; written?: Written } {
  const others = catalog.files(file.folder);
  const twin = others.find(({ text }) => text === file.text);
  if (twin) return { name: twin.name };
  const { name: stem, ext } = parse(file.path.replaceAll("\\", "/"));
  const plain = stem.replace(/[^\p{L}\p{N}_ -]+/gu, "-");
  const name =
    findName(
      plain,
      others.map((other) => other.name),
    ) === undefined
      ? plain
      : `${study}-${plain}`;
  return {
    name,
    written: [`catalog/${file.folder}/${name}${/^\.\w+$/.test(ext) ? ext.toLowerCase() : ".yaml"}`, file.text],
  };
}

/** The link is checked whole first, so that a faulty one writes nothing. */
export async function studyFiles(name: string, link: string): Promise<Written[]> {
  // The link's own files go into this copy of the catalog.
  const [state, scratch] = [readLink(link), new Workspace()];
  const values = { NAME: name, TABLE: name.replaceAll("-", "_"), FIGURE: source(state.figure ?? {}) };
  if (state.sql !== undefined) {
    checkColumns((await querySheet(scratch, state.sql, false)).columns, state.figure ?? {});
    return [[`experiments/${name}/index.md`, page("query", { ...values, SQL: source(state.sql) })]];
  }
  const { plan } = await prepare(scratch, await sweepIn(scratch, state));
  const { probe, spec } = plan;
  checkColumns(tableColumns(probe, spec.cases !== undefined), state.figure ?? {});
  const workspace = new Workspace();
  const files = new Map(plan.files.map((file) => [file.name, adopted(file, name, workspace)]));
  const renamed = (settings: Settings): Settings =>
    Object.fromEntries(
      Object.entries(settings).map(([key, setting]) => {
        const names = tokensOf(setting).map((token) => files.get(token)?.name ?? token);
        return [key, probe.params[key].type === "file" ? names : setting];
      }),
    );
  const cases = spec.cases && caseRecords(spec.cases.map((one) => ({ ...one, settings: renamed(one.settings) })));
  const sweep = { probe: probe.name, grid: renamed(spec.grid), cases, sampling: spec.sampling };
  const heading = "# The site makes each of these sweeps as it builds, and SQL sees each as a table of its name.\n";
  return [
    [
      `experiments/${name}/sweeps.yaml`,
      heading + dump({ [values.TABLE]: sweep }, { noRefs: true, skipInvalid: true, lineWidth: -1 }),
    ],
    [`experiments/${name}/index.md`, page("sweep", values)],
    ...[...files.values()].flatMap(({ written }) => (written ? [written] : [])),
  ];
}

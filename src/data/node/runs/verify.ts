/** What `verify`, `compare` and `export` need of the disk: a run by any of its names, and the code to make it again. */
import { existsSync, statSync } from "node:fs";
import { InputError, isInputError } from "../../../sim/probe/input-error.js";
import { findName, matchName } from "../../../sim/probe/names.js";
import type { Probe } from "../../../sim/probe/probe.js";
import type { CatalogFile } from "../../catalog/catalog.js";
import { fileNoun } from "../../compare/changes.js";
import type { Traced } from "../../compare/trace-pairs.js";
import { probeId } from "../../run/probe-id.js";
import type { Run } from "../../run/run.js";
import { decodeRun } from "../../run/run-file.js";
import { commandLine } from "../../text/shell.js";
import { tracePoint } from "../../sweep/evaluate.js";
import { sweepKind } from "../../sweep/sweep-file.js";
import { storedPoints } from "../../verify/verify.js";
import { tracedRun } from "../../verify/verify-trace.js";
import { keyOf, type LoadedProbe } from "../bundle/bundle-probe.js";
import { readBytes, readCatalogText } from "../disk/files.js";
import { namedRun } from "./named-runs.js";
import { MAX_RUN_BYTES, type NamedRun, RunStore } from "./run-store.js";
import { loadCarried } from "./verify-source.js";
import type { Workspace } from "../workspace/workspace.js";

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** A saved run, a run's file, or one of the catalog's sweeps, in that order. */
export async function findRun(workspace: Workspace, typed: string): Promise<NamedRun> {
  const store = new RunStore(workspace.root);
  if (findName(typed, store.names()) !== undefined || /\.arrow$/i.test(typed)) return store.open(typed);
  if (/\.(csv|parquet)$/i.test(typed)) {
    throw new InputError(
      `${typed} is not a run, which is an .arrow file; \`compare RUN FILE.csv\` holds a CSV against one`,
    );
  }
  if (isFile(typed)) return { name: typed, ...decodeRun(typed, readBytes(typed, MAX_RUN_BYTES)) };
  const name = matchName("run", typed, [...store.names(), ...workspace.catalog.names(sweepKind)]);
  return { name, ...(await namedRun(workspace, name)) };
}

/** How to read, and then run, the source in a run's file. `typed` is the run as the user named it. */
export function trustAdvice(typed: string): string {
  return `Read it with \`${commandLine("verify", typed, "--show-source")}\`; if you trust it, add --trust-source.`;
}

/** The probe and the methods that are here under the run's names; or, for a user who trusts it, the source that it carries. */
export async function probeFor(workspace: Workspace, run: Run, typed: string, trust?: boolean): Promise<LoadedProbe> {
  const { code, probe, versions } = run.provenance;
  const [file, isCarried] = [workspace.probeFiles.get(probe.name), Object.hasOwn(code.sources, code.entry)];
  if (trust) {
    // One of our probes may have moved since the run was made.
    const entry = isCarried || file === undefined ? code.entry : keyOf(workspace.root, file);
    return loadCarried(workspace.root, { ...code, entry }, probe.methods);
  }
  const absent = file ? probe.methods?.find((method) => !workspace.methods.has(method)) : { ...probe, kind: "probe" };
  if (!absent) return workspace.probe(probeId(probe));
  const advice =
    file || isCarried
      ? `The run carries its source, which would run with all of your rights.\n${trustAdvice(typed)}`
      : `The run was made with Wrenchbench ${versions.wrenchbench}; install that.`;
  throw new InputError(`the ${absent.kind} ${JSON.stringify(absent.name)} is not here. ${advice}`);
}

/** What one of a run's files says today, or undefined if it is not here. */
export function textNow({ catalog }: Workspace, file: CatalogFile): string | undefined {
  if (fileNoun(file) === "catalog") {
    return catalog.files(file.folder).find(({ name }) => name === file.name)?.text;
  }
  try {
    return isFile(file.path) ? readCatalogText(file.path) : undefined;
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/** The run's files as they are today, with those that they have come to name. One that is not here keeps its copy. */
export function filesNow(workspace: Workspace, run: Run, { params }: Probe): CatalogFile[] {
  const here = run.provenance.files.flatMap((file) => {
    const text = textNow(workspace, file);
    return text === undefined ? [] : [{ ...file, text }];
  });
  const named = Object.values(params).flatMap((param) =>
    param.type === "file"
      ? here
          .filter(({ folder }) => folder === param.kind.folder)
          .flatMap(({ name }) => [...workspace.catalog.uses(param.kind, name)])
      : [],
  );
  return [...here, ...named];
}

export async function tracesOf(workspace: Workspace, run: NamedRun, typed: string, trust?: boolean): Promise<Traced> {
  const { probe } = await probeFor(workspace, run, typed, trust);
  const points = storedPoints(run, probe, workspace.catalog);
  return tracedRun(run.name, run, (index) => tracePoint(probe, points.at(index), points.files));
}

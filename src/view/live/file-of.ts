import type { FileKind } from "../../sim/probe/file-kind.js";
import { matchName } from "../../sim/probe/names.js";
import { catalog, offeredFiles, restored } from "./catalog.js";
import { loadProbe } from "./probes.js";

export interface ParamFile<T> {
  readonly name: string;
  /** Where it came from, with its extension. */
  readonly path: string;
  readonly text: string;
  /** What the probe is handed. It is the same object until a file is dropped. */
  readonly value: T;
}

async function kindOf(probeName: string, paramName: string): Promise<FileKind<unknown>> {
  const [{ params }] = await Promise.all([loadProbe(probeName), restored]);
  const param = params[matchName("parameter", paramName, Object.keys(params))];
  if (param.type !== "file") throw new Error(`the parameter ${paramName} of ${probeName} does not name a file`);
  return param.kind;
}

/** Every value that a probe's file parameter can take here: the site's files, and those that the reader has dropped. */
export async function fileNames(probeName: string, paramName: string): Promise<string[]> {
  return offeredFiles(await kindOf(probeName, paramName));
}

/**
 * The file that a value of a probe's file parameter names, whether it is the site's or one that the reader dropped.
 *
 * @example const { text } = await fileOf("hold", "ship", settings.ship);
 */
export async function fileOf<T = unknown>(probeName: string, paramName: string, name: string): Promise<ParamFile<T>> {
  const kind = await kindOf(probeName, paramName);
  return { ...catalog.file(kind, name), value: catalog.read(kind, name) as T };
}

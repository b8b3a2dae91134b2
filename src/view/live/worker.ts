import { expose } from "comlink";
import type { CatalogFile } from "../../data/catalog/catalog.js";
import { evaluate, type Task, tracePoint } from "../../data/sweep/evaluate.js";
import type { Point } from "../../data/sweep/plan.js";
import { loadMethods } from "./methods.js";
import { loadLinked } from "./probes.js";

const service = {
  async evaluate(name: string, task: Task): Promise<{ bytes: Uint8Array; ms: number }> {
    const probe = await loadLinked(name);
    const started = performance.now();
    return { bytes: evaluate(probe, task), ms: performance.now() - started };
  },
  trace: async (probe: string, point: Point, files: readonly CatalogFile[]): Promise<ReturnType<typeof tracePoint>> =>
    tracePoint(await loadLinked(probe), point, files),
  /** Calls one of the functions that a module offers to `inWorker`. It may name the user's own methods. */
  async call(url: string, name: string, values: unknown[]): Promise<unknown> {
    // The bundler may have renamed the module's export, so it is known by its address.
    const offered = Object.values<Record<string, unknown> | undefined>(await import(url)).find(
      (value) => value?.url === url,
    );
    const job = offered?.[name];
    if (typeof job !== "function") throw new Error(`the module offers no function named ${name}`);
    await loadMethods();
    return job(...values);
  },
};

export type Service = typeof service;

expose(service);

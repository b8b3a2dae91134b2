import { type LiveOptions, work } from "./work.js";
import { onWorker } from "./workers.js";

/** A module's functions, each of which now gives a promise. */
export type Jobs<T> = {
  readonly [K in Exclude<keyof T, "url">]: T[K] extends (...values: infer A) => infer R
    ? (...values: A) => Promise<Awaited<R>>
    : never;
};

export interface WorkerOptions extends LiveOptions {
  /** What the progress panel calls the work. "Working" by default. */
  readonly label?: string;
}

/**
 * Runs a module's functions on the page's workers. Their arguments and results are copied, so they must be plain data.
 * Import the module with `import()`, as here, so that it is bundled apart from code that needs the page.
 *
 * @example
 * // jobs.ts
 * export default { url: import.meta.url, fit };
 * // a cell, or another module
 * const line = await inWorker(import("./jobs.js"), { invalidation }).fit(points);
 */
export function inWorker<T extends { readonly url: string }>(
  module: Promise<{ default: T }>,
  { label = "Working", ...options }: WorkerOptions = {},
): Jobs<T> {
  const call = async (name: string, values: unknown[], signal: AbortSignal): Promise<unknown> => {
    const url = (await module).default?.url;
    if (!url) throw new Error("inWorker needs a module with: export default { url: import.meta.url, …functions }");
    return onWorker((service) => service.call(url, name, values), signal, url);
  };
  const job =
    (name: string) =>
    (...values: unknown[]): Promise<unknown> =>
      work(label, (signal) => call(name, values, signal), options);
  // With a `then`, it would be taken for a promise.
  return new Proxy({} as Jobs<T>, {
    get: (_, name) => (typeof name === "string" && name !== "then" ? job(name) : undefined),
  });
}

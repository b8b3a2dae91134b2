import { methodId } from "../data/run/probe-id.js";
import type { Method } from "../sim/probe/method.js";
import { STOCK_METHODS } from "../sim/stock-methods.js";

/** The source of a function that fetches a module. It keeps the module, since each `import()` waits for the page to paint. */
export function loaderSource(specifier: string): string {
  return `((loaded) => async () => (loaded ??= await import(${JSON.stringify(specifier)})))()`;
}

/** The source of `wrenchbench:methods`: what each method says of itself, and a way to fetch each of the user's `own`. */
export function methodsModule(own: readonly Method[]): string {
  const entries = [...STOCK_METHODS, ...own].map((method: Method) => {
    const { kind, name, label, doc, params } = method;
    const facts = JSON.stringify({ kind, name, label, doc, params, own: own.includes(method) });
    const load = loaderSource(`wrenchbench:method-${methodId(method)}`);
    return `{ facts: ${facts}, load: ${own.includes(method) ? load : "undefined"} }`;
  });
  return `export default [${entries.join()}];`;
}

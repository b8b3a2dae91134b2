/** Imports bundled probes and methods, and links them. */
import { InputError, messageOf } from "../../../sim/probe/input-error.js";
import { definerOf, type Method, type MethodName } from "../../../sim/probe/method.js";
import type { Probe } from "../../../sim/probe/probe.js";
import { methodOf } from "../../run/probe-id.js";
import { linkedCode } from "../../run/code.js";
import type { Code } from "../../run/run.js";

export interface Bundle {
  /** Names it in messages. */
  readonly label: string;
  /** What `import` takes, on any thread. */
  readonly url: string;
  readonly code: Code;
}

export interface LoadedProbe extends Omit<Bundle, "label"> {
  readonly probe: Probe;
}

export interface LoadedMethod extends Bundle {
  readonly method: Method;
}

export function dataUrl(source: Uint8Array | string): string {
  return `data:text/javascript;base64,${Buffer.from(source).toString("base64")}`;
}

async function importBundle<T>({ label, url }: Bundle): Promise<T> {
  return import(url).catch((error: unknown) => {
    throw new InputError(`${label}: ${messageOf(error)}`);
  }) as Promise<T>;
}

export async function importProbe(bundle: Bundle): Promise<LoadedProbe> {
  const module = await importBundle<{ default?: Probe }>(bundle);
  if (typeof module.default?.run !== "function") {
    throw new InputError(`${bundle.label}: expected a probe as its default export: export default defineProbe({ … })`);
  }
  return { probe: module.default, code: bundle.code, url: bundle.url };
}

export async function importMethod(bundle: Bundle): Promise<LoadedMethod> {
  const { label, code } = bundle;
  const { kind, name } = methodOf(code.entry) as MethodName;
  const { default: method } = await importBundle<{ default?: Method }>(bundle);
  if (method?.kind !== kind) {
    throw new InputError(
      `${label}: expected a ${kind} as its default export: export default ${definerOf(kind)}({ … })`,
    );
  }
  if (method.name === name) return { ...bundle, method };
  throw new InputError(`${label}: the ${kind} is named "${method.name}"; expected "${name}", as its file is`);
}

/** The probe with `methods`, as one module that any thread can import. `uses` is as for `link`. */
export async function linkProbe(
  loaded: LoadedProbe,
  methods: readonly LoadedMethod[],
  uses: readonly MethodName[],
): Promise<LoadedProbe> {
  if (methods.length === 0) return loaded;
  const code = linkedCode(
    loaded.code,
    methods.map((method) => method.code),
  );
  const url = dataUrl(`import probe, { link } from ${JSON.stringify(loaded.url)};
    ${methods.map((method, i) => `import method${i} from ${JSON.stringify(method.url)};`).join("\n")}
    export default link(probe, [${methods.map((_, i) => `method${i}`).join()}], ${JSON.stringify(uses)});`);
  const { default: probe } = await importBundle<{ default: Probe }>({ label: loaded.probe.name, url, code });
  return { probe, code, url };
}

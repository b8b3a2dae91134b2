/** Runs a user's WebAssembly module. It gets maths functions with the same bits everywhere, and nothing else. */
import { InputError, messageOf } from "../probe/input-error.js";
import { atan2, cos, exp, hypot, ln, pow, sin } from "./math/portable.js";

const PAGE_BYTES = 65_536;

const MATHS: Readonly<Record<string, (x: number, y: number) => number>> = {
  sin,
  cos,
  atan2,
  exp,
  log: ln,
  pow,
  hypot: (x, y) => hypot(x, y),
  sqrt: Math.sqrt,
  fabs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  fmod: (x, y) => x % y,
  // C's ignore a NaN.
  fmin: (x, y) => (x < y || Number.isNaN(y) ? x : y),
  fmax: (x, y) => (x > y || Number.isNaN(y) ? x : y),
};

/** Under C's names: `sin` for doubles, and `sinf` for floats. */
const IMPORTS = Object.fromEntries(
  Object.entries(MATHS).flatMap(([name, maths]) => [name, `${name}f`].map((spelling) => [spelling, maths])),
);

export interface WasmInstance {
  /** The module's function. */
  readonly call: (...args: number[]) => number | undefined;
  /** At least `length` doubles of the module's memory that its own code does not use. Ask again after each call. */
  doubles(length: number): Float64Array;
}

function compile(bytes: Uint8Array): WebAssembly.Module {
  try {
    return new WebAssembly.Module(new Uint8Array(bytes));
  } catch (error) {
    throw new InputError(`expected a WebAssembly module (${messageOf(error)})`);
  }
}

function instantiate(module: WebAssembly.Module, name: string): WasmInstance {
  const { exports } = new WebAssembly.Instance(module, { env: IMPORTS });
  // A library's static constructors, where its linker has left them for the host to run.
  (exports._initialize as (() => void) | undefined)?.();
  const memory = exports.memory as WebAssembly.Memory;
  let [start, reserved, view] = [0, 0, new Float64Array(memory.buffer, 0, 0)];
  return {
    call: exports[name] as WasmInstance["call"],
    doubles(length): Float64Array {
      if (length > reserved) {
        const pages = Math.ceil((8 * length) / PAGE_BYTES);
        [start, reserved] = [memory.grow(pages) * PAGE_BYTES, (pages * PAGE_BYTES) / 8];
      }
      // Growing the memory, which the module may do too, detaches every view of it.
      if (view.buffer !== memory.buffer) view = new Float64Array(memory.buffer, start, reserved);
      return view;
    },
  };
}

export function exportsFunction(bytes: Uint8Array, name: string): boolean {
  return WebAssembly.Module.exports(compile(bytes)).some((item) => item.kind === "function" && item.name === name);
}

/** Checks a module whose function `name` takes `arity` arguments. Gives a function that makes a fresh instance of it. */
export function loadWasm(bytes: Uint8Array, name: string, arity: number): () => WasmInstance {
  const module = compile(bytes);
  const unknown = WebAssembly.Module.imports(module)
    .filter((needed) => needed.module !== "env" || !Object.hasOwn(IMPORTS, needed.name))
    .map((needed) => needed.name);
  if (unknown.length > 0) {
    throw new InputError(
      `the module calls ${unknown.join(", ")}, which it does not define; only ${Object.keys(MATHS).join(", ")} are supplied`,
    );
  }
  const exported = WebAssembly.Module.exports(module).map((item) => `${item.kind} ${item.name}`);
  if (!exported.includes("memory memory")) throw new InputError('the module must export its memory, as "memory"');
  if (!exported.includes(`function ${name}`)) {
    throw new InputError(`the module exports no function "${name}"; define it, and link with -Wl,--export-all`);
  }
  const taken = instantiate(module, name).call.length;
  if (taken !== arity) throw new InputError(`the module's "${name}" takes ${taken} arguments; expected ${arity}`);
  return () => instantiate(module, name);
}

/** The values of a form of controls: which parameters it has now, and what a change makes of them. */
import { probeId } from "../../data/run/probe-id.js";
import { ownerOf, planSweep } from "../../data/sweep/plan.js";
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import type { Param, Scalar } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import { catalog } from "../live/catalog.js";
import { ownMethods } from "../live/methods.js";
import { loadProbe } from "../live/probes.js";
import type { ControlOptions } from "./param-input.js";

export type State = Record<string, Scalar>;
export type Wanted = readonly string[] | Readonly<Record<string, Scalar | ControlOptions>>;

export interface ControlState {
  /** How the page wants each parameter shown, in its order. */
  readonly options: ReadonlyMap<string, ControlOptions>;
  param(state: State, name: string): Param;
  /** A parameter's value until the reader changes it. */
  opening(state: State, name: string): Scalar;
  /** The state after a change, in the probe's own spelling. Throws if the probe refuses it. */
  after(state: State, changes: State): State;
}

/** The probe as it is with each of the user's controllers that has parameters of its own. */
async function variantsOf(plain: Probe, kind: string | undefined): Promise<Map<Scalar, Probe>> {
  const variants = new Map<Scalar, Probe>();
  const own = ownMethods.filter((method) => method.kind === kind && Object.keys(method.params ?? {}).length > 0);
  // One that fails to load is reported when it is flown.
  const load = async (method: (typeof own)[number]): Promise<Probe> =>
    loadProbe(probeId({ name: plain.name, methods: [method] }));
  for (const [i, loaded] of (await Promise.allSettled(own.map(load))).entries())
    if (loaded.status === "fulfilled") variants.set(own[i].name, loaded.value);
  return variants;
}

export async function controlState(probeName: string, wanted: Wanted): Promise<ControlState> {
  const plain = await loadProbe(probeName);
  const kindOf = (name: string): string | undefined => (plain.params[name] as { method?: string }).method;
  const chooser = Object.keys(plain.params).find((name) => ["controller", "autopilot"].includes(kindOf(name) ?? ""));
  const variants = chooser === undefined ? new Map<Scalar, Probe>() : await variantsOf(plain, kindOf(chooser));
  const known = [...new Set([plain, ...variants.values()].flatMap(({ params }) => Object.keys(params)))];
  const entries = Array.isArray(wanted) ? wanted.map((name: string) => [name, {}] as const) : Object.entries(wanted);
  const options = new Map<string, ControlOptions>(
    entries.map(([name, given]) => [
      matchName("parameter", name, known),
      typeof given === "object" ? given : { value: given },
    ]),
  );
  const listed = [...options.keys()];
  const choosesController = chooser !== undefined && options.has(chooser);

  /** A form with no choice of controller is for whichever one declares its parameters. */
  const probeAt = (state: State): Probe =>
    (choosesController
      ? variants.get(state[chooser])
      : [plain, ...variants.values()].find(({ params }) => listed.every((name) => name in params))) ?? plain;
  const param = (state: State, name: string): Param => probeAt(state).params[name];
  const opening = (state: State, name: string): Scalar => options.get(name)?.value ?? param(state, name).default;

  function namesAt(state: State): string[] {
    if (!choosesController) return listed;
    const own = Object.keys(probeAt(state).params).filter((name) => !(name in plain.params));
    return listed
      .filter((name) => name in plain.params)
      .flatMap((name) => (name === chooser ? [name, ...own] : [name]));
  }

  function checked(probe: Probe, values: State): State {
    const grid = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, [value]]));
    const point = planSweep(probe, { grid }, catalog).at(0);
    for (const name of Object.keys(values)) {
      const reason = options.get(name)?.refuse?.(point[name]);
      if (reason) throw new InputError(`${name}: ${reason}, not ${point[name]}`);
    }
    return Object.fromEntries(Object.keys(values).map((name) => [name, point[name]]));
  }

  function after(state: State, changes: State): State {
    const next = { ...state, ...changes };
    if (choosesController) Object.assign(next, checked(plain, { [chooser]: next[chooser] ?? opening({}, chooser) }));
    const valueOf = (name: string): Scalar => {
      if (name in changes) return next[name];
      // What belonged to a file or a controller that has gone starts afresh.
      if ((ownerOf(param(next, name)) ?? "") in changes) return param(next, name).default;
      return name in state && (name in plain.params || probeAt(state) === probeAt(next))
        ? state[name]
        : opening(next, name);
    };
    const values = Object.fromEntries(namesAt(next).map((name) => [name, valueOf(name)]));
    return Object.fromEntries(
      Object.entries(checked(probeAt(next), { ...values, ...changes })).filter(([name]) => name in values),
    );
  }

  return { options, param, opening, after };
}

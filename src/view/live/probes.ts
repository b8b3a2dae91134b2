import probes from "wrenchbench:probes";
import { parseProbeId } from "../../data/run/probe-id.js";
import { link } from "../../library/parts/declared.js";
import { offering } from "../../sim/probe/link.js";
import { matchName } from "../../sim/probe/names.js";
import type { Probe } from "../../sim/probe/probe.js";
import { loadMethod, ownMethods } from "./methods.js";

export const probeNames: readonly string[] = [...probes.keys()];

/** Fetches a probe's code, and that of the user's methods that its `probeId` names. A page fetches only what it uses. */
export async function loadLinked(id: string): Promise<Probe> {
  const { name, methods } = parseProbeId(id);
  const load = probes.get(matchName("probe", name, probeNames)) as () => Promise<{ default: Probe }>;
  const [{ default: probe }, loaded] = await Promise.all([load(), Promise.all(methods.map(loadMethod))]);
  return link(probe, loaded, methods);
}

/** A probe as its controls show it, with every solver and controller on offer. To run it, see `probeFor`. */
export async function loadProbe(name: string): Promise<Probe> {
  return offering(await loadLinked(name), ownMethods);
}

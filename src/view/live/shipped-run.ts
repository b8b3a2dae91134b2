import { facts, urls } from "wrenchbench:site";
import { type LiveRun, liveRun } from "../../data/run/live-run.js";
import type { Run } from "../../data/run/run.js";
import { decodeRun } from "../../data/run/run-file.js";
import type { ShippedRun } from "../../data/site-facts.js";

const fetched = new Map<ShippedRun, Promise<Run>>();

/** One of `facts.runs`, checked against its digest. */
export function fetchRun(shipped: ShippedRun): Promise<Run> {
  const load = async (): Promise<Run> => {
    const response = await fetch(urls.runs[facts.runs.indexOf(shipped)]);
    if (!response.ok) throw new Error(`the run ${shipped.name} is missing from the site (${response.status})`);
    return decodeRun(shipped.name, new Uint8Array(await response.arrayBuffer()));
  };
  if (!fetched.has(shipped)) fetched.set(shipped, load());
  return fetched.get(shipped) as Promise<Run>;
}

/** A run that `sweep --save` stored, by its name. */
export async function savedRun(name: string): Promise<LiveRun> {
  const shipped = facts.runs.find((run) => run.saved && run.name === name);
  if (!shipped) throw new Error(`the site carries no saved run named ${JSON.stringify(name)}`);
  return liveRun(name, await fetchRun(shipped));
}

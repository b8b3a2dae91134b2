import { facts, urls } from "wrenchbench:site";
import { type LiveRun, liveRun } from "../../data/run/live-run.js";
import type { Run } from "../../data/run/run.js";
import { decodeRun } from "../../data/run/run-file.js";
import type { ShippedRun } from "../../data/catalog/site-facts.js";
import { busyUntil } from "./busy.js";
import { fetchBytes, FetchError } from "./fetch-bytes.js";
import { offerRestart } from "./progress.js";
import { type LiveOptions, signalOf } from "./work.js";

const fetched = new Map<ShippedRun, Promise<Run>>();

/** One of `facts.runs`, checked against its digest. */
export function fetchRun(shipped: ShippedRun): Promise<Run> {
  if (!fetched.has(shipped)) {
    const bytes = fetchBytes(urls.runs[facts.runs.indexOf(shipped)], `the run ${shipped.name}`);
    fetched.set(shipped, busyUntil(bytes.then((file) => decodeRun(shipped.name, file))));
    // A failure is not kept, so the next call tries again.
    bytes.catch(() => fetched.delete(shipped));
  }
  return fetched.get(shipped) as Promise<Run>;
}

/** As `fetchRun`, for a cell, which has no button of its own: if the fetch fails, the reader is offered another try. */
export async function fetchRunForCell(shipped: ShippedRun, { invalidation }: LiveOptions = {}): Promise<Run> {
  const unwanted = signalOf(invalidation);
  for (;;) {
    try {
      return await fetchRun(shipped);
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      await offerRestart(error.message, unwanted);
    }
  }
}

/** A run that `sweep --save` stored, by its name. */
export async function savedRun(name: string): Promise<LiveRun> {
  const shipped = facts.runs.find((run) => run.saved && run.name === name);
  if (!shipped) throw new Error(`the site carries no saved run named ${JSON.stringify(name)}`);
  return liveRun(name, await fetchRunForCell(shipped));
}

/** All of a page's long work goes through here, so that all of it shows its progress and can be cancelled. */
import { busyUntil } from "./busy.js";
import { offerRestart, type Progress, showProgress } from "./progress.js";
import "./stale.js";

export interface LiveOptions {
  /** The cell's own `invalidation`. When it settles, the work is no longer wanted and is stopped. */
  readonly invalidation?: Promise<unknown>;
}

export function signalOf(invalidation?: Promise<unknown>): AbortSignal {
  const controller = new AbortController();
  void invalidation?.then(() => controller.abort());
  return controller.signal;
}

/**
 * Runs a job, which must stop when its signal aborts. If the reader cancels a cell's job, the cell waits, with its
 * old output dimmed, until they run it again or change a control. A job that belongs to no cell is rejected.
 */
export async function work<T>(
  label: string,
  job: (signal: AbortSignal, onProgress: Progress["update"]) => Promise<T>,
  { invalidation }: LiveOptions = {},
): Promise<T> {
  const unwanted = signalOf(invalidation);
  for (;;) {
    const cancel = new AbortController();
    const progress = showProgress(label, () => cancel.abort(new Error("Cancelled.")));
    try {
      return await busyUntil(job(AbortSignal.any([unwanted, cancel.signal]), progress.update));
    } catch (error) {
      if (!cancel.signal.aborted || unwanted.aborted) throw error;
    } finally {
      progress.stop();
    }
    if (!invalidation) throw cancel.signal.reason;
    await offerRestart("Cancelled.", unwanted);
  }
}

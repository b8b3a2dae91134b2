/** The cockpit, for pages. Its code is fetched only by a page that calls one of these. */
import type { LiveRun } from "../../data/run/live-run.js";
import type { View } from "../kit/dom.js";

export interface CockpitOptions {
  /** The cell's own `invalidation`, which stops the flight's clock and lets go of the keys. */
  readonly invalidation: Promise<unknown>;
}

/** The parts of a page to fly on: the `flight` itself, its scenario's `checks`, a `menu` of scenarios, and all the `controls`. */
export async function cockpit({
  invalidation,
}: CockpitOptions): Promise<Record<"flight" | "checks" | "menu" | "controls", HTMLElement>> {
  return (await import("./fly-page.js")).flyPage(invalidation);
}

/** A blind trial between two settings. Its value is null until the trial is over, and then a run of `blind-trial`. */
export async function blindTrial({ invalidation }: CockpitOptions): Promise<View<LiveRun | null>> {
  return (await import("./trial/trial-page.js")).trialPage(invalidation);
}

/** The sweeps and replays that the page's controls ask for. */
import type { LiveRun, Row } from "wrenchbench/findings";
import { errorBox, flight, type LiveOptions, replay, sweep } from "wrenchbench/page";

type Settings = NonNullable<Parameters<typeof sweep>[1]>;
type Spec = LiveRun["provenance"]["sweep"];

/** The weights of the map's first picture. */
const ROUGH_WEIGHTS = [1, 3, 20];

const stockSweeps = new Map<string, Spec>();

/** The grid and cases of one of the page's sweeps, as sweeps.yaml has them. */
export async function stockSweep(name: string): Promise<Spec> {
  const spec = stockSweeps.get(name) ?? (await sweep(name)).provenance.sweep;
  stockSweeps.set(name, spec);
  return spec;
}

/** Gives `value` once the next frame has been painted, so that lesser work does not hold up a figure. */
export function afterPaint<T>(value: T): Promise<T> {
  // A hidden tab paints no frames, and must not wait for one.
  if (document.hidden) return Promise.resolve(value);
  // The browser still has the frame's pixels to fill in when its script ends, so this waits for the one after.
  return new Promise((resolve) =>
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve, 0, value))),
  );
}

/**
 * The fleet's strafes. `pictures` gives a few weights first, and the whole run starts once those are on the screen.
 * The run that the site carries, whose settings are `stock`, needs no such wait.
 */
export function flyFleet(
  settings: Settings,
  stock: Settings,
  options: LiveOptions,
): { whole: Promise<LiveRun>; pictures: AsyncGenerator<{ run: LiveRun; isRough: boolean }> } {
  const isStock = Object.entries(settings).every(([name, setting]) => String(setting) === String(stock[name]));
  const rough = isStock ? undefined : sweep("yaw_fleet", { ...settings, w: ROUGH_WEIGHTS }, options);
  const whole = Promise.resolve(rough?.then(afterPaint)).then(() => sweep("yaw_fleet", settings, options));
  async function* pictures(): AsyncGenerator<{ run: LiveRun; isRough: boolean }> {
    if (rough) yield { run: await rough, isRough: true };
    yield { run: await whole, isRough: false };
  }
  return { whole, pictures: pictures() };
}

/** How long a sweep flies its turns, in seconds. */
export function turnSeconds({ cases = [] }: Spec): number {
  return Number(cases.find(({ settings }) => settings.until === "aligned")?.settings.seconds);
}

/** As `sweep`, with each turn flown for at most `seconds`. */
export function sweepTurning(
  name: string,
  settings: Settings,
  seconds: number,
  options: LiveOptions,
): Promise<LiveRun> {
  return sweep(name, settings, { ...options, eachCase: (one): Settings => (one.settings.until ? { seconds } : {}) });
}

/** Replays rows of the `hold` probe side by side, each under its title. */
export async function replayRows(
  titled: readonly (readonly [title: string, row: Row])[],
  options: LiveOptions,
): Promise<HTMLElement> {
  const flown = titled.filter(([, { error }]) => error === null);
  if (flown.length === 0) return errorBox(`There is no flight to replay: ${titled[0][1].error}`);
  const panels = flown.map(async ([title, row]) => ({ title, ships: [await flight("hold", row, options)] }));
  return replay(await Promise.all(panels), options);
}

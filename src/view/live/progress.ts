/** The panel at the foot of the window: a line for each job under way, and one button that cancels them all. */
import { button, html } from "../kit/dom.js";

/** Work that is over sooner than this shows nothing. */
const QUIET_MS = 400;

const [cancels, restarts] = [new Set<() => void>(), new Set<() => void>()];
const callAll = (callbacks: Set<() => void>) => (): void => [...callbacks].forEach((callback) => callback());
const lines = html`<div role="status"></div>`;
const running = html`<div>${lines}${button("Cancel", callAll(cancels))}</div>`;
const reason = html`<span role="status"></span>`;
const stopped = html`<div>${reason}${button("Run again", callAll(restarts))}</div>`;
const panel = html`<div class="wb-progress">${running}${stopped}</div>`;

function refresh(): void {
  running.hidden = lines.childElementCount === 0;
  stopped.hidden = restarts.size === 0;
  if (!panel.isConnected) document.body.append(panel);
}

export interface Progress {
  update(rowsDone: number, rows: number): void;
  stop(): void;
}

/** Adds a job's line, with the time left once that is known. */
export function showProgress(label: string, cancel: () => void): Progress {
  const started = performance.now();
  const [bar, text] = [
    html<HTMLProgressElement>`<progress aria-label=${label}></progress>`,
    html`<span>${label}</span>`,
  ];
  const line = html`<div>${bar}${text}</div>`;
  const timer = setTimeout(() => {
    lines.append(line);
    refresh();
  }, QUIET_MS);
  cancels.add(cancel);
  return {
    update(rowsDone, rows): void {
      const secondsLeft = (((performance.now() - started) / 1000) * (rows - rowsDone)) / rowsDone;
      bar.value = rowsDone / rows;
      text.textContent = `${label}: ${rowsDone.toLocaleString("en")} of ${rows.toLocaleString("en")} rows, ${Math.ceil(secondsLeft)} s left`;
    },
    stop(): void {
      clearTimeout(timer);
      cancels.delete(cancel);
      line.remove();
      refresh();
    },
  };
}

/** Says why work has stopped. Resolves when the reader asks for it again, and rejects if `unwanted` aborts first. */
export async function offerRestart(why: string, unwanted: AbortSignal): Promise<void> {
  unwanted.throwIfAborted();
  reason.textContent = `${why} Whatever is dimmed is out of date.`;
  await new Promise<void>((resolve) => {
    const restart = (): void => {
      restarts.delete(restart);
      refresh();
      resolve();
    };
    restarts.add(restart);
    unwanted.addEventListener("abort", restart);
    refresh();
  });
  unwanted.throwIfAborted();
}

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
  let [rowsDone, rows] = [0, 0];
  let line: HTMLElement | undefined;
  function draw(): void {
    const secondsLeft = Math.ceil((((performance.now() - started) / 1000) * (rows - rowsDone)) / rowsDone);
    const count = `: ${rowsDone.toLocaleString("en")} of ${rows.toLocaleString("en")} rows, ${secondsLeft} s left`;
    const bar = html<HTMLProgressElement>`<progress aria-label=${label}></progress>`;
    if (rowsDone > 0) bar.value = rowsDone / rows;
    line?.replaceChildren(bar, html`<span>${label}${rowsDone > 0 ? count : ""}</span>`);
  }
  const timer = setTimeout(() => {
    line = lines.appendChild(html`<div></div>`);
    draw();
    refresh();
  }, QUIET_MS);
  cancels.add(cancel);
  return {
    update(...progress): void {
      [rowsDone, rows] = progress;
      if (line) draw();
    },
    stop(): void {
      clearTimeout(timer);
      cancels.delete(cancel);
      if (!line) return;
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

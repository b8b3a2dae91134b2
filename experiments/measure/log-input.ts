import { wrap } from "comlink";
import { urls } from "wrenchbench:site";
import example from "../../examples/fighter-log.csv";
import { TABLE_LIMITS } from "../../src/data/read/table.js";
import { METHOD } from "../../src/sim/core/measure/measure.js";
import { announce, button, download, html, type View } from "../../src/view/kit/dom.js";
import { fileDrop } from "../../src/view/kit/file-drop.js";
import type { Service } from "../../src/view/live/worker.js";
import type { Report, Reporter } from "../../src/view/live/log-report.js";

const EXAMPLE = "fighter-log.csv";

/** A log that a worker of its own holds. */
export interface OpenLog {
  readonly name: string;
  readonly isExample: boolean;
  report(...method: Parameters<Reporter>): Promise<Report>;
  close(): void;
}

async function openLog(name: string, bytes: Uint8Array, isExample: boolean): Promise<OpenLog> {
  const worker = new Worker(urls.worker, { type: "module" });
  // A request that a closed worker will never answer must still settle, or the cell that awaits it would hang.
  let abandon: (reason: Error) => void;
  const closed = new Promise<never>((_, reject) => (abandon = reject));
  const close = (): void => {
    worker.terminate();
    abandon(new Error(`${name} was closed before it was measured`));
  };
  worker.addEventListener("error", close);
  try {
    const report = await Promise.race([wrap<Service>(worker).openLog(name, bytes), closed]);
    const log: OpenLog = { name, isExample, close, report: (method) => Promise.race([report(method), closed]) };
    // Whatever the measurement refuses is then shown by the drop zone, and the last good log stays.
    await log.report({ window: METHOD.window.default, settle: METHOD.settle.default });
    return log;
  } catch (error) {
    close();
    throw error;
  }
}

/** A place to drop a log. Its value is the example until then. */
export async function logInput(): Promise<View<OpenLog>> {
  const status = html`<span role="status"></span>`;
  const drop = fileDrop({
    label: "Your log",
    accept: ".csv,.tsv,.txt,.log",
    maxBytes: TABLE_LIMITS.bytes,
    anywhere: true,
    async take({ name, bytes }) {
      status.textContent = `Reading ${name}…`;
      const log = await openLog(name, bytes, false).finally(() => (status.textContent = ""));
      input.value.close();
      input.value = log;
      announce(input);
    },
  });
  const save = button("Download the example", () => download(EXAMPLE, example));
  const input = html<
    View<OpenLog>
  >`<div class="wb-controls">${drop}<div class="wb-row wb-wide">${save}${status}</div></div>`;
  input.value = await openLog(EXAMPLE, new TextEncoder().encode(example), true);
  return input;
}

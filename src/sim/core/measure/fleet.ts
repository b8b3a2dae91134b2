import type { Values } from "../../probe/param.js";
import type { Row } from "../../probe/probe.js";
import type { Log } from "./log.js";
import { measure, type Measurement, type METHOD } from "./measure.js";
import { noiseIn } from "./noise.js";
import type { Warning } from "./warnings.js";

const MAX_NOISE_WARNINGS = 5;
const MAX_WARNINGS = 40;

/** `measure`, and then a look at each phase for figures that are only noise. */
function measureChecked(log: Log, method: Values<typeof METHOD>): Measurement {
  const measured = measure(log, method);
  const noisy: Warning[] = [];
  const rows = measured.rows.map((row, i) => {
    const { from, last } = measured.phases[i];
    let { first } = measured.phases[i];
    while (first < last && log.time[first] < from) first++;
    const noise = noiseIn(log, { first, last }, row.seconds ?? 0, method.window, measured.interval);
    if (noise)
      noisy.push({
        kind: "noise",
        message: `phase ${JSON.stringify(row.phase)}: ${noise.message}`,
        window: noise.window,
      });
    return noise?.atRest && !log.forward ? { ...row, turnRate: null, turnSpread: null } : row;
  });
  return { ...measured, rows, warnings: [...firstOf(noisy, MAX_NOISE_WARNINGS), ...measured.warnings] };
}

function firstOf(warnings: Warning[], count: number): Warning[] {
  if (warnings.length <= count) return warnings;
  const more = { kind: warnings[count].kind, message: `and ${warnings.length - count} more warnings like these` };
  return [...warnings.slice(0, count), more];
}

/** Measures the logs of one file. Where there are several craft, each row and each warning names its own. */
export function measureFleet(
  logs: readonly Log[],
  method: Values<typeof METHOD>,
): { rows: Row[]; warnings: Warning[]; each: Measurement[] } {
  const each = logs.map((log) => measureChecked(log, method));
  const rows = logs.flatMap(({ vehicle }, i) => each[i].rows.map((row) => (vehicle ? { vehicle, ...row } : row)));
  const warnings = logs.flatMap(({ vehicle }, i) =>
    each[i].warnings.map((warning) => (vehicle ? { ...warning, message: `${vehicle}: ${warning.message}` } : warning)),
  );
  return { rows, warnings: firstOf(warnings, MAX_WARNINGS), each };
}

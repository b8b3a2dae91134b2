/** Where each thruster joins a turn. */
import { from } from "arquero";
import { failureNote, listed, type LiveRun, type Row, valueText } from "wrenchbench/findings";
import { FIRES, type Namer } from "./flights.js";

/** For each controller and thruster, the smallest turn each way at which it fires. Null if it never does. */
export function joins(run: LiveRun): Row[] {
  const firesAt = (sign: number): string =>
    `op.min(op.abs(d.throttle) > ${FIRES} && d.turn * ${sign} > 0 ? op.abs(d.turn) : null)`;
  return from(run.rows)
    .groupby("controller", "thruster")
    .rollup({ clockwise: firesAt(1), anticlockwise: firesAt(-1) })
    .impute({ clockwise: () => null, anticlockwise: () => null })
    .objects() as Row[];
}

export function joinSummary(run: LiveRun, label: Namer): string {
  const failures = failureNote(run.rows);
  if (failures) return failures;
  const firing = joins(run).filter(({ clockwise }) => clockwise !== null);
  const said = [...new Set(run.rows.map(({ controller }) => String(controller)))].map((controller) => {
    const own = firing
      .filter((row) => row.controller === controller)
      .sort((a, b) => Number(a.clockwise) - Number(b.clockwise));
    const order = own.map(({ thruster, clockwise }) => `${thruster} from ${valueText(clockwise, { digits: 2 })}`);
    return `${label(controller)} fires ${listed(order) || "nothing"}.`;
  });
  return `As a clockwise turn grows from 0 to 1: ${said.join(" ")}`;
}

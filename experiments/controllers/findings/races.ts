/** The planner's races. */
import { from, op } from "arquero";
import { counted, failureNote, type LiveRun, type Row, valueText } from "wrenchbench/findings";

/** For each controller: its arrivals, and its mean time and energy over the races that every controller finished. */
export function raceRows(run: LiveRun): Row[] {
  return from(run.rows)
    .groupby("lost", "bearing")
    .derive({ shared: "op.invalid(d.arriveTime) === 0" })
    .groupby("controller")
    .rollup({
      races: op.count(),
      arrivals: op.valid("arriveTime"),
      shared: "op.sum(d.shared ? 1 : 0)",
      time: "op.mean(d.shared ? d.arriveTime : null)",
      energy: "op.mean(d.shared ? d.energy : null)",
    })
    .impute({ time: () => null, energy: () => null })
    .objects() as Row[];
}

export function raceSummary(run: LiveRun): string {
  const rows = raceRows(run);
  const [later, proposed] = ["turn-first", "allocator"].map(
    (name) => rows.find((row) => row.controller === name) as Row,
  );
  const arrivals = `Within ${run.text("seconds", run.rows[0])}, turn-first arrives in ${later.arrivals} of ${counted(Number(later.races), "race")}, and the allocator in ${proposed.arrivals}.`;
  const against = (column: string, less: string, more: string, same: string): string => {
    const share = Number(later[column]) / Number(proposed[column]) - 1;
    return Math.abs(share) > 0.005
      ? `${valueText(100 * Math.abs(share), { unit: "%", digits: 0 })} ${share < 0 ? less : more}`
      : same;
  };
  const means =
    later.shared === 0
      ? "No race was finished under every controller, so times and energy cannot be compared."
      : `Over the ${later.shared} that every controller finished, turn-first takes ${against("time", "less time", "more time", "the same time")} and ${against("energy", "less energy", "more energy", "the same energy")} on average.`;
  return `${arrivals} ${means} ${failureNote(run.rows)}`.trim();
}

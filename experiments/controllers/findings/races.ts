/** The planner's races. */
import { from, op } from "arquero";
import { counted, failureNote, type LiveRun, type Row, valueText } from "wrenchbench/findings";

/** For each controller: its arrivals, and its mean time and energy over the races that every controller finished. */
export function raceRows(rows: readonly Row[]): Row[] {
  return from(rows)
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

/** Turn-first's row of `raceRows`, and the allocator's. */
function rivals(rows: readonly Row[]): Row[] {
  const summed = raceRows(rows);
  return ["turn-first", "allocator"].map((name) => summed.find(({ controller }) => controller === name) as Row);
}

function meansText(state: string, rows: readonly Row[]): string {
  if (rows.length === 0) return "";
  const [later, proposed] = rivals(rows);
  if (later.shared === 0) return `${state}, no race was finished under every controller.`;
  const against = (column: string): string => {
    const share = Number(later[column]) / Number(proposed[column]) - 1;
    const size = valueText(100 * Math.abs(share), { unit: "%", digits: 0 });
    return Math.abs(share) >= 0.01 ? `${size} ${share < 0 ? "less" : "more"} ${column}` : `about the same ${column}`;
  };
  const races = counted(Number(later.shared), "race");
  return `${state}, over the ${races} that every controller finished, turn-first takes ${against("time")} and ${against("energy")}.`;
}

export function raceSummary({ rows, text }: LiveRun): string {
  const [later, proposed] = rivals(rows);
  return [
    `Within ${text("seconds", rows[0])}, turn-first arrives in ${later.arrivals} of ${counted(Number(later.races), "race")}, and the allocator in ${proposed.arrivals}.`,
    meansText(
      "Intact",
      rows.filter(({ lost }) => lost === "none"),
    ),
    meansText(
      "Damaged",
      rows.filter(({ lost }) => lost !== "none"),
    ),
    failureNote(rows),
  ]
    .join(" ")
    .trim();
}

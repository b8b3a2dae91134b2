import { counted, type LiveRun, type Row, valueText } from "wrenchbench/findings";
import { type LogOptions, type LogReport, rateColumns } from "wrenchbench/measure";

/** In seconds. */
export interface Method {
  readonly window: number;
  readonly settle: number;
  readonly from?: number;
  readonly to?: number;
}

const RATES = { speed: "speed", turnRate: "turn rate", rollRate: "roll rate" } as const;
export type Rate = keyof typeof RATES;

/** The rates that a log can tell. */
export function ratesOf({ rows }: LogReport): Rate[] {
  return (Object.keys(RATES) as Rate[]).filter((rate) => rows.some((row) => row[rate] !== null));
}

/** Where a row is, if there is more than one. */
function placeOf({ rows }: LogReport, row: Row): string {
  const differs = (key: string): boolean => rows.some((other) => other[key] !== row[key]);
  return (differs("vehicle") ? `, by “${row.vehicle}”` : "") + (differs("phase") ? `, in “${row.phase}”` : "");
}

/** The page's answer: how much was measured, and the highest sustained value of each rate in a settled phase. */
export function summary(report: LogReport, subject: string, { from, to }: Partial<Method> = {}): string {
  const { rows, columns, samples, charts, warnings } = report;
  const settled = rows.filter((row) => row.settled);
  const craft = charts.length > 1 ? ` of ${charts.length} craft` : "";
  const seconds = (time: number | undefined, end: string): string =>
    time === undefined ? end : valueText(time, { unit: "s" });
  const size =
    (from ?? to) === undefined
      ? `${subject} has ${counted(samples, "sample")}${craft} in ${counted(rows.length, "phase")}.`
      : `${subject} is measured from ${seconds(from, "its start")} to ${seconds(to, "its end")}.`;
  const short = rows.length - settled.length;
  const unsettled = `${settled.length === 0 ? "No phase is" : `${counted(short, "phase")} ${short === 1 ? "is" : "are"} not`} settled.`;
  const peaks = (Object.entries(RATES) as [Rate, string][]).flatMap(([rate, words]) => {
    const { top } = rateColumns[rate];
    const [best] = settled.filter((row) => Number(row[top]) >= 0.005).sort((a, b) => Number(b[top]) - Number(a[top]));
    if (!best) return [];
    const [value, mean] = [top, rate].map((name) =>
      valueText(Number(Number(best[name]).toPrecision(3)), { unit: columns[rate].unit }),
    );
    const beside = mean === value || best[rate] === null ? "" : ` (mean ${mean})`;
    return `The highest sustained ${words} is ${value}${beside}${placeOf(report, best)}.`;
  });
  const caution = `Read the ${warnings.length === 1 ? "warning" : "warnings"} below before you rely on this.`;
  return [size, short > 0 ? unsettled : [], peaks, warnings.length > 0 ? caution : []].flat().join(" ");
}

/** How long an input must be held for its phase to count as settled. */
export function holdTime({ window, settle }: Method): string {
  return valueText(settle + 2 * window, { unit: "s" });
}

/** The words after `wrenchbench` that give the page's table in a terminal. */
export function commandWords(name: string, { window, settle, from, to }: Method, options: LogOptions): string[] {
  const columns = Object.entries(options.columns ?? {}).map(([role, heading]) => `${role}=${heading}`);
  const flags = {
    ...{ window, settle, from, to, columns: columns.join(",") || undefined },
    ...{ "time-unit": options.timeUnit, "angle-unit": options.angleUnit, nose: options.nose },
  };
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return ["measure", name, ...given.flatMap(([flag, value]) => [`--${flag}`, String(value)])];
}

/** How far `measure` is from the truth on the simulated logs of the sweep `fighter_recovery`. */
export function accuracy({ rows }: LiveRun): string {
  const sound = rows.filter(({ error }) => error === null);
  const errors = sound.flatMap((row) => [
    Number(row.speed) / Number(row.lawSpeed),
    Number(row.axis === "roll" ? row.rollRate : row.turnRate) / Number(row.lawRate),
  ]);
  const worst = valueText(100 * Math.max(...errors.map((ratio) => Math.abs(ratio - 1))), { unit: "%", digits: 1 });
  const failed = rows.length > sound.length ? ` ${counted(rows.length - sound.length, "more log")} failed.` : "";
  return `Over ${counted(sound.length, "such log")}, the largest error in a speed, turn rate or roll rate is ${worst}.${failed}`;
}

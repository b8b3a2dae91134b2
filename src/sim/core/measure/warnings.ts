import { type Log, type Series, type Span, split } from "./log.js";

/** Something about a log that may make its figures mislead. */
export interface Warning {
  readonly kind: "repeats" | "frozen" | "gap" | "short" | "sparse" | "noise" | "cover";
  readonly message: string;
  /** The window that it advises, in seconds. */
  readonly window?: number;
}

const MAX_OF_A_KIND = 5;

/** Three figures, with no trailing zeros. */
function brief(value: number): number {
  return Number(value.toPrecision(3));
}

function sameAsBefore(series: Series | undefined, i: number): boolean {
  return !series || series.every((column) => column[i] === column[i - 1]);
}

/** Gathers a log's warnings: the first few of each kind, and a count of the rest. */
export class Warnings {
  private readonly kept: Warning[] = [];
  private readonly counts: Map<Warning["kind"], number> = new Map();
  private readonly repeated: { count: number; first: number; fresh: number; seconds: number } = {
    count: 0,
    first: Infinity,
    fresh: 0,
    seconds: 0,
  };

  constructor(private readonly log: Log) {}

  sparse(interval: number, window: number): void {
    this.add("sparse", 0, `samples are ${brief(interval)} s apart, more than the ${window} s window`);
  }

  gap(after: number): void {
    const seconds = brief(this.log.time[after] - this.log.time[after - 1]);
    this.add("gap", after, `a gap of ${seconds} s with no samples ends here; no window spans it`);
  }

  short(phase: Span, label: string, needed: number, used: number | null): void {
    const lasts = brief(this.log.time[phase.last] - this.log.time[phase.first]);
    const outcome =
      used === null ? "there is nothing to measure" : `its figures are from ${brief(used)} s in, unsettled`;
    const fault = lasts < needed ? `it lasts ${lasts} s and needs ${brief(needed)} s` : "gaps leave no settled window";
    this.add("short", phase.first, `phase ${JSON.stringify(label)} is too short to settle: ${fault}; ${outcome}`);
  }

  uncovered(phase: Span, label: string, share: number): void {
    const message = `phase ${JSON.stringify(label)} is not settled: windows cover only ${brief(100 * share)} % of it`;
    this.add("cover", phase.first, `${message}, as the rest has gaps or no position`);
  }

  /**
   * Looks for samples that repeat the one before, and gives their share of the phase. A run of them that outlasts both
   * the window and a second is no slow update: the craft is at rest, or the game is paused.
   */
  repeats(phase: Span, window: number, measuredFrom: number): number {
    const { time, position, forward, up } = this.log;
    const isRepeat = (i: number): boolean =>
      time[i] === time[i - 1] || (sameAsBefore(position, i) && sameAsBefore(forward, i) && sameAsBefore(up, i));
    const runs = split(phase, (i) => !isRepeat(i));
    let count = 0;
    for (const { first, last } of runs.length > 1 ? runs : []) {
      const seconds = time[last] - time[first];
      if (seconds < Math.max(window, 1)) {
        count += last - first;
        if (last > first) this.repeated.first = Math.min(this.repeated.first, first + 1);
        this.repeated.fresh++;
        this.repeated.seconds += time[Math.min(last + 1, phase.last)] - time[first];
      } else if (time[last] > measuredFrom) {
        this.add("frozen", first, `nothing moves for ${brief(seconds)} s; if the game was paused, cut these rows`);
      }
    }
    this.repeated.count += count;
    return count / Math.max(1, phase.last - phase.first);
  }

  list(): Warning[] {
    const { count, first, fresh, seconds } = this.repeated;
    const samples = this.log.time.length;
    const rate =
      count > samples / 20 && seconds > 0
        ? `, so the source updates about ${brief(fresh / seconds)} times a second`
        : "";
    const message = `${count} of ${samples} samples repeat the one before${rate}; speed from one sample to the next would mislead, so keep the window several updates long`;
    const more = [...this.counts].filter(([, total]) => total > MAX_OF_A_KIND);
    return [
      ...(count > 0
        ? [{ kind: "repeats" as const, message: `${this.place(first)} on: repeated samples: ${message}` }]
        : []),
      ...this.kept,
      ...more.map(([kind, total]) => ({ kind, message: `and ${total - MAX_OF_A_KIND} more "${kind}" warnings` })),
    ];
  }

  private place(sample: number): string {
    return this.log.lines ? `line ${this.log.lines[sample]}` : `${brief(this.log.time[sample])} s`;
  }

  private add(kind: Warning["kind"], sample: number, message: string): void {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    if (count <= MAX_OF_A_KIND) this.kept.push({ kind, message: `${this.place(sample)}: ${message}` });
  }
}

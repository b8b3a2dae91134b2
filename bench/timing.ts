import { GCProfiler, getHeapStatistics } from "node:v8";

/** A batch of work, and how many calls it makes of the thing that is measured. */
export interface Batch {
  readonly calls: number;
  run(): void;
}

const ROUNDS = 15;
const TURN_MS = 40;
/** A batch that has run for this long in all sits out the rest of the rounds. */
const MAX_TOTAL_MS = 1500;

/** The lesser of wall time, which other programs stretch, and CPU time, which counts the collector's threads too. */
function milliseconds(run: () => void): number {
  const cpu = process.cpuUsage();
  const start = performance.now();
  run();
  const wall = performance.now() - start;
  const { user, system } = process.cpuUsage(cpu);
  // A system that counts CPU time in coarse ticks reads nothing, or too little, for a short batch.
  return wall > 50 ? Math.min(wall, (user + system) / 1000) : wall;
}

/** Microseconds a call for each batch, at its best. They take turns, so that all of them meet the same load. */
export function race(...batches: Batch[]): number[] {
  const best = batches.map(() => Infinity);
  const spent = batches.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    batches.forEach(({ calls, run }, i) => {
      const end = performance.now() + TURN_MS;
      while (spent[i] < MAX_TOTAL_MS && performance.now() < end) {
        const taken = milliseconds(run);
        spent[i] += taken;
        best[i] = Math.min(best[i], (1000 * taken) / calls);
      }
    });
  }
  return best;
}

/** Bytes that a call leaves on the heap, counting those that are collected meanwhile. Race the batch first, to compile it. */
export function garbage({ calls, run }: Batch, fewestCalls: number = 200_000): number {
  const repeats = Math.ceil(fewestCalls / calls);
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let i = 0; i < repeats; i++) run();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes / (repeats * calls);
}

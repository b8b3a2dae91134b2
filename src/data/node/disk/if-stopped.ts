const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Awaits `work`. If Ctrl-C or a kill comes first, `cleanUp` runs, and then the signal ends the process as usual. */
export async function cleaningUpIfStopped<T>(work: Promise<T>, cleanUp: () => void): Promise<T> {
  const stop = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  return work.finally(() => SIGNALS.forEach((signal) => process.off(signal, stop)));
}

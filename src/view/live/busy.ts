let jobs = 0;

export function isBusy(): boolean {
  return jobs > 0;
}

/** Marks the page with `data-working` until `promise` settles, so that a script can wait for it to finish. */
export function busyUntil<T>(promise: Promise<T>): Promise<T> {
  const count = (change: number): void => {
    jobs += change;
    document.documentElement.toggleAttribute("data-working", isBusy());
  };
  count(1);
  return promise.finally(() => count(-1));
}

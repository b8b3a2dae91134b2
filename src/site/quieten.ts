import { messageOf } from "../sim/probe/input-error.js";

/**
 * Framework logs every download, every message that it exchanges with a page, and each error with its stack. From here
 * on `report` hears of the errors, in a line each. Gives a function that undoes this.
 */
export function quietenFramework(report: (message: string) => void): () => void {
  const { log, error } = console;
  console.log = (): void => {};
  console.error = (...parts: unknown[]): void => {
    const message = parts.map(messageOf).join(": ");
    // That is said of each bundle that a newer one replaces.
    if (!message.startsWith("file no longer exists")) report(message);
  };
  return () => Object.assign(console, { log, error });
}

/** Makes `process.exit` throw, so that a probe that calls it fails its point. Gives a function that undoes this. */
export function forbidExit(): () => void {
  const { exit } = process;
  process.exit = (code): never => {
    throw new Error(`process.exit(${code ?? ""}) was called; return a result, or throw an error`);
  };
  return () => void (process.exit = exit);
}

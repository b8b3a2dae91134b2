import type { LiveRun } from "wrenchbench/findings";
import { type LiveOptions, sweep } from "wrenchbench/page";

type Settings = NonNullable<Parameters<typeof sweep>[1]>;

/** One of this study's sweeps, with `seconds` as the time limit of each of its cases that is a turn. */
export async function timedSweep(
  name: string,
  seconds: number,
  settings: Settings,
  options: LiveOptions,
): Promise<LiveRun> {
  const { probe, sweep: spec } = (await sweep(name, {}, options)).provenance;
  const isTurn = ({ until }: Settings): boolean => until === "aligned";
  if (spec.cases?.every((one) => !isTurn(one.settings) || one.settings.seconds === seconds)) {
    return sweep(name, settings, options);
  }
  const cases = spec.cases?.map((one) =>
    isTurn(one.settings) ? { ...one, settings: { ...one.settings, seconds } } : one,
  );
  return sweep({ ...spec, cases, name, probe: probe.name }, settings, options);
}

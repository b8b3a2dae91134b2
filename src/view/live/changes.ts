/** What a page's settings change in a sweep. */
import type { Case, NamedSweep, Setting, Settings } from "../../data/sweep/spec.js";
import type { Probe } from "../../sim/probe/probe.js";
import { catalog } from "./catalog.js";
import { controllers } from "./methods.js";

/** Those of `settings` that differ from what the sweep has already. */
export function changesTo({ grid }: NamedSweep, probe: Probe, settings: Settings): Settings {
  const differs = ([name, setting]: [string, Setting]): boolean =>
    String(setting) !== String(grid[name] ?? probe.params[name]?.default);
  // A control's text is one value, even if it has a comma in it, as a dropped file's name may.
  const single = ([name, setting]: [string, Setting]): [string, Setting] => [
    name,
    typeof setting === "string" && catalog.files().some((file) => file.name === setting) ? [setting] : setting,
  ];
  return Object.fromEntries(Object.entries(settings).filter(differs).map(single));
}

/** The sweep with more settings laid over each case. It is the very same object if they change nothing. */
export function withCaseChanges(spec: NamedSweep, eachCase: (one: Case) => Settings): NamedSweep {
  const cases = spec.cases?.map((one) => ({ ...one, settings: { ...one.settings, ...eachCase(one) } }));
  return JSON.stringify(cases) === JSON.stringify(spec.cases) ? spec : { ...spec, cases };
}

/**
 * A form gives the parameters of the controller chosen in it, but a page may use its value for a sweep of another
 * controller, or of several. So each is left out, or given its long name, as the linked probe needs.
 */
export function fitted({ params }: Probe, settings: Settings): Settings {
  const entries = Object.entries(settings).flatMap(([name, setting]): [string, Setting][] => {
    const longNames = controllers.flatMap((controller) =>
      Object.keys(controller.params ?? {}).flatMap((key) => {
        const long = `${controller.name}.${key}`;
        return name === key || name === long ? [long] : [];
      }),
    );
    if (Object.hasOwn(params, name) || longNames.length === 0) return [[name, setting]];
    return longNames.filter((long) => Object.hasOwn(params, long)).map((long) => [long, setting]);
  });
  return Object.fromEntries(entries);
}

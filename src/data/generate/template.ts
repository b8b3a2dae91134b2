/** The sources in templates/generate are real C and C#. Generating one settles its `#if FEATURE` lines. */
import { type Blueprint, type Feature, FEATURES } from "./blueprint.js";

/** Each file's text, by its name in its language's folder. */
export type Templates = Readonly<Record<string, string>>;

/** A condition such as `NO_RIDGE && !RATES`. Undefined if it is one for the compiler. */
function settle(line: string, features: Blueprint["features"]): boolean | undefined {
  const terms = /^#if (.*)/.exec(line)?.[1].split(" && ") ?? [""];
  const values = terms.map((term) => {
    const name = term.replace("!", "") as Feature;
    return FEATURES.includes(name) ? term.startsWith("!") !== Boolean(features[name]) : undefined;
  });
  return values.includes(undefined) ? undefined : values.every(Boolean);
}

/** A template with only the lines that these features keep. */
export function withFeatures(template: string, features: Blueprint["features"]): string {
  const open: (boolean | undefined)[] = [];
  const kept = template.split(/\r?\n/).filter((line) => {
    if (line.startsWith("#if")) open.push(settle(line, features));
    const innermost = open.at(-1);
    if (line === "#else" && innermost !== undefined) open[open.length - 1] = !innermost;
    if (line === "#endif") open.pop();
    return !open.includes(false) && !(innermost !== undefined && /^#(if|else|endif)/.test(line));
  });
  return kept.join("\n");
}

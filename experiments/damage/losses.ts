/** The text of a probe's `lost` and `wear` parameters. A ship's thrusters have no plus in their names. */

export function namesIn(text: unknown): string[] {
  return text === "none" ? [] : String(text).split("+");
}

export function lostText(names: readonly string[]): string {
  return names.join("+") || "none";
}

/** The share of its thrust that each worn thruster has lost, from a form's value such as `Th.L:0.5+Th.R:0.2`. */
export function wearIn(text: unknown): Map<string, number> {
  return new Map(
    namesIn(text).map((part) => [part.slice(0, part.lastIndexOf(":")), Number(part.slice(part.lastIndexOf(":") + 1))]),
  );
}

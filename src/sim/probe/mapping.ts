/** Whether parsed YAML or JSON is a mapping: keys with values, and not a list or a single value. */
export function isMapping(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

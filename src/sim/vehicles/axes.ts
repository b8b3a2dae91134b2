import { fold } from "../probe/names.js";

/** The six generalised forces: along and about forward, right and down, in N and N·m. */
export const BODY_AXES = ["fx", "fy", "fz", "mx", "my", "mz"] as const;
export const [FX, FY, FZ, MX, MY, MZ] = BODY_AXES.keys();

/** The place of an axis among the six, or −1 if it is none of them. */
export function bodyAxisOf(axis: string): number {
  return (BODY_AXES as readonly string[]).indexOf(fold(axis));
}

/** A label for an axis's unit, as far as its name tells: axes with the same label are in the same unit. */
export function unitOf(axis: string): string {
  const place = bodyAxisOf(axis);
  if (place >= MX) return "moment";
  return place >= FX || ["surge", "sway", "heave"].includes(fold(axis)) ? "force" : `unit of ${axis}`;
}

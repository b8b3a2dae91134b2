/** Sizes that an autopilot's file makes up or leaves out. Every result from such a vehicle says so. */
import * as z from "zod";
import { word } from "../probe/schema.js";

export const PLACEHOLDERS = ["arm", "thrust", "torqueRatio"] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];

/** The `placeholders` key of a vehicle file. */
export const placeholdersSchema: z.ZodType<Placeholder[]> = z.array(word("size", PLACEHOLDERS)).default([]);

const WORDS: Readonly<Record<Placeholder, string>> = {
  arm: "rotor positions",
  thrust: "greatest thrust",
  torqueRatio: "torque ratio",
};

interface Sized {
  readonly name: string;
  readonly placeholders: readonly Placeholder[];
}

/** The sizes that are placeholders, as a cell of a table. Null if none is. */
export function placeholderText({ placeholders }: Sized): string | null {
  return placeholders.map((size) => WORDS[size]).join(", ") || null;
}

/** What to say beside any result for this vehicle. Null if none of its sizes is a placeholder. */
export function placeholderNote(vehicle: Sized): string | null {
  const sizes = placeholderText(vehicle);
  if (sizes === null) return null;
  const doubted = vehicle.placeholders.join() === "torqueRatio" ? "Results for yaw" : "Forces, margins and flights";
  return `For ${vehicle.name}, these sizes are taken to be placeholders, not measurements: ${sizes}. ${doubted} hold only for those sizes.`;
}

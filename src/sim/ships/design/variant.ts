import type { FileKind } from "../../probe/file-kind.js";
import { isMapping } from "../../probe/mapping.js";
import { fold } from "../../probe/names.js";

/** Reads only whether a ship's file says `variant: true`. `@all` leaves such a ship out, so adding one changes no sweep. */
export const variantKind: FileKind<boolean> = {
  noun: "ship",
  folder: "ships",
  read: (data) =>
    isMapping(data) && Object.entries(data).some(([key, value]) => fold(key) === "variant" && value === true),
};

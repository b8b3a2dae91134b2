import { counted } from "../text/words.js";
import { filtered } from "./filter.js";
import { heatPicture } from "./heat.js";
import { layoutOf } from "./layout.js";
import type { Picture } from "./picture.js";
import { checkLogScale } from "./scale.js";
import { seriesPicture } from "./series.js";
import type { Sheet } from "./sheet.js";
import type { FigureSpec } from "./spec.js";

/** Works out a figure. Whatever cannot be drawn is refused here, in one line. */
export function pictureOf(whole: Sheet, spec: FigureSpec): Picture {
  const sheet = filtered(whole, spec.where);
  const layout = layoutOf(sheet, spec);
  for (const channel of layout.log) if (layout[channel] !== undefined) checkLogScale(sheet, layout[channel]);
  const picture = (layout.mark === "heat" ? heatPicture : seriesPicture)(sheet, layout);
  if (sheet === whole) return picture;
  const kept = `Only the ${sheet.length.toLocaleString("en")} of ${counted(whole.length, "row")} with ${spec.where?.trim()}.`;
  return { ...picture, notes: [kept, ...picture.notes] };
}

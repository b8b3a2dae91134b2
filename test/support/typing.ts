import type { Locator } from "playwright-core";

/** Replaces a field's text as a reader would: a click, select all, a key for each character, and Tab. */
export async function typeInto(field: Locator, text: string) {
  await field.click();
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(text);
  await field.press("Tab");
}

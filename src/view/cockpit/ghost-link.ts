/** The ghost's place in the page's address: `ghost=off`, or a setting under keys such as `ghost.w`. */
import { changed, type Setting } from "../../sim/ships/scenario/setting.js";
import { readUrl, writeUrl } from "../kit/url-state.js";
import { keepSettingInUrl, settingInUrl } from "./setting-input.js";
import { FIRST_GHOST } from "./settings.js";

const keyOf = (part: string): string => `ghost.${part}`;

/** The ghost that the address asks for, or else the scenario's `own`. */
export function ghostInUrl(own: Setting | null): Setting | null {
  if (readUrl("ghost") === "off") return null;
  const asked = settingInUrl(keyOf);
  return Object.keys(asked).length > 0 ? changed(own ?? FIRST_GHOST, asked) : own;
}

/** Null is no ghost, and undefined the scenario's own. */
export function keepGhostInUrl(ghost: Setting | null | undefined): void {
  writeUrl("ghost", ghost === null ? "off" : null);
  keepSettingInUrl(ghost ?? {}, keyOf);
}

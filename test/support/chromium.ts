import { installPrograms } from "./programs.js";

/** The set-up of the everyday browser tests. */
export default function setup() {
  installPrograms(["CHROMIUM"]);
}

/** Saves the design, or takes it to another page. */
import {
  button,
  codeDownload,
  type DesignFile,
  downloadButton,
  errorBox,
  exploreLink,
  html,
  pageLink,
} from "wrenchbench/page";
import { linkOf } from "./address.js";
import type { Work } from "./work.js";

/** Each page, its label, and the key of its address that names a ship or a vehicle. */
const PAGES = {
  ships: [
    ["fly", "Fly it", "ship"],
    ["damage", "Damage it", "ship"],
    ["yaw-weight", "Try it in the Q6 fleet", "ship"],
  ],
  vehicles: [
    ["survive", "Does it survive a failure?", "vehicle"],
    ["allocate", "Allocate its thrust", "vehicle"],
  ],
} as const;

/** A name of its own, so that it does not replace the file that it started from where the reader has dropped that. */
const keptName = ({ name }: DesignFile): string => name.replace(/(-design)?(\.\w+)$/, "-design$2");

/** The other page finds the design among the reader's own files, so the link stores it before it goes. */
function carrying(file: DesignFile, page: string, label: string, key: string): HTMLElement | null {
  const name = keptName(file);
  const link = pageLink(page, label, { [key]: name, ...(page === "yaw-weight" && { fleet: name }) });
  if (!(link instanceof HTMLAnchorElement)) return null;
  for (const type of ["auxclick", "contextmenu"]) link.addEventListener(type, () => void file.keep(name));
  link.addEventListener("click", (event) => {
    const stored = file.keep(name);
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void stored.then(() => location.assign(link.href));
  });
  return link;
}

function exploring({ folder, name, text }: DesignFile): HTMLElement | null {
  const [probe, param, y] = folder === "ships" ? ["authority", "ship", "push"] : ["margin", "vehicle", "margin"];
  return exploreLink(
    { probe, grid: { [param]: [name], lost: "none,@each" }, files: [{ folder, name, text }], figure: { y } },
    "Explore it",
  );
}

export function takeAway(work: Work): HTMLElement {
  const [row, note] = [html`<div class="wb-row wb-take-away"></div>`, html`<div role="status"></div>`];
  const copy = async (): Promise<void> => {
    const link = `${location.href.split("#")[0]}#${linkOf(work.state)}`;
    try {
      await navigator.clipboard.writeText(link);
      note.replaceChildren("Copied. The link holds the whole design.");
    } catch {
      note.replaceChildren(errorBox("The browser would not copy it. The page's address is the same link."));
    }
  };
  let shown: unknown;
  work.watch(() => {
    if (shown === work.state) return;
    shown = work.state;
    const { file, text, fault } = work.state;
    const links = fault
      ? []
      : [...PAGES[file.folder].map(([page, label, key]) => carrying(file, page, label, key)), exploring(file)];
    row.replaceChildren(
      downloadButton("Save the file", file.name, () => text),
      button("Copy a link", copy),
      ...links.filter((link) => link !== null),
    );
    note.replaceChildren();
  });
  return html`<div>${row}${note}</div>`;
}

/** The design's allocator as code, at the default settings. */
export function asCode(work: Work): HTMLElement {
  const holder = html`<div></div>`;
  let shown: unknown;
  work.watch(() => {
    const { file } = work.state;
    if (shown === file) return;
    shown = file;
    const subject = file.folder === "ships" ? { ship: file.model } : { vehicle: file.model };
    holder.replaceChildren(codeDownload({ ...subject, file: file.name }));
  });
  return holder;
}

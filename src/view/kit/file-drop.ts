import { plainText } from "../../data/formats/formats.js";
import { InputError, messageOf } from "../../sim/probe/input-error.js";
import { busyUntil } from "../live/busy.js";
import { button, errorBox, html } from "./dom.js";

/** A reader's file. It is read in their browser and sent nowhere. */
export interface DroppedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The bytes as text, in whichever encoding they were saved. */
  text(): string;
}

export interface DropOptions {
  /** Such as "Your own ship". */
  readonly label: string;
  /** Extensions, such as ".yaml,.yml,.json". By default it takes any file that no other place on the page claims. */
  readonly accept?: string;
  /** A larger file is refused. 100 MB by default. */
  readonly maxBytes?: number;
  /** Whether it also takes such a file when that is dropped anywhere else on the page. It does not by default. */
  readonly anywhere?: boolean;
  /**
   * Where another place on the page takes the same extensions: which of these files is this one's, by what they hold.
   * It is not asked about a lone file that was put here.
   */
  choose?(files: readonly DroppedFile[]): DroppedFile | undefined;
}

export interface FileDrop extends HTMLElement {
  /** Says which file is held, or with nothing, that none is. Only its owner knows, so only its owner says. */
  show(held?: { name: string; inUse: boolean; remove(): void }): void;
  /** Takes files as if they had been dropped on it. */
  open(files: readonly File[]): Promise<void>;
}

interface Zone extends DropOptions {
  readonly element: FileDrop;
  readonly multiple?: boolean;
  readonly faults: HTMLElement;
}

const MAX_BYTES = 100_000_000;
const zones: Zone[] = [];

const claims = ({ accept }: Zone, { name }: File): boolean =>
  accept?.split(",").some((extension) => name.toLowerCase().endsWith(extension)) ?? false;

async function contentsOf(file: File): Promise<DroppedFile> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, bytes, text: () => plainText(file.name, bytes) };
}

/** The files that a zone claims: those of its extensions, or the one of them that it chooses. */
async function claimed(zone: Zone, files: readonly File[]): Promise<File[]> {
  const named = files.filter((file) => claims(zone, file));
  if (!zone.choose || named.some(({ size }) => size > (zone.maxBytes ?? MAX_BYTES))) return named;
  const contents = await Promise.all(named.map(contentsOf));
  const chosen = zone.choose(contents);
  return named.filter((_, k) => contents[k] === chosen);
}

/** Shares out a drop. A lone file goes where it was put; otherwise each goes to a zone that takes its kind and has room. */
async function share(files: readonly File[], target?: Zone): Promise<void> {
  if (target && files.length === 1) return target.element.open(files);
  const others = zones.filter((zone) => zone.anywhere && zone !== target && zone.element.isConnected);
  const shares = new Map([...(target ? [target] : []), ...others].map((zone) => [zone, [] as File[]]));
  const candidates = [...shares.keys()];
  const wanted = await Promise.all(candidates.map((zone) => claimed(zone, files)));
  const unplaced: File[] = [];
  for (const file of files) {
    const suited = [
      ...candidates.filter((_, k) => wanted[k].includes(file)),
      ...candidates.filter(({ accept }) => !accept),
    ];
    const zone = (suited.length > 0 ? suited : candidates).find(
      (zone) => zone.multiple || shares.get(zone)?.length === 0,
    );
    ((zone && shares.get(zone)) ?? unplaced).push(file);
  }
  for (const [zone, given] of shares) if (given.length > 0) await zone.element.open(given);
  for (const { name } of unplaced)
    candidates[0].faults.append(errorBox(`${name} was not used: this page takes one such file at a time.`));
}

/** A file that is dropped beside every zone is still taken, and never replaces the page. */
function catchStrayDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  const present = zones.filter(({ element }) => element.isConnected);
  const target = present.find(({ element }) => event.composedPath().includes(element));
  if (!target && !present.some(({ anywhere }) => anywhere)) return;
  event.preventDefault();
  if (event.type === "drop") void share([...event.dataTransfer.files], target);
}

/** A place to drop or choose files. Whatever `take` throws is shown under it. With `multiple`, it takes each in turn. */
export function fileDrop(
  options: DropOptions & { multiple?: boolean; take(file: DroppedFile, source: File): unknown },
): FileDrop {
  const { label, accept, maxBytes = MAX_BYTES, take } = options;
  const chooser = html<HTMLInputElement>`<input type="file" accept=${accept} multiple />`;
  const [status, faults] = [html`<div role="status"></div>`, html`<div></div>`];
  const element = html<FileDrop>`<div class="wb-drop"><label>${chooser}<b>${label}</b>: drop a file or choose one</label>${status}${faults}</div>`;
  const zone = { ...options, element, faults };

  async function read(file: File): Promise<void> {
    if (file.size > maxBytes) throw new InputError(`${file.name}: too large; the limit is ${maxBytes / 1e6} MB`);
    await take(await contentsOf(file), file);
  }

  async function readAll(files: readonly File[]): Promise<void> {
    const refused = new Map<File, string>();
    for (const file of files) await read(file).catch((error: unknown) => refused.set(file, messageOf(error)));
    // One file may name another that came after it.
    if (refused.size > 0 && refused.size < files.length) return readAll([...refused.keys()]);
    faults.replaceChildren(...[...refused.values()].map(errorBox));
    if (refused.size > 0 && element.isConnected) element.scrollIntoView({ block: "nearest" });
  }

  let reading = Promise.resolve();
  element.open = (files) => (reading = busyUntil(reading.then(() => readAll(files))));
  element.show = (held): void => {
    if (!held) return status.replaceChildren();
    const words = held.inUse ? `Using ${held.name}` : `${held.name} is not in use`;
    status.replaceChildren(html`<span>${words}</span>`, " ", button("Remove", held.remove));
  };
  // The input's own event would tell a form around it that its value had changed.
  chooser.addEventListener("input", (event) => event.stopPropagation());
  // Cleared afterwards, so that choosing the same file again, once it is mended, counts as a change.
  chooser.addEventListener(
    "change",
    () => void share([...(chooser.files ?? [])], zone).then(() => (chooser.value = "")),
  );
  zones.push(zone);
  for (const type of ["dragover", "drop"] as const) document.addEventListener(type, catchStrayDrop);
  return element;
}

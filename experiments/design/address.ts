/** Keeps the work in the page's address, and in the browser for a visit that has no link. */
import { designFile, designFrom, kept } from "wrenchbench/page";
import { FRAMES } from "./frames.js";
import { messageOf, opened, type State, withText, Work } from "./work.js";

const FORMAT = 1;
const FIRST_DESIGN = "longinus";
const LATEST = "wrenchbench design";
const MAX_KEPT = 8;
/** Browsers refuse a page that rewrites its address as fast as a pointer moves. */
const SETTLE_MS = 120;

/** The design goes after the "#", which a browser never sends to the host. */
export function linkOf({ start, file, text, fault, locked }: State): string {
  const pairs = [
    ["format", String(FORMAT)],
    ["name", start.name],
    ["start", start.text],
    ...(text === start.text ? [] : [["text", text]]),
    ...(fault && file !== start ? [["valid", file.text]] : []),
    ...locked.map((name) => ["locked", name]),
  ];
  return String(new URLSearchParams(pairs));
}

export function stateOf(link: string): State {
  const pairs = new URLSearchParams(link);
  if (Number(pairs.get("format")) > FORMAT) throw new Error("it is from a newer version of Wrenchbench");
  const start = opened(designFile(pairs.get("name") || "design.yaml", pairs.get("start") ?? ""));
  const texts = [pairs.get("valid"), pairs.get("text")].filter((text) => text !== null);
  return { ...texts.reduce(withText, start), locked: pairs.getAll("locked") };
}

/** One of the site's ships or vehicles, or a frame. */
export function stateFrom(name: string): State {
  const frame = FRAMES.get(name);
  return opened(frame ? designFile(`${name}.yaml`, frame) : designFrom(name));
}

export interface Opening {
  readonly work: Work;
  /** Why the link could not be opened, or "". */
  readonly fault: string;
  /** The links of the reader's other work in this browser, newest first. */
  earlier(): readonly string[];
}

/** A link wins over what the browser kept, which is then still on offer. */
export async function openWork(parts: readonly string[]): Promise<Opening> {
  const store = await kept<{ id: number; link: string }[]>("work", []);
  const isLink = (hash: string): boolean => new URLSearchParams(hash.slice(1)).has("start");
  // A reload reads the address as it was a moment ago, so each change is also noted for this tab at once.
  const [{ type: arrival }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const latest = arrival === "reload" ? sessionStorage.getItem(LATEST) : null;
  sessionStorage.removeItem(LATEST);
  const from = new URLSearchParams(location.search).get("from");
  let [state, fault] = [stateFrom(FIRST_DESIGN), ""];
  try {
    if (latest !== null) state = stateOf(latest);
    else if (isLink(location.hash)) state = stateOf(location.hash.slice(1));
    else if (from !== null) state = stateFrom(from);
    else if (store.value.length > 0) state = stateOf(store.value[0].link);
  } catch (error) {
    fault = `The design could not be opened, so this is the Longinus: ${messageOf(error)}`;
  }

  const work = new Work(state, parts);
  // Each design that is started has a place of its own in the store, so that neither it nor another tab replaces one.
  const ids = new WeakMap([[state.start, store.value.find(({ link }) => link === linkOf(state))?.id ?? Math.random()]]);
  const idNow = (): number => ids.get(work.state.start) ?? (ids.set(work.state.start, Math.random()), idNow());
  let [saved, timer] = [latest === null ? state : undefined, 0];
  const save = (): void => {
    if (saved === work.state) return;
    saved = work.state;
    const [id, link] = [idNow(), linkOf(saved)];
    history.replaceState(history.state, "", `#${link}`);
    const others = (list: typeof store.value): typeof store.value =>
      list.filter((one) => one.id !== id && one.link !== link && new URLSearchParams(one.link).has("text"));
    void store.update((list) => [{ id, link }, ...others(list)].slice(0, MAX_KEPT));
  };
  work.watch(() => {
    if (saved !== work.state) sessionStorage.setItem(LATEST, linkOf(work.state));
    clearTimeout(timer);
    timer = window.setTimeout(save, SETTLE_MS);
  });
  for (const type of ["pointerup", "beforeunload"]) addEventListener(type, save);
  addEventListener("hashchange", () => {
    if (!isLink(location.hash)) return;
    sessionStorage.removeItem(LATEST);
    location.reload();
  });
  const earlier = (): string[] =>
    store.value
      .filter(({ id, link }) => id !== idNow() && new URLSearchParams(link).has("text"))
      .map(({ link }) => link);
  return { work, fault, earlier };
}

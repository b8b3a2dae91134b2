import * as htl from "htl";

type Tag<Default> = <T extends Element = Default & Element>(strings: TemplateStringsArray, ...values: unknown[]) => T;

/** Hypertext Literal, which makes every interpolated string a text node or an attribute's value, never markup. */
export const html = htl.html as Tag<HTMLElement>;
export const svg = htl.svg as Tag<SVGElement>;

/** An element that Framework's `view` can watch. */
export type View<T> = HTMLElement & { value: T };

/** Tells whoever watches an element that its value has changed. */
export function announce(element: HTMLElement): void {
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Calls back once, when the element first comes near the window. */
export function whenNear(element: Element, callback: () => void): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      callback();
    },
    { rootMargin: "300px" },
  );
  observer.observe(element);
}

export function download(name: string, contents: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart]));
  html<HTMLAnchorElement>`<a href=${href} download=${name}></a>`.click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function button(label: string, onclick: () => unknown): HTMLButtonElement {
  return html`<button type="button" class="wb-button" onclick=${onclick}>${label}</button>`;
}

/** A button that takes a result away, and so is off while that result is stale. */
export function resultButton(label: string, onclick: () => unknown): HTMLButtonElement {
  const element = button(label, onclick);
  element.toggleAttribute("data-result", true);
  return element;
}

/** A button that saves a file, made when it is pressed. It is off while the result around it is stale. */
export function downloadButton(
  label: string,
  fileName: string,
  contents: () => string | Uint8Array | Promise<string | Uint8Array>,
): HTMLButtonElement {
  const element = resultButton(label, async () => {
    if (element.nextElementSibling?.matches(".wb-error")) element.nextElementSibling.remove();
    try {
      download(fileName, await contents());
    } catch (error) {
      element.after(errorBox(error));
    }
  });
  return element;
}

/** What went wrong, a line a fault. */
export function errorBox(error: unknown): HTMLElement {
  return html`<div class="wb-error" role="alert">${error instanceof Error ? error.message : String(error)}</div>`;
}

/** Settles as soon as `node` is on the page, before any frame or key press. */
export function onPage(node: Node): Promise<void> {
  return new Promise((resolve) => {
    if (node.isConnected) return resolve();
    const watcher = new MutationObserver(() => {
      if (!node.isConnected) return;
      watcher.disconnect();
      resolve();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
}

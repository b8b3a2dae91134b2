import { commandLine } from "../../data/text/shell.js";
import { html, resultButton } from "./dom.js";

/** A `wrenchbench` command to copy. The site is static, so this is how a page gets anything recorded. */
export function command(...words: string[]): HTMLElement {
  return copyable(commandLine(...words));
}

export function copyable(text: string): HTMLElement {
  const code = html`<code>${text}</code>`;
  const copy = resultButton("Copy", async () => {
    getSelection()?.selectAllChildren(code);
    // The clipboard is closed to a site served over plain HTTP, where the selection has to do.
    copy.textContent = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => "Copied",
        () => "Selected",
      );
  });
  return html`<div class="wb-command">${code}${copy}</div>`;
}

/** Runs one of the study's searches in the reader's browser. */
import { button, command, designFile, downloadButton, errorBox, type Found, html, search } from "wrenchbench/page";
import { gallery } from "./figures.js";
import type { Problem } from "./problems.js";

/** `invalidation` stops the search when the reader chooses another. */
export function searchAgain(problem: Problem, seed: number, invalidation: Promise<unknown>): HTMLElement {
  const { probe, file, grid, maximize, require, budget } = problem;
  const result = html`<div role="status" data-again></div>`;
  let stop = new AbortController();
  void invalidation.then(() => stop.abort());
  const [go, halt] = [button("Search", () => void run()), button("Stop", () => stop.abort())];
  halt.disabled = true;

  async function run(): Promise<void> {
    [stop, go.disabled, halt.disabled] = [new AbortController(), true, false];
    const onStep = ({ headline }: Found): void => result.replaceChildren(html`<p>${headline}</p>`);
    try {
      const found = await search(probe, grid, {
        maximize,
        require,
        budget,
        seed,
        rank: "worst",
        files: [file],
        onStep,
        stop: stop.signal,
      });
      result.append(gallery([{ file: designFile(file.name, found.fileText()), label: "Open it" }]));
    } catch (error) {
      result.append(errorBox(error));
    }
    [go.disabled, halt.disabled] = [false, true];
  }

  const words = Object.entries(grid).map(([name, values]) => `${name}=${values}`);
  const options = [
    "--maximize",
    maximize,
    ...require.flatMap((text) => ["--require", text]),
    "--rank",
    "worst",
    "--budget",
    String(budget),
    "--seed",
    String(seed),
  ];
  return html`<div>
    <div class="wb-row">${go}${halt}${downloadButton(`Save ${file.name}, for the command`, file.name, () => file.text)}</div>
    ${result}${command("search", probe, ...words, ...options, "--write", "best.yaml")}
  </div>`;
}

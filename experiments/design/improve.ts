/** Runs the search on what is unlocked, and puts its best so far in the editor. */
import * as Inputs from "@observablehq/inputs";
import { counted, listed } from "wrenchbench/findings";
import { button, command, errorBox, type Found, html, inUrl, numberInput, search, type View } from "wrenchbench/page";
import { type Freedom, variablesOf } from "./variables.js";
import { withText, type Work } from "./work.js";

const KINDS = {
  ships: { probe: "authority", param: "ship", objective: "least(forward, aft, starboard, port)" },
  vehicles: { probe: "margin", param: "vehicle", objective: "margin" },
} as const;
/** The least time between two showings of the best so far. */
const SHOW_MS = 250;
const FEWEST_TO_SURVIVE = 6;

const toggle = (key: string, label: string, value: boolean): View<boolean> =>
  inUrl(key, Inputs.toggle({ label, value }));

export function improver(work: Work): HTMLElement {
  const freedoms: Record<Freedom, View<boolean>> = {
    directions: toggle("directions", "Turn thrusters", true),
    places: toggle("places", "Move thrusters", false),
    kinds: toggle("kinds", "Swap thrusters", false),
  };
  const survive = toggle("survive", "After any one loss", false);
  const objective = inUrl("maximize", Inputs.text({ label: "Make this high" }));
  const required = inUrl("require", Inputs.text({ label: "Require", placeholder: "such as mass < 3000" }));
  const budget = inUrl("budget", numberInput({ label: "Designs to try", value: 1500, min: 1, integer: true }));
  const seed = inUrl("seed", numberInput({ label: "Seed", value: 1, min: 0, integer: true }));
  const [scope, result, line] = [html`<span></span>`, html`<div role="status" data-search></div>`, html`<div></div>`];
  const [go, halt] = [button("Improve it", () => void run()), button("Stop", () => running?.stop.abort())];
  let running: { stop: AbortController; state: Work["state"] } | undefined;

  function question(): {
    probe: string;
    variables: Record<string, string>;
    fixed: Record<string, string>;
    maximize: string;
    require: string[];
  } {
    const { file, locked } = work.state;
    const { probe, param, objective: usual } = KINDS[file.folder];
    const free = (Object.keys(freedoms) as Freedom[]).filter((one) => freedoms[one].value);
    const fixed = { [param]: file.name, lost: survive.value ? "none,@each" : "none" };
    const require = [required.value.trim()].filter(Boolean);
    return {
      probe,
      variables: variablesOf(file, locked, free, work.parts),
      fixed,
      maximize: objective.value.trim() || usual,
      require,
    };
  }

  function showQuestion(): void {
    const { file, locked, fault } = work.state;
    const { probe, variables, fixed, maximize, require } = question();
    const count = Object.keys(variables).length;
    const held = locked.filter((name) => file.model.actuators.includes(name));
    (objective.querySelector("input") as HTMLInputElement).placeholder = KINDS[file.folder].objective;
    freedoms.kinds.style.display = file.folder === "ships" ? "" : "none";
    [go.disabled, halt.disabled] = [running !== undefined || count === 0 || fault !== undefined, running === undefined];
    scope.textContent =
      count === 0
        ? "There is nothing that it may change."
        : `It may change ${counted(count, "value")}${held.length > 0 ? `, and leaves ${listed(held)} alone` : ""}.`;
    if (
      file.folder === "ships" &&
      survive.value &&
      file.model.gimbals.length === 0 &&
      file.model.actuators.length < FEWEST_TO_SURVIVE
    ) {
      scope.append(` To move and turn every way after any loss, a ship needs ${FEWEST_TO_SURVIVE} fixed thrusters.`);
    }
    if (!line.closest("details")?.open) return;
    const words = Object.entries({ ...fixed, ...variables }).map(([name, values]) => `${name}=${values}`);
    const options = [
      "--maximize",
      maximize,
      ...require.flatMap((text) => ["--require", text]),
      "--rank",
      "worst",
      "--budget",
      String(budget.value),
      "--seed",
      String(seed.value),
    ];
    line.replaceChildren(command("search", probe, ...words, ...options, "--write", "best.yaml"));
  }

  async function run(): Promise<void> {
    const { probe, variables, fixed, maximize, require } = question();
    const { folder, name, text } = work.state.file;
    const own = (running = { stop: new AbortController(), state: work.state });
    let [shownAt, shown]: [number, Found["values"]?] = [0];
    let latest: Found | undefined;
    // The whole search is one step to undo. Once the reader has changed the design, it is theirs again.
    const show = (found: Found, ending: string): void => {
      const isOurs = work.state === own.state;
      if (isOurs && found.qualifies && found.improved && found.values !== shown) {
        shown = found.values;
        work.put((own.state = withText(work.state, found.fileText())), own);
      }
      const kept = !isOurs
        ? "You changed the design, so the search left it there."
        : found.qualifies && found.improved
          ? ""
          : "The design is as it was.";
      result.replaceChildren(
        html`<p>${[ending, found.headline, ...(ending ? [...found.notes, kept] : [])].filter(Boolean).join(" ")}</p>`,
      );
    };
    const onStep = (found: Found): void => {
      latest = found;
      if (performance.now() - shownAt < SHOW_MS) return;
      show(found, "");
      shownAt = performance.now();
    };
    result.replaceChildren(html`<p>Starting…</p>`);
    showQuestion();
    halt.focus();
    try {
      const grid = { ...fixed, [KINDS[folder].param]: [name], ...variables };
      const options = { maximize, require, rank: "worst", budget: budget.value, seed: seed.value } as const;
      const found = await search(probe, grid, {
        ...options,
        files: [{ folder, name, text }],
        onStep,
        stop: own.stop.signal,
      });
      show(found, own.stop.signal.aborted ? "Stopped." : "Finished.");
    } catch (error) {
      if (latest) show(latest, "Stopped.");
      else result.replaceChildren();
      if (!(error instanceof Error && error.message === "Cancelled.")) result.append(errorBox(error));
    }
    const hadFocus = document.activeElement === halt;
    running = undefined;
    showQuestion();
    if (hadFocus) go.focus();
  }

  const form = html`<div class="wb-controls" oninput=${showQuestion}>${Object.values(freedoms)}${survive}${objective}${required}${budget}${seed}</div>`;
  work.watch(() => {
    if (running && work.state !== running.state) running.stop.abort();
    showQuestion();
  });
  return html`<div class="wb-improve"><div class="wb-row">${go}${halt}${scope}</div>${result}${form}
    <details ontoggle=${showQuestion}><summary>The same search as a command</summary>${line}</details></div>`;
}

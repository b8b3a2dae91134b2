/** Where the rows come from: a probe, one of the site's runs, a dropped run, or a query. */
import { facts } from "wrenchbench:site";
import type { Exploration } from "../../data/explore/link.js";
import { openingGrid } from "../../data/explore/setting-shape.js";
import { quoteName } from "../../data/sql/sql.js";
import { button, html } from "../kit/dom.js";
import { busyUntil } from "../live/busy.js";
import { loadProbe, probeNames } from "../live/probes.js";
import { type Choice, type Choices, labelled, menu, setChoices } from "./fields.js";
import type { Store } from "./store.js";

/** How each probe opens, by its name. Any other opens on a range of its first number. */
export type Openings = Readonly<Record<string, Pick<Exploration, "grid" | "figure">>>;

export async function openingOf(probe: string, openings: Openings): Promise<Exploration> {
  if (Object.hasOwn(openings, probe)) return { probe, ...openings[probe] };
  // One that fails to load says so when it is run.
  return { probe, grid: await loadProbe(probe).then(openingGrid, () => ({})) };
}

const valueOf = ({ sql, dropped, run, probe }: Exploration): string =>
  sql !== undefined
    ? "sql:"
    : dropped !== undefined
      ? `dropped:${dropped}`
      : run !== undefined
        ? `run:${run}`
        : `probe:${probe}`;

export function sourceForm(store: Store, openings: Openings, held: () => string | undefined): HTMLElement {
  const runs = [...new Set(facts.runs.map(({ name }) => name))];
  const choices = (): Choices => [
    { group: "Run a probe", choices: probeNames.map((name): Choice => [`probe:${name}`, name]) },
    { group: "Open a run", choices: runs.map((name): Choice => [`run:${name}`, name]) },
    {
      group: "Your own",
      choices: [
        ...[held() ?? []].flat().map((name): Choice => [`dropped:${name}`, name]),
        ["sql:", "The answer to a query"],
      ],
    },
  ];
  const chooser = menu("Probe or run", [], "", (value) => {
    const [kind, name] = value.split(/:(.*)/s);
    const sql = `SELECT * FROM ${quoteName(store.state.run ?? runs[0] ?? "a run")}`;
    if (kind !== "probe") return store.open(kind === "sql" ? { sql } : { [kind]: name });
    void busyUntil(openingOf(name, openings).then((state) => chooser.value === value && store.open(state)));
  });
  const editor = html<HTMLTextAreaElement>`<textarea aria-label="SQL" rows="7" spellcheck="false" autocapitalize="off"></textarea>`;
  const ask = (): void => store.change({ sql: editor.value.trim() || " ", figure: {}, pick: undefined, pins: [] });
  const askIfNew = (): unknown => editor.value.trim() !== store.state.sql && ask();
  editor.addEventListener("change", askIfNew);
  editor.addEventListener(
    "keydown",
    ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && askIfNew(),
  );
  const query = html`<div class="wb-sql">${editor}<div class="wb-row">${button("Run", askIfNew)}<span class="wb-aside">Ctrl+Enter runs it too.</span></div></div>`;
  store.watch(
    (state) => [valueOf(state), state.sql],
    (state) => {
      setChoices(chooser, choices(), valueOf(state));
      query.hidden = state.sql === undefined;
      if (editor.value.trim() !== state.sql) editor.value = state.sql ?? "";
    },
  );
  return html`<div>${labelled("Probe or run", chooser)}${query}</div>`;
}

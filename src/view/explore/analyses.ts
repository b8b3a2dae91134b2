/** `choose` and `sensitivity`, from forms. Each runs when it is asked, and its answer dims once it is out of date. */
import type { Exploration, Forms } from "../../data/explore/link.js";
import { shapeOf, spanIn, spanText, tokensOf } from "../../data/explore/setting-shape.js";
import { tellingResults } from "../../data/figure/layout.js";
import { resultsOf } from "../../data/figure/sheet.js";
import { labelOf } from "../../data/run/declaration.js";
import { liveRun } from "../../data/run/live-run.js";
import type { Run } from "../../data/run/run.js";
import { saltelliSampling, sensitivityOf } from "../../data/sensitivity/sensitivity.js";
import type { Setting } from "../../data/sweep/spec.js";
import { counted, listed } from "../../data/text/words.js";
import { InputError, messageOf } from "../../sim/probe/input-error.js";
import { choiceView } from "../kit/choice-view.js";
import { command } from "../kit/command.js";
import { button, errorBox, html } from "../kit/dom.js";
import { sweepBehind } from "../kit/explore-link.js";
import { sensitivityFigure } from "../kit/sensitivity-figure.js";
import { busyUntil } from "../live/busy.js";
import { choose } from "../live/choose.js";
import { knownRuns } from "../live/runs-behind.js";
import { setStale } from "../live/stale.js";
import { type Choice, labelled, menu, setChoices, showText, textField, tick } from "./fields.js";
import { planOf, type Rows, runPlan } from "./load.js";
import type { Store } from "./store.js";
import { savedName } from "./take-away.js";

const SAMPLES = "256";
/** A link runs this many points for the indices by itself, and no more. */
const MAX_UNASKED = 5000;

type RunRows = Rows & { readonly run: Run };

export interface Analysis extends HTMLElement {
  show(rows: RunRows): void;
}

interface Parts {
  readonly title: string;
  readonly about: string;
  readonly verb: string;
  /** The keys of the link that it reads. It writes the first when it is run, so that its link runs it too. */
  readonly keys: readonly (keyof Forms)[];
  readonly inputs: readonly Node[];
  /** Shows the state in the inputs, and gives the value that the first key has or would have. */
  fill(rows: RunRows, forms: Forms): string;
  run(rows: RunRows, forms: Forms, width: number, isAsked: boolean): Promise<Node>;
}

function analysis(store: Store, { title, about, verb, keys, inputs, fill, run }: Parts): Analysis {
  const answer = html`<div></div>`;
  let [rows, answered]: [RunRows | undefined, { rows?: RunRows; key: string } | undefined] = [undefined, undefined];
  const keyNow = (): string => JSON.stringify(keys.map((key) => store.state.forms?.[key]));

  async function go(isAsked: boolean): Promise<void> {
    if (!rows) return;
    const forms = { ...store.state.forms, [keys[0]]: fill(rows, store.state.forms ?? {}) };
    store.change({ forms });
    const mine = (answered = { rows, key: keyNow() });
    setStale(answer, mine, true);
    const view = await busyUntil(run(rows, forms, Math.min(720, element.clientWidth), isAsked)).catch(errorBox);
    if (answered === mine) answer.replaceChildren(view);
    setStale(answer, mine, false);
    setStale(answer, element, rows !== answered.rows || keyNow() !== answered.key);
  }

  const element = html<Analysis & HTMLDetailsElement>`<details class="wb-analysis">
    <summary>${title}</summary><p class="wb-aside">${about}</p>
    <form class="wb-figure-form" onsubmit=${(event: Event) => event.preventDefault()}>${inputs}</form>
    <div class="wb-row">${button(verb, () => go(true))}</div>${answer}
  </details>`;
  element.addEventListener(
    "keyup",
    ({ key, target }) => key === "Enter" && (target as Element).matches("input") && go(true),
  );
  element.show = (given): void => {
    const isFirst = rows === undefined;
    fill((rows = given), store.state.forms ?? {});
    if (answered) setStale(answer, element, rows !== answered.rows || keyNow() !== answered.key);
    if (!isFirst || !store.state.forms?.[keys[0]]) return;
    element.open = true;
    queueMicrotask(() => void go(false));
  };
  return element;
}

const setter = (store: Store, key: keyof Forms) => (value: string) =>
  store.change({ forms: { ...store.state.forms, [key]: value } });

function measures({ sheet }: Rows): Choice[] {
  const names = resultsOf(sheet).filter((name) => sheet.columns[name].type !== "text");
  return names.map((name) => [name, `${labelOf(sheet.columns[name])}: ${name}`]);
}

export function chooseForm(store: Store): Analysis {
  const by = html`<div class="wb-values" role="group" aria-label="Parameters to choose"></div>`;
  const require = textField("Requirement", "", setter(store, "require"), "such as worstError < 2");
  const [maximize, minimize] = (["maximize", "minimize"] as const).map((key) =>
    menu(`Result to ${key}`, [], "", setter(store, key)),
  );
  const rank = menu(
    "Rank by",
    [
      ["", "The mean"],
      ["worst", "The worst case"],
    ],
    "",
    setter(store, "rank"),
  );
  const allow = textField("Conditions that may fail (%)", "", setter(store, "allow"), "0");
  let listedNames = "";
  return analysis(store, {
    title: "Choose the best values",
    about:
      "Finds the values that meet your requirement in every condition. Any other parameter that varies is a condition.",
    verb: "Choose",
    keys: ["by", "require", "maximize", "minimize", "rank", "allow"],
    inputs: [
      html`<div class="wb-field"><span>Parameters to choose</span>${by}</div>`,
      labelled("Requirement, in SQL", require),
      labelled("Make high", maximize),
      labelled("Make low", minimize),
      labelled("Rank by", rank),
      labelled("Conditions that may fail (%)", allow),
    ],
    fill(rows, forms): string {
      const { sheet } = rows;
      const count = (name: string): number => sheet.coded(name).values.length;
      const names = sheet.free.filter((name) => count(name) > 1);
      const wanted = forms.by?.split(",").filter((name) => names.includes(name)) ?? [];
      const chosen = wanted.length > 0 ? wanted : names.toSorted((a, b) => count(b) - count(a)).slice(0, 1);
      const use = (): void =>
        setter(store, "by")(names.filter((_, i) => by.querySelectorAll("input")[i].checked).join());
      if (listedNames !== names.join()) by.replaceChildren(...names.map((name) => tick(name, false, use)));
      listedNames = names.join();
      by.querySelectorAll("input").forEach((box, i) => (box.checked = chosen.includes(names[i])));
      setChoices(maximize, [["", "Nothing"], ...measures(rows)], forms.maximize ?? "");
      setChoices(minimize, [["", "Nothing"], ...measures(rows)], forms.minimize ?? "");
      rank.value = forms.rank ?? "";
      showText(require, forms.require);
      showText(allow, forms.allow);
      return chosen.join();
    },
    async run(rows, { by: names = "", require: sql, maximize: high, minimize: low, rank: ranking, allow: percent }) {
      if (names === "")
        throw new InputError("nothing varies, so there is nothing to choose; give a parameter a list or a range");
      const allowFailing = Number(percent?.replace(/\s*%$/, "") || 0) / 100;
      if (!(allowFailing >= 0 && allowFailing < 1))
        throw new InputError(`expected a percentage below 100, not ${percent}`);
      const choice = await choose(liveRun(rows.name, rows.run), {
        by: names.split(","),
        require: sql || [],
        maximize: high || [],
        minimize: low || [],
        rank: ranking === "worst" ? ranking : "mean",
        allowFailing,
      });
      const options = {
        by: names,
        require: sql,
        maximize: high,
        minimize: low,
        rank: ranking,
        "allow-failing": allowFailing > 0 && `${percent?.replace(/\s*%$/, "")}%`,
      };
      const words = Object.entries(options).flatMap(([key, value]) => (value ? [`--${key}`, value] : []));
      return html`<div>${choiceView(choice)}${command("choose", savedName(store.state, rows), ...words)}</div>`;
    },
  });
}

/** The run's sweep, with an interval in the place of each range or list of numbers. */
function overIntervals({ name, run }: RunRows, samples: string = SAMPLES): Exploration {
  const sweep = sweepBehind({ name, ...run });
  if (sweep.cases) throw new InputError("This needs a sweep with no named cases. Remove them above.");
  const studied: string[] = [];
  const interval = (key: string, setting: Setting): Setting => {
    const [param, numbers] = [run.provenance.probe.params[key], tokensOf(setting).map(Number)];
    const isSpread = numbers.every(Number.isFinite) && new Set(numbers).size > 1;
    const listSpan = isSpread
      ? { from: String(Math.min(...numbers)), to: String(Math.max(...numbers)), count: "", log: false }
      : undefined;
    const span =
      param.type === "number" && key !== "seed"
        ? shapeOf(param, setting) === "list"
          ? listSpan
          : spanIn(setting)
        : undefined;
    if (!span) return setting;
    studied.push(key);
    return spanText("interval", Number(span.from) > Number(span.to) ? { ...span, from: span.to, to: span.from } : span);
  };
  const grid = Object.fromEntries(
    Object.entries(sweep.grid ?? {}).map(([key, setting]) => [key, interval(key, setting)]),
  );
  if (studied.length === 0)
    throw new InputError("This needs a number that varies. Give one or more a range or an interval above.");
  if (!/^\d+$/.test(samples)) throw new InputError(`expected a whole number of samples, not ${samples}`);
  return { ...sweep, grid, sampling: saltelliSampling(Number(samples)) };
}

export function sensitivityForm(store: Store): Analysis {
  const of = menu("Result to study", [], "", setter(store, "of"));
  const samples = textField("Samples for the indices", "", setter(store, "samples"), SAMPLES);
  const size = html`<p class="wb-aside wb-wide" role="status"></p>`;
  let latest: unknown;

  async function sizeText(rows: RunRows, count?: string): Promise<string> {
    const { length, spec } = await planOf(overIntervals(rows, count));
    const spans = Object.entries(spec.grid).filter(([, setting]) => String(setting).includes(".."));
    return `It runs ${counted(length, "point")}, drawn from ${listed(spans.map(([key, setting]) => `${key}=${String(setting)}`))}.`;
  }

  return analysis(store, {
    title: "Find which parameters matter most",
    about: "Shares out the variation in one result among the numbers that vary, as Sobol indices.",
    verb: "Run sensitivity",
    keys: ["of", "samples"],
    inputs: [labelled("Result to study", of), labelled("Samples", samples), size],
    fill(rows, forms): string {
      const choices = measures(rows);
      const wanted = [forms.of, store.state.figure?.y, store.state.figure?.color, ...tellingResults(rows.sheet)];
      setChoices(
        of,
        choices,
        wanted.find((name) => choices.some(([known]) => known === name)) ?? choices[0]?.[0] ?? "",
      );
      showText(samples, forms.samples);
      const key = `${rows.run.provenance.digest} ${forms.samples}`;
      if (key !== latest)
        void sizeText(rows, forms.samples || undefined)
          .catch(messageOf)
          .then((text) => key === latest && (size.textContent = text));
      latest = key;
      return of.value;
    },
    async run(rows, { of: column = "", samples: count }, width, isAsked) {
      const plan = await planOf(overIntervals(rows, count || undefined));
      if (!isAsked && plan.length > MAX_UNASKED)
        return html`<p class="wb-aside">This is a long run, so it waits for the button.</p>`;
      const run = await runPlan(plan);
      const settings = Object.entries(plan.spec.grid).map(([key, setting]) => `${key}=${String(setting)}`);
      const view = html`<div>
        ${sensitivityFigure(sensitivityOf(run, column), { width })}
        ${command("sensitivity", plan.probe.name, ...settings, "--of", column, "--sample", count || SAMPLES)}
      </div>`;
      knownRuns.set(view, [{ name: plan.probe.name, ...run }]);
      return view;
    },
  });
}

import type { LiveRun, Row } from "wrenchbench/findings";
import { button, html, table } from "wrenchbench/page";
import { lossText } from "./abilities.js";
import type { SingleFault } from "./faults.js";

const SHOWN = {
  pushShare: "Push left",
  turnShare: "Turn left",
  forward: "Forward",
  aft: "Braking",
  port: "To port",
  starboard: "To starboard",
};

/** The intact ship, which is the run's first row, and then these faults. */
export function faultTable(run: LiveRun, faults: readonly SingleFault[], onPick: (row: Row) => void): Node {
  const [intact] = run.rows;
  const rows = faults.map(({ row, name, abilities }) => ({ ...row, name, effect: lossText(abilities) }));
  // A ship with momentum has no fastest turn, only a greatest angular acceleration.
  const way = intact.clockwise === null ? "Accel" : "";
  const shown = { ...SHOWN, [`clockwise${way}`]: "Clockwise", [`anticlockwise${way}`]: "Anticlockwise" };
  return table([{ ...intact, name: "None", effect: "" }, ...rows], {
    name: { label: "Fault", show: (row) => button(String(row.name), () => onPick(row)) },
    effect: {
      label: "What that takes away",
      show: ({ crippled, effect }) =>
        html`<div class="wb-effect">${crippled ? html`<b class="wb-bad">Crippled.</b>` : null} ${effect}</div>`,
    },
    ...Object.fromEntries(Object.entries(shown).map(([name, label]) => [name, { ...run.columns[name], label }])),
  });
}

/** `compared` is the ruling's table of published figures, with several rows to a flight. */
export function publishedTable(compared: readonly Row[], onReplay: (flight: string) => void): Node {
  const opens = (row: Row): boolean => row === compared.find(({ flight }) => flight === row.flight);
  return table(compared, {
    flight: { label: "Flight", show: (row) => (opens(row) ? row.flight : "") },
    figure: { label: "Figure", show: ({ figure, unit }) => `${figure} (${unit})` },
    published: { label: "Published" },
    ours: { label: "Ours", digits: 2 },
    verdict: {
      label: "",
      show: ({ verdict }) => html`<span class=${verdict === "agrees" ? "wb-good" : "wb-warn"}>${verdict}</span>`,
    },
    directional: { label: "With the directional scale", digits: 2 },
    replay: { label: "", show: (row) => (opens(row) ? button("Replay", () => onReplay(String(row.flight))) : "") },
  });
}

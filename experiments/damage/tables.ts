import type { LiveRun, Row } from "wrenchbench/findings";
import { button, html, table } from "wrenchbench/page";
import { lossText, type SingleLoss } from "./abilities.js";

const SHOWN = {
  pushShare: "Push left",
  turnShare: "Turn left",
  forward: "Forward",
  aft: "Braking",
  port: "To port",
  starboard: "To starboard",
  clockwise: "Clockwise",
  anticlockwise: "Anticlockwise",
};

/** The intact ship, and then each single loss, worst first. */
export function lossTable(run: LiveRun, intact: Row, losses: readonly SingleLoss[], onPick: (row: Row) => void): Node {
  const rows = losses.map(({ row, abilities }) => ({ ...row, effect: lossText(abilities) }));
  return table([{ ...intact, effect: "" }, ...rows], {
    lost: { label: "Lost", show: (row) => button(String(row.lost), () => onPick(row)) },
    effect: {
      label: "What that takes away",
      show: ({ crippled, effect }) =>
        html`<div class="wb-effect">${crippled ? html`<b class="wb-bad">Crippled.</b>` : null} ${effect}</div>`,
    },
    ...Object.fromEntries(Object.entries(SHOWN).map(([name, label]) => [name, { ...run.columns[name], label }])),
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

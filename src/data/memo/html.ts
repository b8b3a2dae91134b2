/** A memo: one HTML file that needs no script, no network and no other file. All text in it is escaped here. */
import type { Column, Row } from "../../sim/probe/probe.js";
import { escaped } from "../figure/svg.js";
import { cellText } from "../text/cell-text.js";

/** Markup that is already safe. */
export interface Markup {
  readonly markup: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content !== "object") return escaped(String(content));
  return "markup" in content ? content.markup : content.map(markupOf).join("");
}

/** A template in which every string is text, and only another template or a figure is markup. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { markup: parts.map((part, i) => part + markupOf(contents[i])).join("") };
}

/** `svg` is a figure as `framed` writes it. */
export function figureBlock(svg: string): Markup {
  return markup`<figure>${{ markup: svg }}</figure>\n`;
}

export function commandsBlock(lines: readonly string[]): Markup {
  return markup`<pre>${lines.join("\n")}</pre>\n`;
}

const MAX_ROWS = 200;

/** How many columns fit across a printed page, beside those that say which row it is. */
const ABREAST = 4;

/** A table. With `lead`, it is split to fit the page, and each part starts with that many of its first columns. */
export function tableBlock(
  rows: readonly Row[],
  columns: Readonly<Record<string, Partial<Column>>>,
  lead: number = Infinity,
): Markup {
  const all = Object.entries(columns);
  if (all.length > lead + ABREAST) {
    const starts = Array.from({ length: Math.ceil((all.length - lead) / ABREAST) }, (_, i) => lead + i * ABREAST);
    const parts = starts.map((start) =>
      Object.fromEntries([...all.slice(0, lead), ...all.slice(start, start + ABREAST)]),
    );
    return markup`${parts.map((part) => tableBlock(rows, part))}`;
  }
  if (rows.length === 0) return markup`<p class="aside">No rows.</p>\n`;
  const entries = all.map(([name, column]) => {
    const isNumber = column.digits !== undefined || rows.some((row) => typeof row[name] === "number");
    return { name, column, kind: isNumber ? "number" : "text" };
  });
  const heads = entries.map(
    ({ name, column: { label = name, unit }, kind }) =>
      markup`<th class="${kind}">${label.split(/(?<=[a-z])(?=[A-Z])/).map((word, i) => markup`${i > 0 && markup`<wbr>`}${word}`)}${unit && ` (${unit})`}</th>`,
  );
  const cells = (row: Row): Markup[] =>
    entries.map(({ name, column, kind }) => {
      const hasFailed = row[name] === null && column.digits !== undefined && typeof row.error === "string";
      return markup`<td class="${kind}">${hasFailed ? "failed" : cellText(row[name], column)}</td>`;
    });
  const body = rows.slice(0, MAX_ROWS).map((row) => markup`<tr>${cells(row)}</tr>\n`);
  const more =
    rows.length > MAX_ROWS &&
    markup`<p class="aside">The first ${MAX_ROWS} of ${rows.length.toLocaleString("en")} rows.</p>`;
  const width = entries.length > 9 ? "table wide" : "table";
  return markup`<div class="${width}"><table><thead><tr>${heads}</tr></thead><tbody>${body}</tbody></table></div>${more}\n`;
}

const STYLE = `
:root { color-scheme: light }
body { max-width: 752px; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 Charter, Cambria, Georgia, serif; color: #1b1e23; background: white; overflow-wrap: break-word }
h1, h2, h3, table, .aside { font-family: system-ui, sans-serif }
h1 { font-size: 1.6rem; line-height: 1.2 }
h2 { font-size: 1.25rem; margin-top: 2rem; border-bottom: 1px solid #d5d8dd }
h3 { font-size: 1rem; margin-bottom: .4rem }
h1, h2, h3, p:has(+ .table) { break-after: avoid }
figure, tr, pre, .verdict { break-inside: avoid }
figure { margin: 1rem 0 }
svg { max-width: 100%; height: auto }
.verdict { padding: .2rem 1rem; border-left: 4px solid #4f7fe8; background: #f3f5fa }
.reason { white-space: pre-wrap }
.aside { font-size: 13px; color: #5f6670 }
.fault { color: #b3312c }
.table { overflow-x: auto; margin-bottom: 1rem }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: 2px 10px 2px 0; border-bottom: 1px solid #e4e6ea; text-align: left; vertical-align: top }
td.text { overflow-wrap: anywhere; min-width: 5em }
.number { text-align: right }
pre { padding: .5rem .7rem; background: #f3f4f6; font-size: 12px; white-space: pre-wrap; overflow-wrap: anywhere }
@page { margin: 18mm }
@media print { body { margin: 0 auto; font-size: 11pt } .table { overflow: visible } table { font-size: 8.5pt } .wide table { font-size: 6.5pt } .wide :is(th, td) { padding-right: 4px; min-width: 0 } }
`;

export function memoHtml(title: string, body: Content): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ markup: STYLE }}</style>
</head>
<body>
<h1>${title}</h1>
${body}
</body>
</html>
`.markup;
}

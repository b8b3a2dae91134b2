/** An ESLint processor for a study's page. Its cells and `${…}` expressions share one scope, so they are linted as one module. */
import { parsePlaceholder } from "@observablehq/framework/dist/placeholder.js";

const FENCE = /^(`{3,})(.*)\n([^]*?)^\1$/gm;

/** What Framework gives every page. */
const BUILT_IN = `aq Arrow d3 dark display FileAttachment Generators htl html Inputs invalidation Mutable now Plot resize svg tex
  view visibility width`;
const BROWSER = `AbortController Blob console crypto CustomEvent document Event File history location navigator performance
  requestAnimationFrame setTimeout structuredClone TextDecoder TextEncoder URL URLSearchParams window`;

/** @type {Record<string, "readonly">} */
export const cellGlobals = Object.fromEntries(`${BUILT_IN} ${BROWSER}`.split(/\s+/).map((name) => [name, "readonly"]));

/** Everything but code is blanked, so that each message has the line and column of the page. @param {string} text */
const blank = (text) => text.replace(/./g, " ");

/** @param {string} prose @returns {string} */
function expressionsOf(prose) {
  let code = "";
  for (const { type, content, pos } of parsePlaceholder(prose)) {
    if (type === "placeholder") code += `${blank(prose.slice(code.length, pos - content.length - 3))};(${content})`;
  }
  return code + blank(prose.slice(code.length));
}

/** @param {string} page @returns {string} */
function codeOf(page) {
  let code = "";
  for (const { 0: block, 1: fence, 2: info, 3: cell, index } of page.matchAll(FENCE)) {
    const isLive = /^[jt]s\b(?!.*run=false)/.test(info);
    code += expressionsOf(page.slice(code.length, index));
    code += isLive ? `${";".padEnd(fence.length + info.length)}\n${cell}${blank(fence)}` : blank(block);
  }
  return code + expressionsOf(page.slice(code.length));
}

/** @type {import("eslint").Linter.Processor} */
export const cells = {
  meta: { name: "cells" },
  preprocess: (page) => [{ filename: "cells.ts", text: codeOf(page) }],
  postprocess: (messages) => messages.flat(),
};

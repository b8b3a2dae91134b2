import { statSync } from "node:fs";
import { join } from "node:path";
import { BIN, inNewFolder, runNode } from "./cli.js";
import { atMost, type Figure, rounded } from "./figure.js";

const FIGURES = {
  "a heat map": [],
  lines: ["--x", "w", "--y", "worstError"],
  dots: ["--x", "gainRight", "--y", "gainForward", "--color", "worstError"],
};

export default function plot(): Figure[] {
  return inNewFolder((folder) => {
    const run = (...words: string[]): number => runNode(folder, [BIN, ...words]).seconds;
    run("sweep", "hold", "moveX=0.5", "seconds=0.1", "w=0.5:8:1000", "look=-180:180:1000", "--save", "million");
    const reading = run("query", "SELECT count(*) FROM million");
    return Object.entries(FIGURES).flatMap(([name, options]): Figure[] => {
      const seconds = run("plot", "million", ...options, "--out", "figure.svg", "--force");
      const work = `\`plot\` on a million rows, as ${name}`;
      return [
        {
          work: `${work}: time`,
          measured: `against ${rounded(reading)} s for \`query\` to count them`,
          ...atMost(seconds, 10, " s"),
        },
        {
          work: `${work}: size`,
          measured: "as SVG",
          ...atMost(statSync(join(folder, "figure.svg")).size / 1e6, 2, " MB"),
        },
      ];
    });
  });
}

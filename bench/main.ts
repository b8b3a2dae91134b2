/** `npm run bench [-- SECTION …]` prints the table of docs/performance.md. It exits with 1 on a miss or a failure. */
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Argument, program } from "commander";
import { type Figure, MARKDOWN_HEAD, markdownRow } from "./figure.js";

/** Each is the default export of the file of its name. */
const SECTIONS = [
  "solver",
  "generated",
  "tick",
  "planner",
  "station",
  "search",
  "start",
  "saved",
  "runs",
  "threads",
  "million",
  "serve",
  "page",
  "explore",
  "plot",
  "design",
];
type Section = () => Iterable<Figure> | AsyncIterable<Figure>;

const MANUAL = new URL("../docs/performance.md", import.meta.url);
/** The line that names the machine, and the table under it. */
const FIGURES = /(?<=## Figures\n\n).*\n\n(\|.*\n)+/;

program
  .name("npm run bench --")
  .addArgument(new Argument("[sections...]", "what to measure").choices(SECTIONS).default(SECTIONS, "all"))
  .option("--write", "also put the table in docs/performance.md")
  .parse();
const sections = program.processedArgs[0] as string[];
const { write } = program.opts<{ write?: boolean }>();
if (write && sections !== SECTIONS) program.error("error: --write replaces the whole table, so it takes no sections");

const lines = [
  `${cpus()[0].model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}.\n`,
  MARKDOWN_HEAD,
];
console.log(lines.join("\n"));

function report(figure: Figure): void {
  const row = markdownRow(figure);
  lines.push(row);
  console.log(row);
  if (figure.target?.met === false) process.exitCode = 1;
}

for (const name of sections) {
  const start = performance.now();
  try {
    const { default: section } = (await import(`./${name}.js`)) as { default: Section };
    for await (const figure of section()) report(figure);
  } catch (error) {
    // The other sections are still worth having.
    console.error(error);
    report({ work: `the rest of \`${name}\``, measured: "**failed**", result: "" });
    process.exitCode = 1;
  }
  console.error(`${name} took ${Math.round((performance.now() - start) / 1000)} s`);
}
console.error(`The benchmark took ${Math.round(process.uptime())} s.`);
if (write) {
  const manual = readFileSync(MANUAL, "utf8").replace(FIGURES, () => `${lines.join("\n")}\n`);
  writeFileSync(MANUAL, manual);
}

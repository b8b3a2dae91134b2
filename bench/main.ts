/** `npm run bench [-- SECTION …]` prints the table of docs/performance.md, and exits with 1 if a target is missed. */
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Argument, program } from "commander";
import { type Figure, MARKDOWN_HEAD, markdownRow } from "./figure.js";

/** Each is the default export of the file of its name. */
const SECTIONS = [
  "solver",
  "tick",
  "planner",
  "station",
  "start",
  "saved",
  "runs",
  "threads",
  "million",
  "serve",
  "page",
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
for (const name of sections) {
  const { default: section } = (await import(`./${name}.js`)) as { default: Section };
  for await (const figure of section()) {
    lines.push(markdownRow(figure));
    console.log(lines.at(-1));
    if (figure.target?.met === false) process.exitCode = 1;
  }
}
console.error(`\nThe benchmark took ${Math.round(process.uptime())} s.`);
if (write)
  writeFileSync(
    MANUAL,
    readFileSync(MANUAL, "utf8").replace(FIGURES, () => `${lines.join("\n")}\n`),
  );

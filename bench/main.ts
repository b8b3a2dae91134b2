/** `npm run bench [-- SECTION …]` prints the table of docs/performance.md, and exits with 1 if a target is missed. */
import { availableParallelism, cpus } from "node:os";
import { Argument, program } from "commander";
import { type Figure, MARKDOWN_HEAD, markdownRow } from "./figure.js";

/** Each is the default export of the file of its name. */
const SECTIONS = ["solver", "tick", "planner", "start", "saved", "runs", "threads", "million", "page"];
type Section = () => Iterable<Figure> | AsyncIterable<Figure>;

program
  .name("npm run bench --")
  .addArgument(new Argument("[sections...]", "what to measure").choices(SECTIONS).default(SECTIONS, "all"))
  .parse();

console.log(`${cpus()[0].model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}.\n`);
console.log(MARKDOWN_HEAD);
for (const name of program.processedArgs[0] as string[]) {
  const { default: section } = (await import(`./${name}.js`)) as { default: Section };
  for await (const figure of section()) {
    console.log(markdownRow(figure));
    if (figure.target?.met === false) process.exitCode = 1;
  }
}

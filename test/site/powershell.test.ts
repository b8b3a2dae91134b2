/** The commands that the manual shows, and those that Wrenchbench prints, work in PowerShell as in a POSIX shell. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { split } from "shlex";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { commandLine } from "../../src/data/text/shell.js";
import { ROOT } from "../support/cli.js";

/** What PowerShell would refuse in a command, or hand over otherwise. */
function faultIn(command: string) {
  const bare = command
    .replace(/'[^']*'|"(?:\\.|[^"\\])*"/g, (text) => (/^".*\\"/s.test(text) ? "\0" : "Q"))
    .replace(/\s#.*/, "");
  if (bare.includes("\0")) return 'a \\" does not escape a quote';
  if (/\\$/.test(bare)) return "a backslash does not continue a line";
  if (/&&|\|\|/.test(bare)) return "Windows PowerShell has no && or ||";
  return /,@|\s@\w|,,|[(){}]|\s<\s/.test(bare) ? "it needs quotes" : undefined;
}

/** The lines of a file's shell blocks, and the spans of code in its prose, that run Wrenchbench or set a parameter. */
function commandsIn(text: string) {
  const blocks = [...text.matchAll(/^ *```(?:sh|bash|console)\b.*\n([^]*?)^ *```/gm)].flatMap(([, block]) =>
    block.split("\n"),
  );
  const spans = [...text.replace(/^ *```[^]*?^ *```/gm, "").matchAll(/`([^`\n]+)`/g)].map(([, span]) =>
    span.replaceAll("\\|", "|"),
  );
  return [
    ...blocks.filter((line) => /^\s*(npx wrenchbench|npm|cd|mkdir) /.test(line)),
    ...spans.filter((span) =>
      /^(npx wrenchbench |(wrenchbench )?(sweep|compare|choose|plot|sensitivity) [a-z][^<[]*$|[\w.]+=\S*,@\w+$)/.test(
        span,
      ),
    ),
  ];
}

test.each([
  ["npx wrenchbench sweep hold lost=none,@each", true],
  ["npx wrenchbench sweep hold @all", true],
  ["npx wrenchbench sweep hold \\", true],
  ['npx wrenchbench query "SELECT \\"case\\" FROM a"', true],
  ["mkdir lab && cd lab", true],
  ['npx wrenchbench sweep hold "lost=none,@each" ship=@all w=1,2 # (a note)', false],
])("the check on %s", (command, isFaulty) => {
  expect(faultIn(command) !== undefined).toBe(isFaulty);
});

test("every command in the manual and the studies suits PowerShell", () => {
  const paths = globSync(["*.md", "{docs,experiments,templates,packages}/**/*.md"], {
    cwd: ROOT,
    ignore: "**/node_modules",
  });
  const commands = paths.flatMap((path) =>
    commandsIn(readFileSync(join(ROOT, path), "utf8")).map((command) => ({ path, command })),
  );
  expect(commands.length).toBeGreaterThan(100);
  expect(
    commands.flatMap(({ path, command }) => (faultIn(command) ? `${path}: ${command}: ${faultIn(command)}` : [])),
  ).toEqual([]);
});

test("a printed command suits both shells, and keeps its words", () => {
  const word = fc.string({ unit: fc.constantFrom(..."a1=,@-.:( ){};&'é") });
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const line = commandLine(...words);
      expect([faultIn(line), split(line).slice(2)]).toEqual([undefined, words]);
    }),
    { seed: 1 },
  );
  expect(commandLine("lost=none,@each", "it's", "w=1,2")).toBe(`npx wrenchbench "lost=none,@each" "it's" w=1,2`);
});

import { resolve } from "node:path";
import type { Command } from "commander";
import { quote } from "shlex";
import { initWorkspace } from "../../data/node/workspace/scaffold.js";
import { commandLine } from "../../data/text/shell.js";
import { say } from "../say.js";

function init(folder: string): void {
  const { written, kept } = initWorkspace(folder);
  for (const path of kept) say(`kept ${path}`);
  for (const path of written) say(`wrote ${path}`);
  const move = resolve(folder) === process.cwd() ? "" : `cd ${quote(folder)} && `;
  say(`next: ${move}${commandLine("new", "NAME")}`);
}

export default function (command: Command): void {
  command
    .description("make a folder a workspace for your own studies and site; nothing in it is replaced")
    .argument("[dir]", "it is made if it is not there", ".")
    .action(init);
}

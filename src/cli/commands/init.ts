import { resolve, sep } from "node:path";
import type { Command } from "commander";
import { initWorkspace, isInstalled } from "../../data/node/workspace/scaffold.js";
import { commandLine, quote } from "../../data/text/shell.js";
import { say } from "../say.js";

function init(folder: string): void {
  const { written, kept } = initWorkspace(folder);
  for (const path of kept) say(`kept ${path}`);
  for (const path of written) say(`wrote ${path}`);
  // A step a line, since Windows PowerShell has no &&.
  const steps = [
    resolve(folder) !== process.cwd() && `cd ${quote(folder.split(sep).join("/"))}`,
    !isInstalled(folder) && "npm install",
    commandLine("new", "NAME"),
  ];
  for (const step of steps) if (step) say(`next: ${step}`);
}

export default function (command: Command): void {
  command
    .description("make a folder a workspace for your own studies and site; nothing in it is replaced")
    .argument("[dir]", "it is made if it is not there", ".")
    .action(init);
}

import type { Command } from "commander";
import { newMethod, newStudy } from "../../data/node/workspace/scaffold.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { commandLine } from "../../data/text/shell.js";
import { matchName } from "../../sim/probe/names.js";
import { say } from "../say.js";

const KINDS = ["study", "solver", "controller"] as const;

/** What to try first with each kind of thing. */
const NEXT = {
  study: (name: string): string => commandLine("serve", "--open", name),
  solver: (name: string): string => commandLine("sweep", "solve", `solver=${name},active-set`),
  controller: (name: string): string => commandLine("sweep", "hold", `controller=${name},allocator`, "look=90"),
};

function write(first: string, second?: string): void {
  const [kind, name] = second === undefined ? (["study", first] as const) : [matchName("kind", first, KINDS), second];
  const workspace = new Workspace();
  for (const path of kind === "study" ? newStudy(workspace, name) : newMethod(workspace, kind, name))
    say(`wrote ${path}`);
  say(`next: ${NEXT[kind](name)}`);
}

export default function (command: Command): void {
  command
    .description("write a working study, solver or controller to edit")
    .usage("[study|solver|controller] <name>")
    .argument("<name>", "a study's name, such as step-response; or solver or controller")
    .argument("[method]", "that solver's or controller's name")
    .action(write);
}

import type { Command } from "commander";
import { newMethod, newStudy } from "../../data/node/workspace/scaffold.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { commandLine } from "../../data/text/shell.js";
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import { say } from "../say.js";

const KINDS = ["study", "solver", "controller", "autopilot"] as const;

/** What to try first with each kind of thing. */
const NEXT = {
  study: (name: string): string => commandLine("serve", "--open", name),
  solver: (name: string): string => commandLine("sweep", "solve", `solver=${name},active-set`),
  controller: (name: string): string => commandLine("sweep", "hold", `controller=${name},allocator`, "look=90"),
  autopilot: (name: string): string => commandLine("sweep", "station", `controller=${name},pid`, "fail=r1"),
};

async function write(first: string, second: string | undefined, { from }: { from?: string }): Promise<void> {
  const [kind, name] = second === undefined ? (["study", first] as const) : [matchName("kind", first, KINDS), second];
  if (from !== undefined && kind !== "study") throw new InputError(`--from makes a study, and not a ${kind}`);
  const workspace = new Workspace();
  const files = from === undefined ? undefined : await (await import("../study-from-link.js")).studyFiles(name, from);
  for (const path of kind === "study" ? newStudy(workspace, name, files) : newMethod(workspace, kind, name))
    say(`wrote ${path}`);
  say(`next: ${NEXT[kind](name)}`);
}

export default function (command: Command): void {
  command
    .description("write a working study, solver, controller or autopilot to edit")
    .usage("[study|solver|controller|autopilot] <name>")
    .argument("<name>", "a study's name, such as step-response; or solver, controller or autopilot")
    .argument("[method]", "that method's name")
    .option("--from <link>", "make the study from a link to the Explore page, in quotes")
    .action(write);
}

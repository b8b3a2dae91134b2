/** Each file in commands/ is one command. Only the one that is asked for is loaded, since some bring heavy libraries. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Command } from "commander";
import { cached } from "../../bin/cache.js";
import { write } from "./output.js";
import { say } from "./say.js";

/** A command's line in the top-level help. */
interface Summary {
  readonly name: string;
  readonly usage: string;
  readonly description: string;
}

function commandNames(): string[] {
  return readdirSync(new URL("commands", import.meta.url))
    .filter((file) => /^[a-z-]+\.ts$/.test(file))
    .map((file) => basename(file, ".ts"))
    .sort();
}

/** The program with these commands, or with all of them. */
export async function loadProgram(names: readonly string[] = commandNames()): Promise<Command> {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("wrenchbench")
    .description("A workbench for flight-control experiments.")
    .version(version)
    .configureOutput({
      writeOut: (text) => void write(text),
      outputError: (message) => say(message.trim().replace("\n", " ")),
    })
    .exitOverride();
  for (const name of names) {
    const module = (await import(`./commands/${name}.ts`)) as { default(command: Command): void };
    module.default(program.command(name));
  }
  return program;
}

async function summarize(): Promise<Summary[]> {
  const program = await loadProgram();
  return program.commands.map((command) => ({
    name: command.name(),
    usage: program.createHelp().subcommandTerm(command),
    description: command.description(),
  }));
}

/** As much of the program as `args` need. The list of commands is kept in `build`, so that help loads none of them. */
export async function programFor(args: readonly string[], build?: string): Promise<Command> {
  const [wanted, next] = args.filter((arg) => !arg.startsWith("-"));
  const name = wanted === "help" ? next : wanted;
  if (commandNames().includes(name)) return loadProgram([name]);
  const file = build && join(build, "commands.json");
  const summaries = await cached(file, "commands", async () => ({ value: await summarize(), inputs: [] }));
  const program = await loadProgram([]);
  for (const { name, description } of summaries) program.command(name).description(description);
  const usages = new Map(summaries.map(({ name, usage }) => [name, usage]));
  return program.configureHelp({ subcommandTerm: (command) => usages.get(command.name()) ?? "help [command]" });
}

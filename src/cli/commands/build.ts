import type { Command } from "commander";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { onlyOption } from "../options.js";
import { say } from "../say.js";

export default function (command: Command): void {
  command
    .description("build the static site, with its runs, for any host and any sub-path")
    .option("--out <folder>", "where to put it; default: the config's output, or dist")
    .addOption(onlyOption())
    .action(async ({ out, only }: { out?: string; only?: string[] }) => {
      const { buildSite } = await import("../../site/build.js");
      await buildSite(new Workspace(), out, { only, say });
    });
}

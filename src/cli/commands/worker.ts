import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { exit } from "../exit.js";
import { jobsOption } from "../options.js";
import { say } from "../say.js";

/** How long a worker that is told to stop may take over the chunks that it has. */
const GOODBYE_MS = 10_000;

async function worker({ queue, jobs = availableParallelism() }: { queue: string; jobs?: number }): Promise<void> {
  const { serveQueue } = await import("../../data/node/queue/worker.js");
  const stop = await serveQueue(queue, new Workspace(), jobs, say);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      say("finishing the chunks under way");
      setTimeout(() => exit(), GOODBYE_MS);
      void stop().finally(() => exit());
    });
  }
}

export default function (command: Command): void {
  command
    .description("compute parts of sweeps that are run with --queue, using this workspace's code")
    .requiredOption("--queue <url>", "the Redis at redis://HOST:PORT; anyone who can reach it is trusted")
    .addOption(jobsOption())
    .action(worker);
}

import type { Command } from "commander";
import { onlyOption, wholeNumber } from "../options.js";
import { write } from "../output.js";
import { say } from "../say.js";

interface Options {
  readonly host: string;
  readonly port?: number;
  readonly only?: string[];
  readonly open?: string | true;
}

async function serve({ open: wanted, ...options }: Options): Promise<void> {
  const { serveSite } = await import("../../site/serve.js");
  const url = await serveSite(process.cwd(), {
    ...options,
    also: typeof wanted === "string" ? wanted : undefined,
    say,
  });
  await write(`${url}\n`);
  if (wanted) await (await import("open")).default(url);
}

export default function (command: Command): void {
  command
    .description("serve the live site, and reload it when a page, a probe or the catalog changes")
    .option("--open [page]", "open the site, or one of its pages, in a browser")
    .option("--port <port>", "default: the first free one from 3000", wholeNumber(0, 65535))
    .option("--host <host>", "the address to listen on", "127.0.0.1")
    .addOption(onlyOption())
    .action(serve);
}

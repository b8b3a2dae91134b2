#!/usr/bin/env node
// Runs the command from compiled code, which is compiled again whenever one of its source files has changed.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cached, packageCache } from "./cache.js";

/** @returns {Promise<string | undefined>} The folder of an up-to-date build, if one can be made. */
async function freshBuild() {
  const cache = packageCache();
  if (cache === undefined) return undefined;
  const compile = async () => (await import("./compile.js")).compile(cache);
  return cached(join(cache, "cli.json"), import.meta.url, compile).catch((error) => {
    // A full disk, or a fault in one source file, need not stop every command.
    if (error.syscall === undefined) console.error(`running from source, which is slower. ${error.message}`);
    return undefined;
  });
}

const build = await freshBuild();
if (build === undefined) (await import("tsx/esm/api")).register({ tsconfig: false });
const entry = build ? pathToFileURL(join(build, "main.mjs")) : new URL("../src/cli/main.ts", import.meta.url);
await (await import(entry.href)).main(build);

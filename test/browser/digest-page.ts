/** A page that sweeps the pinned points in whichever browser opens it. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { build } from "esbuild";
import { onTestFinished } from "vitest";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { ROOT } from "../support/cli.js";
import { PINNED } from "./pinned.js";

export const workspace = new Workspace(ROOT);
export const expected = PINNED.map(({ model, digest }) => `${model} ${digest}`);

/** Sweeps the same points in whichever browser opens it, and posts the digests back. */
const script = `
  import { Catalog } from "./src/data/catalog/catalog.js";
  import { makeRun } from "./src/data/run/run.js";
  import { planSweep } from "./src/data/sweep/plan.js";
  import { inProcess } from "./src/data/sweep/sweep.js";
  import { PINNED, pinnedDigest } from "./test/browser/pinned.js";
  ${PINNED.map(({ probe }, i) => `import probe${i} from ${JSON.stringify(workspace.probeFiles.get(probe))};`).join("\n")}
  const catalog = new Catalog(${JSON.stringify(workspace.catalog.files())});
  const found = [];
  for (const [i, probe] of [${PINNED.map((_, i) => `probe${i}`)}].entries()) {
    const run = makeRun(planSweep(probe, PINNED[i], catalog), {}, inProcess(probe));
    found.push(PINNED[i].model + " " + (await run.then(({ table }) => pinnedDigest(probe.name, table), String)));
  }
  await fetch("/found", { method: "POST", body: JSON.stringify(found) });
`;

/** Serves it until the test ends. `posted` gives the digests that the browser found. */
export async function serveDigestPage() {
  const server = createServer();
  const { outputFiles } = await build({
    stdin: { contents: script, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  server.on("request", async (request, response) => {
    if (request.url === "/found") server.emit("found", JSON.parse(await text(request)));
    if (request.url === "/sweep.js") response.setHeader("content-type", "text/javascript").end(outputFiles[0].text);
    else
      response
        .setHeader("content-type", "text/html")
        .end('<meta charset="utf-8"><script type="module" src="/sweep.js"></script>');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void (server.close(), server.closeAllConnections()));
  return { port: (server.address() as AddressInfo).port, posted: once(server, "found").then(([found]) => found) };
}

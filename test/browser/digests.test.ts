import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { localExecutor } from "../../src/data/node/threads/threads.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { makeRun } from "../../src/data/run/run.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { findProgram, launchChromium } from "../support/browser.js";
import { folderWith, ROOT, start } from "../support/cli.js";
import { PINNED } from "./pinned.js";

const workspace = new Workspace(ROOT);
const expected = PINNED.map(({ model, digest }) => `${model} ${digest}`);

test.each([1, 3])("the pinned digests hold in Node with --jobs %i", async (jobs) => {
  const found = [];
  for (const { model, probe, grid } of PINNED) {
    const loaded = await workspace.probe(probe);
    const plan = planSweep(loaded.probe, { grid }, workspace.catalog);
    const executor = await localExecutor(loaded, plan.length, jobs);
    const { provenance, table } = await makeRun(plan, workspace.origin(loaded.code), executor).finally(executor.close);
    expect(table.getChild("error")!.nullCount, model).toBe(plan.length);
    found.push(`${model} ${provenance.digest}`);
  }
  expect(found).toEqual(expected);
});

/** Sweeps the same points in whichever browser opens it, and posts the digests back. */
const script = `
  import { Catalog } from "./src/data/catalog/catalog.js";
  import { makeRun } from "./src/data/run/run.js";
  import { planSweep } from "./src/data/sweep/plan.js";
  import { inProcess } from "./src/data/sweep/sweep.js";
  import { PINNED } from "./test/browser/pinned.js";
  ${PINNED.map(({ probe }, i) => `import probe${i} from ${JSON.stringify(workspace.probeFiles.get(probe))};`).join("\n")}
  const catalog = new Catalog(${JSON.stringify(workspace.catalog.files())});
  const found = [];
  for (const [i, probe] of [${PINNED.map((_, i) => `probe${i}`)}].entries()) {
    const run = makeRun(planSweep(probe, PINNED[i], catalog), {}, inProcess(probe));
    found.push(PINNED[i].model + " " + (await run.then(({ provenance }) => provenance.digest, String)));
  }
  await fetch("/found", { method: "POST", body: JSON.stringify(found) });
`;
const server = createServer();
let port: number;
const posted = async () => (await once(server, "found"))[0];

beforeAll(async () => {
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
  port = (server.address() as AddressInfo).port;
});
afterAll(() => void (server.close(), server.closeAllConnections()));

test("they hold in Chromium", async ({ onTestFinished }) => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const [found] = await Promise.all([
    posted(),
    browser.newPage().then((page) => page.goto(`http://127.0.0.1:${port}/`)),
  ]);
  expect(found).toEqual(expected);
});

test("they hold in Firefox", async ({ onTestFinished }) => {
  // Firefox calls its makers when it starts. With this server as its proxy, those calls go no further.
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.connectivity-service.enabled": false,
    "network.captive-portal-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
  };
  const lines = Object.entries(preferences).map((pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});`);
  const profile = folderWith({ "user.js": lines.join("\n") });
  const program = findProgram("FIREFOX", [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ]);
  const { child } = start(
    profile,
    program,
    ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`],
    { HOME: profile },
  );
  onTestFinished(async () => void (child.kill() && (await once(child, "exit"))));
  expect(await posted()).toEqual(expected);
});

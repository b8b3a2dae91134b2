import { once } from "node:events";
import { expect, test } from "vitest";
import { folderWith, start } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { expected, serveDigestPage } from "./digest-page.js";

test("the pinned digests hold in Firefox", async ({ onTestFinished }) => {
  const { port, posted } = await serveDigestPage();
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
  const program = findProgram("FIREFOX");
  const { child } = start(
    profile,
    program,
    ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`],
    { HOME: profile },
  );
  onTestFinished(async () => void (child.kill() && (await once(child, "exit"))));
  expect(await posted).toEqual(expected);
});

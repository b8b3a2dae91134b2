import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build, transform } from "esbuild";
import type { Browser } from "playwright-core";
import { globSync } from "tinyglobby";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hostSite, launchChromium, openPage } from "../support/browser.js";
import { folderWith, ROOT, start } from "../support/cli.js";
import { codeBlocks, promisedOutput } from "../support/docs.js";

const NOT_SOURCE = /^(node_modules|\.git|\.wrenchbench|dist|lib)$/;

function tarball() {
  const folder = folderWith();
  execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: ROOT });
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the files as they stand, committed or not. */
function gitUrl() {
  const folder = folderWith();
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !NOT_SOURCE.test(relative(ROOT, path)) });
  const git = (...args: string[]) => execFileSync("git", args, { cwd: folder });
  git("init", "-q");
  git("add", "-A");
  git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Everything");
  return `git+${pathToFileURL(folder).href}`;
}

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

describe.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (_, source) => {
  const top = folderWith({ "network.log": "" });
  const [lab, reader, log] = ["lab", "reader", "network.log"].map((name) => join(top, name));
  const offline = {
    NODE_OPTIONS: `--import ${new URL("no-network.mjs", import.meta.url).href}`,
    NETWORK_LOG: log,
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  };
  const bin = join(lab, "node_modules/wrenchbench/bin/wrenchbench.js");
  let printed = "";

  async function succeed(cwd: string, program: string, args: string[], env: NodeJS.ProcessEnv = offline) {
    const { status, stdout, stderr } = await start(cwd, program, args, env).done;
    if (status !== 0) throw new Error(`${args.join(" ")}\nexit ${status}\n${stdout}${stderr}`);
    return stdout;
  }

  beforeAll(async () => {
    const online = { WRENCHBENCH: source(), npm_config_audit: "false", npm_config_prefer_offline: "true" };
    let cwd = top;
    for (const { language, code } of codeBlocks("tutorial.md")) {
      if (language !== "sh") {
        const path = join(cwd, /^(?:\/\/|<!--) (\S+)/.exec(code)![1]);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, code);
      } else if (!code.includes(" serve ")) {
        // The server does not end by itself, and has its own tests below.
        // The tutorial says that its comparison exits with 1.
        const script = code.replace(/^npx wrenchbench compare .*/m, "$& || [ $? = 1 ]");
        const output = await succeed(
          cwd,
          "sh",
          ["-ec", `${script}pwd`],
          code.includes("npm install") ? online : offline,
        );
        cwd = output.trimEnd().split("\n").at(-1)!;
        printed += output;
      }
    }
  });

  test("the tutorial ends with a reader's verification, and needs no network after the install", async () => {
    expect(printed).toMatch(/climb-overshoot +automatic +pass/);
    expect(printed).toContain("**5 rows matched on lost:");
    expect(printed).toContain("// ==> workspace/probes/dash.probe.ts <==");
    expect(printed).toMatch(/identical: 5 rows, digest \w+\n[^\n]*reader\n$/);
    expect(readFileSync(log, "utf8")).toBe("");

    const host = await hostSite(join(lab, "dist"));
    onTestFinished(host.close);
    const env = { ...offline, NETWORK_LOG: join(top, "guard.log") };
    const reach = await start(top, process.execPath, ["-e", `fetch("${host.url}")`], env).done;
    expect(reach.stderr).toContain("the network is unusable");
  });

  test("a run of one of our probes carries no source, and verifies with no change", async () => {
    await succeed(lab, process.execPath, [bin, "sweep", "hold", "--save", "stock"]);
    expect(statSync(join(lab, "runs/stock.arrow")).size).toBeLessThan(200_000);
    expect(await succeed(lab, process.execPath, [bin, "verify", "stock", "--show-source"])).not.toContain("==>");
    expect(await succeed(lab, process.execPath, [bin, "verify", "stock"])).not.toContain("Changed");
  });

  test("the tutorial's site has its reader's title and home page, and none of their unpublished work", () => {
    const files = globSync("**", { cwd: join(lab, "dist") });
    const text = (path: string) => readFileSync(join(lab, "dist", path), "latin1");
    expect(files.filter((path) => path.endsWith(".html")).sort()).toEqual(["experiments/climb.html", "index.html"]);
    expect(text("index.html")).toMatch(/<title>The climb lab<\/title>[^]*href="\.\/experiments\/climb\.html"/);
    expect(files.filter((path) => /dashTime|Thirty passes/.test(text(path)))).toEqual([]);
  });

  test("the new page runs, reproduces its run, and gives a file that verifies elsewhere", async () => {
    const host = await hostSite(join(lab, "dist"));
    onTestFinished(host.close);
    const { page, problems } = await openPage(browser, `${host.url}experiments/climb.html?frequency=4`);
    onTestFinished(() => page.close());
    expect(await page.locator("[data-answer]").textContent()).toMatch(/settles soonest, in \d\.\d\d\ss/);
    await page.getByRole("button", { name: "Reproduce" }).click();
    await page.getByText(/^identical: 21 rows/).waitFor();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Arrow" }).click(),
    ]);
    await file.saveAs(join(reader, "climb.arrow"));
    const verified = await succeed(reader, process.execPath, [bin, "verify", "climb.arrow", "--trust-source"]);
    expect(verified).toMatch(/^identical: 21 rows[^]*engine: Chrome/);
    expect(await problems()).toEqual([]);
  });

  test("the library's examples run in plain Node and in a bundle, and they and the probes type-check", async () => {
    const examples = codeBlocks("library.md").map(({ code }, i) => ({ code, path: join(lab, `examples/${i}`) }));
    for (const { code, path } of examples) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(`${path}.mts`, code);
      writeFileSync(`${path}.mjs`, (await transform(code, { loader: "ts" })).code);
      await build({ entryPoints: [`${path}.mjs`], outfile: `${path}.bundle.mjs`, bundle: true, format: "esm" });
      for (const file of [`${path}.mjs`, `${path}.bundle.mjs`]) {
        expect(await start(lab, process.execPath, [file]).done).toEqual({
          status: 0,
          stdout: promisedOutput(code),
          stderr: "",
        });
      }
    }
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const strict = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
    await succeed(lab, process.execPath, [tsc, ...strict, ...examples.map(({ path }) => `${path}.mts`)]);
    await succeed(lab, process.execPath, [tsc]);
  });

  // What follows is slow, and cannot depend on how the same files arrived.
  if (source !== tarball) return;

  test("an edit under `serve` reloads the page, and a broken one does not end it", async () => {
    const server = start(lab, process.execPath, [bin, "serve", "--only", "climb", "--port", "0"], offline);
    onTestFinished(async () => void (server.child.kill(), await server.done));
    await expect.poll(() => server.output.stderr).toContain("up to date");
    const { page } = await openPage(browser, `${server.output.stdout.trim()}experiments/climb.html`);
    onTestFinished(() => page.close());
    const edit = (path: string, from: string, to: string) =>
      writeFileSync(join(lab, path), readFileSync(join(lab, path), "utf8").replace(from, to));
    const seconds = async () =>
      Number(/in ([\d.]+)\ss/.exec((await page.locator("[data-answer]").textContent())!)?.[1]);
    await expect.poll(seconds).toBeGreaterThan(0);
    const before = await seconds();

    edit("experiments/climb/index.md", "How much damping does it need?", "An edited title");
    await page.getByRole("heading", { name: "An edited title" }).waitFor();
    edit("experiments/climb/climb.probe.ts", "default: 3,", "default: 6,,");
    await expect.poll(() => server.output.stderr).toMatch(/error: experiments\/climb\/climb\.probe\.ts:\d+/);
    edit("experiments/climb/climb.probe.ts", "default: 6,,", "default: 6,");
    await expect.poll(async () => (await seconds()) / before).toBeCloseTo(0.5, 1);
  });

  test("the reader's solver is in the solver study and on the Fly page", async () => {
    const server = start(lab, process.execPath, [bin, "serve", "--only", "solvers,fly", "--port", "0"], offline);
    onTestFinished(async () => void (server.child.kill(), await server.done));
    await expect.poll(() => server.output.stderr).toContain("up to date");
    const open = (name: string) => openPage(browser, `${server.output.stdout.trim()}experiments/${name}.html`);
    const study = await open("solvers");
    onTestFinished(() => study.page.close());
    await study.page
      .getByRole("cell", { name: /^mine\b/ })
      .first()
      .waitFor();
    const fly = await open("fly");
    onTestFinished(() => fly.page.close());
    expect(await fly.page.locator("option", { hasText: /^mine\b/ }).count()).toBeGreaterThan(0);
    expect([...(await study.problems()), ...(await fly.problems())]).toEqual([]);
  });

  test("the whole site builds from what the package holds", async () => {
    writeFileSync(
      join(lab, "observablehq.config.ts"),
      "export default { wrenchbench: { studies: true, manual: true } };",
    );
    await succeed(lab, process.execPath, [bin, "build", "--out", "whole"]);
    for (const page of ["experiments/climb", "experiments/yaw-weight", "docs/tutorial"]) {
      expect(existsSync(join(lab, `whole/${page}.html`))).toBe(true);
    }
    expect(readFileSync(log, "utf8")).toBe("");
  });
});

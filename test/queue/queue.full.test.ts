import { existsSync, readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { once } from "node:events";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { Redis } from "ioredis";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { announce } from "../../src/data/node/queue/presence.js";
import { RunStore } from "../../src/data/node/runs/run-store.js";
import { rowsOf } from "../../src/data/run/table.js";
import { findProgram } from "../support/programs.js";
import { BIN, folderWith, start, wrenchbench } from "../support/cli.js";
import { saying, squareProbe, squares } from "../support/probes.js";

const PASSWORD = "s3cret-word";
const SWEEP = ["sweep", "square", "x=1:900:900", "ms=15"];
const PROBE = { "probes/square.probe.ts": squareProbe() };
const started: ReturnType<typeof start>[] = [];
let localDigest: string;

function launch(cwd: string, program: string, args: string[], env?: NodeJS.ProcessEnv) {
  started.push(start(cwd, program, args, env));
  return started.at(-1)!;
}

async function kill({ child, done }: ReturnType<typeof start>) {
  child.kill("SIGKILL");
  await done;
}

async function listener() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: (server.address() as AddressInfo).port };
}

async function freePort() {
  const { server, port } = await listener();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** With no persistence, so that a restart loses every job. */
async function redisOn(port: number, ...more: string[]) {
  const options = ["--port", `${port}`, "--bind", "127.0.0.1", "--save", "", "--requirepass", PASSWORD];
  const redis = launch(folderWith(), findProgram("REDIS_SERVER"), [...options, ...more]);
  await saying(redis, "Ready to accept connections");
  return redis;
}

const urlOf = (port: number, password = PASSWORD) => `redis://:${password}@127.0.0.1:${port}`;

async function workerOn(port: number, files = PROBE) {
  const worker = launch(folderWith(files), process.execPath, [BIN, "worker", "--queue", urlOf(port), "--jobs", "1"]);
  await saying(worker, "serves the queue");
  return worker;
}

function chunksIn(folder: string) {
  const partial = join(folder, ".wrenchbench/partial");
  return existsSync(partial)
    ? readdirSync(partial, { recursive: true }).filter((f) => /\.arrows$/.test(`${f}`)).length
    : 0;
}

/** Starts the sweep on two workers, and comes back when it is part-way. */
async function partWay() {
  const [port, folder] = [await freePort(), folderWith(PROBE)];
  const redis = await redisOn(port);
  const workers = await Promise.all([workerOn(port), workerOn(port)]);
  const sweep = launch(folder, process.execPath, [BIN, ...SWEEP, "--queue", urlOf(port), "--save", "far"]);
  await Promise.all(workers.map((worker) => saying(worker, "working on square")));
  await vi.waitFor(() => expect(chunksIn(folder)).toBeGreaterThan(1), { timeout: 120_000, interval: 25 });
  expect(chunksIn(folder)).toBeLessThan(12);
  return { port, folder, redis, workers, sweep };
}

async function expectWhole(sweep: ReturnType<typeof start>, folder: string) {
  const { status, stderr } = await sweep.done;
  expect(status, stderr).toBe(0);
  const { provenance, table } = new RunStore(folder).open("far");
  expect(rowsOf(table).map(({ x, y }) => [x, y])).toEqual(squares(900));
  expect(provenance.digest).toBe(localDigest);
  const everything = [
    readFileSync(join(folder, "runs/far.arrow"), "latin1"),
    ...started.map(({ output }) => output.stdout + output.stderr),
  ];
  expect(everything.join()).not.toContain(PASSWORD);
}

beforeAll(async () => {
  const folder = folderWith(PROBE);
  await wrenchbench(folder, ...SWEEP, "--jobs", "4", "--save", "near");
  localDigest = new RunStore(folder).open("near").provenance.digest;
});
afterEach(() => Promise.all(started.splice(0).map(kill)));

test("a worker killed part-way loses and doubles no row", async () => {
  const { workers, sweep, folder } = await partWay();
  await kill(workers[0]);
  await expectWhole(sweep, folder);
});

test("a restart of Redis that loses every job loses and doubles no row", async () => {
  const { redis, port, sweep, folder } = await partWay();
  await kill(redis);
  await saying(sweep, "lost Redis");
  await redisOn(port);
  await expectWhole(sweep, folder);
});

test("a worker flies the user's controller from its own folder, and one without it refuses", async () => {
  const files = {
    "controllers/half.controller.ts": `import { defineController } from "wrenchbench";
      export default defineController({ name: "half", doc: "", create: () => (_, u) => void u.fill(0.5) });`,
  };
  const port = await freePort();
  const words = ["sweep", "throttles", "controller=half", "--format", "json", "--queue", urlOf(port)];
  await redisOn(port);
  const lacking = await workerOn(port, {});
  const folder = folderWith(files);
  expect((await wrenchbench(folder, ...words)).stderr).toContain('unknown controller "half"');
  await kill(lacking);
  await workerOn(port, files);
  const rows = JSON.parse((await wrenchbench(folder, ...words)).stdout);
  expect(rows.map(({ throttle }) => throttle)).toEqual([0.5, 0.5, 0.5, 0.5]);
});

test("a search on the queue finds what it finds here, whether or not it is saved", async () => {
  const [port, folder] = [await freePort(), folderWith(PROBE)];
  await redisOn(port);
  await workerOn(port);
  const words = ["search", "square", "x=-3..5", "--minimize", "y", "--budget", "60", "--format", "json"];
  const { stdout } = await wrenchbench(folder, ...words);
  expect(JSON.parse(stdout)[0].mean).toBeLessThan(0.01);
  for (const more of [[], ["--save", "far"]]) {
    expect((await wrenchbench(folder, ...words, ...more, "--queue", urlOf(port))).stdout).toBe(stdout);
  }
});

test("a worker with other code refuses and says why, and one with the same code then does it all", async () => {
  const [port, folder] = [await freePort(), folderWith(PROBE)];
  await redisOn(port);
  const stale = await workerOn(port, { "probes/square.probe.ts": squareProbe(" + 1") });
  const alone = await wrenchbench(folder, "sweep", "square", "x=1,2", "--queue", urlOf(port));
  expect(alone).toMatchObject({ status: 2, stdout: "" });
  expect(alone.stderr).toMatch(
    /every worker refuses this sweep: its code for square .* differ in workspace\/probes\/square.probe.ts/,
  );
  expect(stale.output.stderr).toContain("refusing a sweep");

  await workerOn(port);
  await expectWhole(launch(folder, process.execPath, [BIN, ...SWEEP, "--queue", urlOf(port), "--save", "far"]), folder);
});

test("no worker, no server, a silent server and a wrong password each get one line, without the password", async () => {
  const [port, closed, silent, folder] = [await freePort(), await freePort(), await listener(), folderWith(PROBE)];
  await redisOn(port);
  const cases = [
    [["sweep", "square", "--queue", urlOf(port)], /no worker serves the queue at redis:\/\/127.0.0.1/],
    [["sweep", "square", "--queue", urlOf(closed)], /cannot reach Redis at redis:\/\/127.0.0.1:\d+: ECONNREFUSED/],
    [["worker", "--queue", urlOf(silent.port)], /cannot reach Redis .* did not answer/],
    [["worker", "--queue", urlOf(port, `not-${PASSWORD}`)], /cannot reach Redis .*WRONGPASS/],
    [["worker", "--queue", urlOf(port).replace("redis:", "http:")], /expected redis:/],
    [["sweep", "square", urlOf(port)], /expected name=values/],
  ] as const;
  for (const [args, message] of cases) {
    const { status, stderr } = await wrenchbench(folder, ...args);
    expect([status, stderr.trim().split("\n").length]).toEqual([2, 1]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain(PASSWORD);
  }
  silent.server.close();
});

test("a Redis with little memory takes sweep after sweep, and keeps none of their rows", async () => {
  const files = {
    "probes/square.probe.ts": squareProbe()
      .replace("y: x * x", 'y: "#".repeat(10_000)')
      .replace('label: "y"', 'label: "y", type: "text"'),
  };
  const [port, folder] = [await freePort(), folderWith(files)];
  await redisOn(port, "--maxmemory", "16mb", "--maxmemory-policy", "noeviction");
  await workerOn(port, files);
  for (const name of ["a", "b", "c"]) {
    const args = ["sweep", "square", "x=1:600:600", "--queue", urlOf(port), "--save", name, "--format", "csv"];
    const { status, stderr } = await wrenchbench(folder, ...args);
    expect(status, stderr).toBe(0);
  }
  const redis = new Redis(urlOf(port));
  expect(Number(/used_memory:(\d+)/.exec(await redis.info("memory"))![1])).toBeLessThan(5e6);
  redis.disconnect();
});

test("a saved sweep keeps more chunks under way when there are more workers", async () => {
  const [port, folder] = [await freePort(), folderWith(PROBE)];
  await redisOn(port);
  const redis = new Redis(urlOf(port));
  // These workers take no jobs, so all that the sweep sends stay waiting.
  const withdrawals = await Promise.all(["a", "b", "c"].map((name) => announce(redis, name, 1)));
  launch(folder, process.execPath, [
    BIN,
    "sweep",
    "square",
    "x=1:50000:50000",
    "--queue",
    urlOf(port),
    "--save",
    "far",
  ]);
  await vi.waitFor(async () => expect(await redis.llen("bull:wrenchbench:wait")).toBe(3 * 32), { timeout: 120_000 });
  await Promise.all(withdrawals.map((withdraw) => withdraw()));
  redis.disconnect();
});

test("a restricted user, whose password is in REDISCLI_AUTH, finds the workers of their own database only", async () => {
  const [port, folder, env] = [await freePort(), folderWith(PROBE), { REDISCLI_AUTH: "p@ss/%word" }];
  const rights = ["on", `>${env.REDISCLI_AUTH}`, "~bull:wrenchbench:*", "+@all", "-@dangerous", "-client"];
  await redisOn(port, "--user", "ada", ...rights);
  const on = (database: number, ...args: string[]) =>
    launch(folder, process.execPath, [BIN, ...args, "--queue", `redis://ada@127.0.0.1:${port}/${database}`], env);
  await saying(on(2, "worker", "--jobs", "1"), "serves the queue");
  const [same, other] = await Promise.all(
    [2, 3].map((db) => on(db, "sweep", "square", "x=3", "--format", "json").done),
  );
  expect(JSON.parse(same.stdout), same.stderr).toMatchObject([{ y: 9 }]);
  expect(other).toMatchObject({ status: 2, stderr: expect.stringMatching(/no worker serves the queue at \S+\/3;/) });
});

test("rediss:// tells the server which name it was called by", async () => {
  const names: string[] = [];
  const server = createTlsServer({
    SNICallback: (name, done) => (names.push(name), done(new Error("no certificate"))),
  });
  await once(server.listen(0, "localhost"), "listening");
  const url = `rediss://localhost:${(server.address() as AddressInfo).port}`;
  expect((await wrenchbench(folderWith(), "worker", "--queue", url)).status).toBe(2);
  server.close();
  expect(names[0]).toBe("localhost");
});

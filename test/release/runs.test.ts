/** Runs made with a release verify as identical ever after. Between them, the folders hold a run of every probe. */
import { basename, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { folderWith, ROOT, wrenchbench } from "../support/cli.js";

const runs = globSync("release-*/*.arrow", { cwd: join(ROOT, "test/fixtures") }).sort();
/** The starter probe that `new` wrote. It is in no workspace here, so its run has to carry it. */
const USERS_OWN = "climb.arrow";
/** Some of its passes were not earned. */
const CORRECTED = "release-a330211/station.arrow";

test("release 843c308 has a run of each of its 24 probes, and one of a user's", () => {
  expect(runs.filter((run) => run.startsWith("release-843c308/"))).toHaveLength(25);
});

test("release a330211 has a run of each probe that it added", () => {
  const added = runs.filter((run) => run.startsWith("release-a330211/")).map((run) => basename(run, ".arrow"));
  expect(added).toEqual(["chatter", "margin", "station", "throttles"]);
});

test.each(runs.filter((run) => run !== CORRECTED))("%s verifies as identical", async (run) => {
  const flags = basename(run) === USERS_OWN ? ["--trust-source"] : [];
  const file = join(ROOT, "test/fixtures", run);
  const { status, stdout, stderr } = await wrenchbench(folderWith(), "verify", file, "--jobs", "1", ...flags);
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/identical/i);
});

test("the released flights keep every number, and lose only passes that were not earned", async () => {
  const file = join(ROOT, "test/fixtures", CORRECTED);
  const { stdout } = await wrenchbench(folderWith(), "verify", file, "--jobs", "1", "--format", "json");
  const changes = JSON.parse(stdout).map(({ column, stored, rerun }) => `${column}: ${stored} to ${rerun}`);
  expect(
    Object.fromEntries(changes.map((change) => [change, changes.filter((other) => other === change).length])),
  ).toEqual({
    "outcome: held to drifting": 6,
    "outcome: held to untested": 16,
    "attitude: kept to untested": 16,
  });
});

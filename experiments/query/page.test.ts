import { expect, test } from "vitest";
import { csvText } from "../../src/data/text/cell-text.js";
import { openDuckDb } from "../../src/data/node/sql/duckdb.js";
import { downloaded, settled } from "../../test/support/browser.js";
import { useSite } from "../../test/support/site.js";
import { SQL_VALUES } from "../../test/support/sql-values.js";

const site = useSite();
const open = (sql) => site.open(`experiments/query.html?${new URLSearchParams({ sql })}`);
const press = (page, name) => page.locator(".wb-sql").getByRole("button", { name, exact: true }).click();
const cells = (page) => page.locator(".wb-result td").allTextContents();
const csvButton = (page) => page.locator(".wb-result").getByRole("button", { name: "CSV" });

async function run(page, sql) {
  await page.getByLabel("SQL").fill(sql);
  await press(page, "Run");
  await page.locator(".wb-result:not([data-stale])").waitFor();
}

test("every type of value is the same as in the terminal, on screen and in the download", async () => {
  const { page, problems } = await open("SELECT 1");
  await run(page, `SELECT ${SQL_VALUES.map(([sql], i) => `${sql} AS v${i}`).join(", ")}`);
  expect(await cells(page)).toEqual(SQL_VALUES.map(([, value]) => String(value ?? "")));

  const terminal = await openDuckDb();
  // DuckDB's own table has the least, the greatest and a null of each type. Arrow cannot hold its longest interval.
  const allTypes = `SELECT COLUMNS(c -> c NOT IN ('interval', 'time_ns', 'geometry', 'variant')) FROM test_all_types()`;
  for (const sql of [
    allTypes,
    `SELECT 1 AS a, 2 AS a, 3 AS "2", -9007199254740993 AS "1", [-INTERVAL 90 MINUTES, NULL] AS i`,
    `SELECT i, [i, NULL] AS l, {'k': i / 8, 'd': (i / 8)::DECIMAL(9, 3)} AS s, i % 2 = 0 AS b FROM range(5000) t(i)`,
    "SELECT [1] AS a WHERE false",
  ]) {
    const { names, rows } = await terminal.query(sql);
    await run(page, sql);
    expect(await downloaded(page, csvButton(page))).toBe(csvText(rows, names));
  }
  expect(await problems()).toEqual([]);
  await run(page, "SELECT TIME_NS '01:02:03'");
  await page.getByText("Cast the value to VARCHAR").waitFor();
});

test("an old answer is dimmed and cannot be saved, and a long query can be cancelled", async () => {
  const { page } = await open("SELECT 42");
  await expect.poll(() => cells(page)).toEqual(["42"]);
  await page.getByLabel("SQL").fill("SELECT sum(sin(i)) FROM range(1000000000000) t(i)");
  expect(await csvButton(page).isDisabled()).toBe(true);
  await press(page, "Run");
  await page.getByText("Running…").waitFor();
  expect(await csvButton(page).isDisabled()).toBe(true);
  await press(page, "Cancel");
  await page.getByText("Cancelled. The answer below is to an earlier query.").waitFor();
  await run(page, "SELECT 43");
  expect(await cells(page)).toEqual(["43"]);
  expect(await csvButton(page).isDisabled()).toBe(false);
});

test("a failed fetch is tried again, Reset restores a table, and the address holds what ran", async () => {
  const { page } = await open("SELECT 1");
  const entry = page.locator("details.wb-run").first();
  const name = await entry.locator("code").textContent();
  const count = `SELECT count(*) > 0 FROM "${name}"`;
  await page.route("**/*.arrow", (route) => route.abort());
  await run(page, count);
  await page.getByText(`Could not fetch the run ${name}`).waitFor();
  await page.unroute("**/*.arrow");
  await run(page, `DELETE FROM "${name}"`);
  await run(page, count);
  expect(await cells(page)).toEqual(["false"]);

  await page.route("**/*duckdb*", (route) => route.abort());
  await press(page, "Reset");
  await page.getByText("Could not fetch DuckDB").waitFor();
  await page.unroute("**/*duckdb*");
  await run(page, count);
  expect(await cells(page)).toEqual(["true"]);

  await entry.locator("summary").click();
  for (const edit of ["SELECT 2", "SELECT 3"]) {
    await page.getByLabel("SQL").fill(edit);
    await entry.getByRole("button", { name: "Query it" }).click();
    await settled(page);
    const shown = await page.getByLabel("SQL").inputValue();
    expect(shown).toContain(name);
    await expect.poll(() => new URL(page.url()).searchParams.get("sql") ?? shown).toBe(shown);
  }
});

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { SQL_VALUES } from "../../support/sql-values.js";
import { site } from "./workspace.js";

test("no query makes a page ask another host, and one that would is told why", async () => {
  const asked: string[] = [];
  const other = createServer((request, response) => (asked.push(request.url!), response.end())).listen(0, "127.0.0.1");
  await once(other, "listening");
  onTestFinished(() => void other.close());
  const url = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;

  const { page, problems } = await site.open("experiments/query.html?sql=SELECT+1");
  const answer = async (sql: string) => {
    await page.getByLabel("SQL").fill(sql);
    await page.locator(".wb-sql").getByRole("button", { name: "Run", exact: true }).click();
    await page.locator(".wb-result:not([data-stale])").waitFor();
    return page.locator(".wb-sql").innerText();
  };
  // Any extension would now be asked of that server.
  await answer(`SET custom_extension_repository = '${url}'; SET autoinstall_extension_repository = '${url}'`);
  expect(await answer("SELECT year(TIMESTAMPTZ '2024-01-01 00:00:00+00')")).toContain("A page has no time zones");
  for (const sql of ["INSTALL json; LOAD json", `SELECT * FROM read_csv('${url}/a.csv')`]) {
    expect(await answer(sql)).toMatch(/Error/);
  }
  const dates = SQL_VALUES.filter(([sql]) => /now|date_trunc|to_timestamp/.test(sql));
  await answer(`SELECT ${dates.map(([sql], i) => `${sql} AS v${i}`).join()}`);
  expect(await page.locator(".wb-result td").allTextContents()).toEqual(dates.map(([, value]) => String(value)));
  expect([asked, await problems()]).toEqual([[], []]);
});

/** What a site is made of, short of rendering it. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PICTURED, pictureOf } from "../../scripts/ship-pictures.js";
import { allChecks } from "../../src/data/catalog/check.js";
import { rulingKind } from "../../src/data/catalog/ruling.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { mentioned } from "../../src/data/sql/sql.js";
import { choosePages, type PageChoice } from "../../src/site/choose-pages.js";
import { readConfig } from "../../src/site/config.js";
import { tableNameOf } from "../../src/site/needs.js";
import { publicationOf } from "../../src/site/publication.js";
import { sidebarOf } from "../../src/site/sidebar.js";
import { routeOf, Sources } from "../../src/site/sources.js";
import { folderWith, ROOT } from "../support/cli.js";

const cell = (code: string) => `# A page\n\n\`\`\`js\n${code}\n\`\`\`\n`;
const probe = (name: string) => `import { defineProbe } from "wrenchbench";
  export default defineProbe({ name: "${name}", doc: "A probe.", params: {}, columns: { y: { label: "Y" } }, run: () => ({ y: 1 }) });`;
/** A study in the layout of the first release, which had no config and no study folders. */
const released = (name: string, matter = "") => ({
  [`probes/${name}.probe.ts`]: probe(name),
  [`catalog/sweeps/${name}.yaml`]: `probe: ${name}`,
  [`catalog/checks/${name}.yaml`]: `checks: [{ slug: ${name}-y, statement: It is 1., source: Us, sql: SELECT y FROM ${name}, expect: { equals: 1 } }]`,
  [`experiments/${name}.md`]: `${matter}${cell(`await sweep("${name}")`)}\nThe other one is "beta", but prose names nothing.`,
});

async function plan(files: Record<string, string>, choice: PageChoice = {}) {
  const [workspace, said] = [new Workspace(folderWith(files)), [] as string[]];
  const config = await readConfig(workspace);
  const sources = new Sources(workspace, config);
  const { pages, drafts } = await choosePages(workspace, config, sources, choice, (line) => said.push(line));
  const isWhole = !choice.only && !config.file;
  const publication = await publicationOf(workspace, { pages, drafts, isWhole, runs: false }, expect.fail);
  const sidebar = sidebarOf(config, sources, pages, new Set(pages.map(({ path }) => path)));
  return { pages, names: pages.map(({ name }) => name), sidebar, said, ...publication };
}

test.each([
  ["experiments/index.md", "/index"],
  ["", "/index"],
  ["experiments/fly/index.md", "/experiments/fly"],
  ["experiments/fly/", "/experiments/fly"],
  ["experiments/fly.html", "/experiments/fly"],
  ["experiments/made.md.ts", "/experiments/made"],
  ["docs/models/ships.md", "/docs/models/ships"],
  ["notes/", "/notes/index"],
])("%j has the route %s", (place, route) => expect(routeOf(place)).toBe(route));

test("a workspace with no config has our pages and all of its own work, but for a draft's", async () => {
  const site = await plan({
    ...released("alpha"),
    ...released("beta", "---\ndraft: true\n---\n"),
    "probes/loose.probe.ts": probe("loose"),
  });
  expect(site.names).toEqual(expect.arrayContaining(["index", "alpha", "yaw-weight", "docs/tutorial"]));
  expect(site.sidebar[0]).toMatchObject({ pages: [{ path: "/experiments/alpha" }] });
  expect(site.probes).toEqual(expect.arrayContaining(["alpha", "loose"]));
  expect(JSON.stringify([site.names, site.probes, site.sweeps, site.checks.map(({ slug }) => slug)])).not.toContain(
    '"beta',
  );
});

test("--only takes what its pages need, and nothing else of the user's", async () => {
  const ship = readFileSync(join(ROOT, "catalog/ships/crab.yaml"), "utf8");
  const site = await plan(
    { ...released("alpha"), ...released("beta"), "catalog/ships/gamma.yaml": ship },
    { only: ["Alpha"] },
  );
  expect(site.names.sort()).toEqual(["alpha", "index"]);
  expect(site.sweeps).toEqual(["alpha"]);
  expect(site.probes).toContain("alpha");
  expect(site.checks.map(({ slug }) => slug)).toContain("alpha-y");
  const carried = [...site.probes, ...site.files.map(({ name }) => name), ...site.checks.map(({ page }) => page)];
  expect(carried.filter((name) => ["beta", "gamma"].includes(name))).toEqual([]);
});

test("plain English does not name a table, and SQL does", async () => {
  const page = (code: string) => ({
    ...released("beta"),
    "experiments/alpha.md": `${cell(code)}\n\${1} is not \`beta\`.`,
  });
  expect((await plan(page("// It differs from beta."), { only: ["alpha"] })).sweeps).toEqual([]);
  expect((await plan(page('const sql = "select y from beta";'), { only: ["alpha"] })).sweeps).toEqual(["beta"]);
});

test("a config gets our pages only if it asks, and a home page if it has none", async () => {
  const config = (wrenchbench: string) => `export default { title: "My <lab>", wrenchbench: ${wrenchbench} };`;
  const plain = await plan({ ...released("alpha"), "observablehq.config.js": config("undefined") });
  expect(plain.names).toEqual(["index", "alpha"]);
  expect(plain.pages[0].body).toBe("# My \\<lab\\>\n\n- [A page](</experiments/alpha>)\n");
  const asking = await plan({ "observablehq.config.ts": config('{ studies: ["query", "gone"], manual: ["stock-ships"] }') });
  expect(asking.names.sort()).toEqual(["docs/stock-ships", "index", "query"]);
  expect(asking.said).toEqual([expect.stringMatching(/^observablehq\.config\.ts: wrenchbench\.studies: .*"gone"/)]);
});

test.each([
  [{ "observablehq.config.ts": "export default { title: 1 }" }, /^observablehq\.config\.ts: title: /],
  [
    { "observablehq.config.ts": "export default { wrenchbench: { study: true } }" },
    /^observablehq\.config\.ts: .*study/,
  ],
  [{ "observablehq.config.ts": "export default { root: 'nowhere' }" }, /root: there is no folder "nowhere"/],
  [{ "observablehq.config.ts": "export default {{" }, /^observablehq\.config\.ts:1: /],
  [{ "observablehq.config.ts": "export const title = 1" }, /default export/],
  [
    { "experiments/a.md": cell('import "npm:no-such-library";') },
    /^experiments\/a\.md: npm:no-such-library is not one of [^\n]*$/,
  ],
  [{ "experiments/a.md": cell('import "./none.js";') }, /^experiments\/a\.md: there is no module "\.\/none\.js"/],
  [
    { "experiments/a.md.js": 'throw new Error("no data")' },
    /^experiments\/a\.md\.js: the loader failed: Error: no data$/,
  ],
  [{ "experiments/a.md": "---\ndraft: true\n---\n" }, /is a draft/],
])("%j is refused in a line", async (files, message) => {
  await expect(plan({ "experiments/a.md.js": "", ...files }, { only: ["a"] })).rejects.toThrow(message);
});

test("no study's checks, nor its rulings' tables, read another study's tables, so any study can be deleted", () => {
  const { catalog } = new Workspace(ROOT);
  const owners = new Map(
    catalog.files().flatMap((file) => {
      const table = file.folder === "sweeps" ? file.name : tableNameOf(file);
      return table && file.path.startsWith("experiments")
        ? [[table, dirname(file.path).slice("experiments/".length)]]
        : [];
    }),
  );
  const rulings = catalog.names(rulingKind).map((id) => catalog.read(rulingKind, id));
  const queries = [
    ...allChecks(catalog),
    ...rulings.flatMap(({ page, tables }) => tables.map(({ sql }) => ({ page, sql }))),
  ];
  const crossing = queries.flatMap(({ page, sql = "" }) =>
    mentioned(sql, owners.keys()).flatMap((table) => (owners.get(table) === page ? [] : `${page} reads ${table}`)),
  );
  expect([...new Set(crossing)]).toEqual([]);
});

test.each(PICTURED)("the picture of %s is that of its file", (ship) => {
  expect(readFileSync(join(ROOT, `docs/ships/${ship}.svg`), "utf8")).toBe(pictureOf(ship));
});

/** What a site is made of, short of rendering it. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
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

const crab = readFileSync(join(ROOT, "catalog/ships/crab.yaml"), "utf8");
/** Work that no page needs. Only a run's name matters here. */
const LOOSE = {
  "probes/loose-probe.probe.ts": probe("loose-probe"),
  "solvers/loose-solver.solver.ts": `import { defineSolver } from "wrenchbench";
    export default defineSolver({ name: "loose-solver", doc: "", solve: () => "heuristic" });`,
  "catalog/ships/loose-ship.yaml": `${crab}\nreactor: loose-part\n`,
  "catalog/reactors/loose-part.yaml": readFileSync(
    globSync("catalog/reactors/*", { cwd: ROOT, absolute: true })[0],
    "utf8",
  ),
  "runs/loose-run.arrow": "",
};
const EVERYTHING = ["loose-part", "loose-probe", "loose-run", "loose-ship", "loose-solver"];
const KIT = 'import { savedRun, savedRun as load, controls } from "wrenchbench/page";';

async function plan(files: Record<string, string> | Workspace, choice: PageChoice = {}) {
  const [workspace, said] = [files instanceof Workspace ? files : new Workspace(folderWith(files)), [] as string[]];
  const config = await readConfig(workspace);
  const sources = new Sources(workspace, config);
  const { pages, drafts } = await choosePages(workspace, config, sources, choice, (line) => said.push(line));
  const publication = await publicationOf(workspace, { pages, drafts, config, ...choice }, (line) => said.push(line));
  const sidebar = sidebarOf(config, sources, pages, new Set(pages.map(({ path }) => path)));
  const { probes, methods, files: carried, savedRuns } = publication;
  const all = [...probes, ...[...methods, ...carried].map(({ name }) => name), ...savedRuns];
  return {
    loose: all.filter((name) => name.startsWith("loose")).sort(),
    pages,
    names: pages.map(({ name }) => name),
    sidebar,
    said,
    ...publication,
  };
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

test("a workspace with no config has our pages and its own, and none of its other work", async () => {
  const site = await plan({
    ...released("alpha"),
    ...released("beta", "---\ndraft: true\n---\n"),
    ...LOOSE,
  });
  expect(site.names).toEqual(expect.arrayContaining(["index", "alpha", "yaw-weight", "docs/tutorial"]));
  expect(site.sidebar[0]).toMatchObject({ pages: [{ path: "/experiments/alpha" }] });
  expect(
    site.sidebar.filter(({ name }) => name === "Manual"),
    "each page of the manual names its section",
  ).toEqual([]);
  expect(site.probes).toContain("alpha");
  expect(site.loose).toEqual([]);
  expect(JSON.stringify([site.names, site.probes, site.sweeps, site.checks.map(({ slug }) => slug)])).not.toContain(
    '"beta',
  );
});

test("--only takes what its pages need, and nothing else of the user's", async () => {
  const site = await plan(
    { ...released("alpha"), ...released("beta"), "catalog/ships/gamma.yaml": crab },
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

const NAMINGS: [string, string, string[]][] = [
  ["a comment", cell(`${KIT} // savedRun("loose-run"), "loose-probe", "loose-solver"\n/* FROM "loose-run" */`), []],
  ["a cell that is commented out", `<!--\n\n${cell(`${KIT} savedRun("loose-run")`)}\n-->`, []],
  ["a cell that is only shown", '```js run=false\n"loose-probe"\n```', []],
  ["an import that is commented out", cell('// import "./secret.js";\n// import "./gone.js";'), []],
  ["an import of a type", '```ts\nimport type { A } from "./secret.js";\n```', []],
  ["a label that is also a run's name", cell(`${KIT} display("loose-run")`), []],
  ["a module", cell('import "./secret.js";'), ["loose-probe"]],
  ["a call", cell(`${KIT} savedRun(\n  \`loose-run\`)`), ["loose-run"]],
  ["a call by another name", `${cell(KIT)}\nIt has \${(await load("Loose Run")).rows.length} rows.`, ["loose-run"]],
  ["a computed name", cell(`${KIT} await Promise.all(["loose-run"].map(load))`), ["loose-run"]],
  ["a namespace", cell('import * as kit from "wrenchbench/page"; kit.savedRun("loose-" + "run")'), ["loose-run"]],
  ["a list of tables", cell('sql = `select * from ${a} x, "loose-run" y -- FROM "loose-probe"`'), ["loose-run"]],
  ["an object on its own", '```ts\n{ a: "loose-probe" as string, b: 1 }\n```', ["loose-probe"]],
  [
    "a list of values",
    cell('({ solver: "fast,loose-solver", ship: "loose-ship" })'),
    ["loose-part", "loose-ship", "loose-solver"],
  ],
  ["controls for a ship probe", cell(`${KIT} controls("hold")`), ["loose-part", "loose-ship", "loose-solver"]],
  [
    "the same, with no choice declared",
    `---\nneeds: { files: false, methods: false }\n---\n${cell(`${KIT} controls("hold")`)}`,
    [],
  ],
  [
    "front matter",
    "---\nneeds:\n  probes: loose-probe\n  runs: [loose-run]\n  files: [loose-ship]\n  methods: [loose-solver]\n---\n",
    EVERYTHING,
  ],
];
const naming = new Workspace(
  folderWith({
    ...LOOSE,
    ...Object.fromEntries(NAMINGS.map(([name, page]) => [`experiments/${name}.md`, page])),
    "experiments/secret.ts": 'export type A = 1; export const name = "loose-probe";',
  }),
);

test.each(NAMINGS)("%s publishes just what it needs", async (name, _, expected) => {
  expect((await plan(naming, { only: [name] })).loose).toEqual(expected);
});

test("Explore has none of the user's work unless their config asks, and all of it in a preview", async () => {
  const site = (more: string, choice?: PageChoice, files = {}) =>
    plan({ ...LOOSE, ...files, "observablehq.config.js": `export default { wrenchbench: { ${more} } }` }, choice);
  expect((await site('studies: ["explore"]')).loose).toEqual([]);
  expect((await site('studies: ["explore"], probes: true, methods: ["loose-solver"]')).loose).toEqual([
    "loose-probe",
    "loose-solver",
  ]);
  await expect(site('probes: ["lose-probe"]')).rejects.toThrow(
    /^observablehq.config.js: wrenchbench.probes: unknown probe/,
  );
  const preview = await site("", { isPreview: true }, { "probes/broken.probe.ts": "export default {{" });
  expect([preview.names, preview.loose]).toEqual([["index", "explore"], EVERYTHING]);
  expect(preview.said).toEqual([expect.stringMatching(/^the probe "broken" is left out/)]);
});

test("a config gets our pages only if it asks, and a home page if it has none", async () => {
  const config = (wrenchbench: string) => `export default { title: "My <lab>", wrenchbench: ${wrenchbench} };`;
  const plain = await plan({ ...released("alpha"), "observablehq.config.js": config("undefined") });
  expect(plain.names).toEqual(["index", "alpha"]);
  expect(plain.pages[0].body).toBe("# My \\<lab\\>\n\n- [A page](</experiments/alpha>)\n");
  const asking = await plan({
    "observablehq.config.ts": config('{ studies: ["query", "gone"], manual: ["stock-ships"] }'),
  });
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
  [
    { "experiments/a.md": "---\nneeds: { runs: [gone] }\n---\n" },
    /^experiments\/a\.md: needs\.runs: unknown saved run "gone"/,
  ],
  [{ "experiments/a.md": "---\nneeds: { run: [a] }\n---\n" }, /^experiments\/a\.md.*needs.*run/],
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

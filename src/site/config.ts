/** Reads a workspace's observablehq.config.ts. */
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as z from "zod";
import ourConfig from "../../observablehq.config.js";
import { hashText } from "../data/run/hash.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { InputError, messageOf } from "../sim/probe/input-error.js";
import { fields, parse } from "../sim/probe/schema.js";
import type { MarkdownIt } from "./markdown-it.js";
import { bundleForNode } from "./node-bundle.js";

const CONFIG_FILES = ["ts", "js", "mts", "mjs"].map((ending) => `observablehq.config.${ending}`);

type Fragment = string | null | false;
const callable = <T>(): z.ZodType<T> => z.custom<T>((value) => typeof value === "function", "expected a function");
export const allOrSome: z.ZodType<boolean | string[]> = z.union(
  [z.boolean(), z.array(z.string())],
  "expected true, false or a list of names",
);
const asked = allOrSome.default(false);
const link = z.looseObject({ name: z.string(), path: z.string() });
const section = z.looseObject({ name: z.string(), path: z.string().nullish(), pages: z.array(link) });

/** The keys that a page's front matter shares with the config. */
export const lookKeys = {
  theme: z.union([z.string(), z.array(z.string())], "expected a theme's name, or a list of them").nullish(),
  style: z.string().nullish(),
};

/** The options that we act on. Framework gets the others as they are. */
const schema = z.looseObject({
  ...lookKeys,
  title: z.string().optional(),
  root: z.string().optional(),
  output: z.string().default("dist"),
  base: z.string().startsWith("/", 'expected a path that starts with "/"').optional(),
  pages: z.array(z.union([section, link], "expected { name, path }, or { name, pages }")).optional(),
  head: z.union([z.string(), z.null(), z.literal(false), callable<(page: object) => Fragment>()]).optional(),
  markdownIt: callable<(md: MarkdownIt) => MarkdownIt>().optional(),
  interpreters: z.record(z.string(), z.array(z.string()).nullable()).optional(),
  dynamicPaths: z.union([z.array(z.string()), callable<() => AsyncIterable<string>>()]).optional(),
  wrenchbench: fields({
    studies: asked,
    manual: asked,
    runs: asked,
    probes: asked,
    methods: asked,
    files: asked,
  }).prefault({}),
});

export type SidebarLink = z.output<typeof link>;
export type SidebarSection = z.output<typeof section>;
export type Options = z.output<typeof schema>;

export interface Config {
  /** Its file's name. A workspace that has none gets our own site's options. */
  readonly file?: string;
  /** Changes whenever the config's code does. */
  readonly key: string;
  readonly options: Options;
}

export const OUR_OPTIONS: Options = parse(schema, ourConfig);

export async function readConfig(workspace: Workspace): Promise<Config> {
  const file = CONFIG_FILES.find((name) => existsSync(join(workspace.root, name)));
  if (file === undefined) return { key: "", options: OUR_OPTIONS };
  const code = await bundleForNode(workspace.root, join(workspace.root, file));
  const [key, bundle] = [hashText(code), join(workspace.scratch(), "config.mjs")];
  writeFileSync(bundle, code);
  try {
    const { default: data } = (await import(`${pathToFileURL(bundle).href}?${key}`)) as { default?: unknown };
    if (data === undefined) throw new Error("expected its options as its default export: export default { … }");
    return { file, key, options: parse(schema, await data) };
  } catch (error) {
    throw new InputError(messageOf(error).replace(/^/gm, `${file}: `));
  }
}

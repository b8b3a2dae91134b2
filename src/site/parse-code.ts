/** Parses a page's cells and modules for the names in them. A name in a comment or in prose is thus no name. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type AnyNode, parse, type Program } from "acorn";
import { ancestor } from "acorn-walk";
import { type Loader, transform } from "esbuild";
import { cached } from "../../bin/cache.js";
import { hashText, shortHash } from "../data/run/hash.js";
import { loaderOf } from "./specifiers.js";

export interface Import {
  readonly from: string;
  /** The export that it takes, `*` for all of them, or undefined for none. */
  readonly name?: string;
  readonly local?: string;
}

/** One use of a variable, or of a property, by its name. */
export interface Use {
  readonly name: string;
  /** Set if it is called, and its first argument is spelt out. */
  readonly argument?: string;
}

export interface ParsedCode {
  readonly imports: readonly Import[];
  readonly uses: readonly Use[];
  /** The text of every string and template. Where one has a computed part, `COMPUTED` stands for that. */
  readonly strings: readonly string[];
}

export const KIT = "wrenchbench/page";
const COMPUTED = "\0";

export function joinCode(parts: readonly ParsedCode[]): ParsedCode {
  return {
    imports: parts.flatMap(({ imports }) => imports),
    uses: parts.flatMap(({ uses }) => uses),
    strings: parts.flatMap(({ strings }) => strings),
  };
}

/** A string, a template, or a sum of them. */
function textOf(node: AnyNode | undefined): string {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked ?? value.raw).join(COMPUTED);
  return node?.type === "BinaryExpression" && node.operator === "+" ? textOf(node.left) + textOf(node.right) : COMPUTED;
}

function speltOut(node: AnyNode | undefined): string | undefined {
  const text = textOf(node);
  return text.includes(COMPUTED) ? undefined : text;
}

function namesIn(program: Program): ParsedCode {
  const [imports, uses, strings]: [Import[], Use[], string[]] = [[], [], []];
  const nameOf = (node: AnyNode): string => (node.type === "Identifier" ? node.name : textOf(node));
  const importAll = (source: AnyNode | undefined): void => {
    const from = speltOut(source);
    if (from !== undefined) imports.push({ from, name: "*" });
  };
  const use = (name: string, [node, parent]: AnyNode[]): void => {
    const isCalled = parent.type === "CallExpression" && parent.callee === node;
    uses.push({ name, argument: isCalled ? speltOut(parent.arguments[0]) : undefined });
  };
  const text = (node: AnyNode, _: unknown, trail: AnyNode[]): void => {
    const isSpecifier = (trail.at(-2) as { source?: AnyNode }).source === node;
    if (!isSpecifier && textOf(node) !== COMPUTED) strings.push(textOf(node));
  };
  ancestor(program, {
    ImportDeclaration({ source, specifiers }) {
      const from = textOf(source);
      imports.push({ from });
      for (const each of specifiers) {
        const whole = each.type === "ImportDefaultSpecifier" ? "default" : "*";
        imports.push({ from, name: "imported" in each ? nameOf(each.imported) : whole, local: each.local.name });
      }
    },
    ExportNamedDeclaration({ source, specifiers }) {
      for (const { local, exported } of source ? specifiers : [])
        imports.push({ from: textOf(source ?? undefined), name: nameOf(local), local: nameOf(exported) });
    },
    ExportAllDeclaration: ({ source }) => importAll(source),
    ImportExpression: ({ source }) => importAll(source),
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type === "MemberExpression" && callee.object.type === "MetaProperty") importAll(first);
    },
    Identifier: (node, _, trail) => use(node.name, trail.slice(-2).reverse()),
    MemberExpression(node, _, trail) {
      if (!node.computed) use(`.${nameOf(node.property)}`, trail.slice(-2).reverse());
    },
    Literal: text,
    TemplateLiteral: text,
    BinaryExpression: text,
  });
  const distinct = new Map(uses.map((each) => [`${each.name}(${each.argument}`, each]));
  return { imports, uses: [...distinct.values()], strings: [...new Set(strings)] };
}

const parsed = new Map<string, Promise<ParsedCode>>();

/**
 * A module, or a cell, which may be a bare expression. Code that does not parse names nothing: the bundler reports a
 * module's error, and Framework shows a cell's.
 */
export function parseCode(source: string, loader: Loader, isCell: boolean): Promise<ParsedCode> {
  // A cell imports for the other cells too, so its unused imports stay.
  const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: isCell } };
  const read = async (text: string): Promise<ParsedCode> => {
    const code = loader === "js" ? text : (await transform(text, { loader, tsconfigRaw })).code;
    return namesIn(parse(code, { ecmaVersion: "latest", sourceType: "module" }));
  };
  const key = JSON.stringify([loader, isCell, source]);
  const code = parsed.get(key) ?? read(source).catch(() => read(`(${source}\n)`).catch(() => joinCode([])));
  parsed.set(key, code);
  return code;
}

/** The module in `file`. It is parsed again only if it has changed since it was kept in `folder`. */
export function parseModule(file: string, folder: string | undefined): Promise<ParsedCode> {
  return cached(folder && join(folder, `${shortHash(hashText(file))}.json`), file, async () => ({
    value: await parseCode(readFileSync(file, "utf8"), loaderOf(file), false),
    inputs: [file, fileURLToPath(import.meta.url)],
  }));
}

/** Each use of one of the page kit's exports: by its name, by another that an import gives it, or through `import *`. */
export function usesOf({ imports, uses }: ParsedCode, name: string): Use[] {
  const names = imports.flatMap((each) => (each.name === name ? (each.local ?? []) : []));
  if (imports.some((each) => each.from === KIT && each.name === "*")) names.push(name, `.${name}`);
  return uses.filter((use) => names.includes(use.name));
}

/** `npm run pack:allocator [-- FOLDER]` packs `wrenchbench/allocator` as a package of its own, and prints the tarball's path. */
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { PACKAGE_ROOT, packageVersion } from "../src/data/node/disk/files.js";

const ENTRY = join(PACKAGE_ROOT, "src/library/allocator.ts");

async function bundle(): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [ENTRY],
    absWorkingDir: PACKAGE_ROOT,
    bundle: true,
    format: "esm",
    target: "es2022",
    write: false,
    metafile: true,
  });
  const borrowed = Object.keys(Object.values(metafile.outputs)[0].inputs).filter((path) =>
    path.includes("node_modules"),
  );
  if (borrowed.length > 0) throw new Error(`the allocator must need no other package, but it uses ${borrowed[0]}`);
  return outputFiles[0].text;
}

function declarations(): string {
  const { outputText } = ts.transpileDeclaration(readFileSync(ENTRY, "utf8"), {});
  if (/\bfrom "|\bimport\(/.test(outputText.replace(/\/\*[^]*?\*\//g, ""))) {
    throw new Error("the allocator's public types must all be declared in src/library/allocator.ts");
  }
  return outputText;
}

const [destination, folder] = [resolve(process.argv[2] ?? "."), mkdtempSync(join(tmpdir(), "wrenchbench-allocator-"))];
try {
  cpSync(join(PACKAGE_ROOT, "packages/allocator"), folder, { recursive: true });
  cpSync(join(PACKAGE_ROOT, "LICENSE"), join(folder, "LICENSE"));
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as object;
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ ...manifest, version: packageVersion(PACKAGE_ROOT) }, null, 2),
  );
  writeFileSync(join(folder, "index.js"), await bundle());
  writeFileSync(join(folder, "index.d.ts"), declarations());
  const name = execSync("npm pack --silent", { cwd: folder, encoding: "utf8" }).trim();
  mkdirSync(destination, { recursive: true });
  cpSync(join(folder, name), join(destination, name));
  console.log(join(destination, name));
} finally {
  rmSync(folder, { recursive: true, force: true });
}

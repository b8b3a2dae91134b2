import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "./support/cli.js";

/** A circle for each import that leads back to a file that is still being followed. */
function circlesIn(imports: Map<string, string[]>) {
  const [circles, done] = [[] as string[], new Set<string>()];
  const follow = (file: string, trail: string[]) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) {
      for (const next of imports.get(file) ?? []) follow(next, [...trail, file]);
      done.add(file);
    }
  };
  for (const file of imports.keys()) follow(file, []);
  return circles;
}

function importsOf(file: string) {
  const { importedFiles } = ts.preProcessFile(readFileSync(posix.join(ROOT, file), "utf8"));
  const paths = importedFiles.map(({ fileName }) => fileName).filter((path) => path.startsWith("."));
  return paths.map((path) => posix.join(file, "..", path).replace(/\.js$/, ".ts"));
}

test("a circle is found, and a diamond is not one", () => {
  const imports = new Map(Object.entries({ a: ["b", "c"], b: ["d"], c: ["d"], d: ["e"], e: ["d"] }));
  expect(circlesIn(imports)).toEqual(["d → e → d"]);
});

test("no file imports itself through others, even for a type", () => {
  const files = globSync("{src,experiments}/**/*.ts", { cwd: ROOT }).sort();
  expect(files.length).toBeGreaterThan(100);
  expect(circlesIn(new Map(files.map((file) => [file, importsOf(file)])))).toEqual([]);
});

test("the package exports each file of src/library, and nothing else of it", () => {
  const { exports } = JSON.parse(readFileSync(posix.join(ROOT, "package.json"), "utf8"));
  const entries = globSync("*.ts", { cwd: posix.join(ROOT, "src/library") }).map((file) => `./${file.slice(0, -3)}`);
  expect(Object.keys(exports).sort()).toEqual(
    [...entries.map((entry) => (entry === "./index" ? "." : entry)), "./page", "./package.json"].sort(),
  );
});

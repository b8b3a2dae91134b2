/** Copies the stock ships and their parts into one JSON file, which the library can import where there is no disk. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse as parsePath } from "node:path";
import { load } from "js-yaml";
import { PACKAGE_ROOT } from "../src/data/node/disk/files.js";

function folderData(folder: string): Record<string, unknown> {
  const path = join(PACKAGE_ROOT, "catalog", folder);
  const files = readdirSync(path).sort();
  return Object.fromEntries(files.map((file) => [parsePath(file).name, load(readFileSync(join(path, file), "utf8"))]));
}

const data = Object.fromEntries(["ships", "thrusters", "reactors"].map((folder) => [folder, folderData(folder)]));
writeFileSync(join(PACKAGE_ROOT, "src/data/catalog/stock.generated.json"), `${JSON.stringify(data, null, 2)}\n`);

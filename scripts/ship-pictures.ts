/** `npm run pictures` draws the stock ships for docs/stock-ships.md, from their files in catalog/ships. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { PACKAGE_ROOT } from "../src/data/node/disk/files.js";

interface Mount {
  readonly name: string;
  readonly at: readonly [number, number];
  readonly size: readonly [number, number];
  readonly pushes: keyof typeof EXHAUST;
}

/** The way that each thruster's exhaust goes in the picture, in which y runs down. */
const EXHAUST = { forward: [0, 1], aft: [0, -1], starboard: [-1, 0], port: [1, 0] } as const;
/** In pixels. The colours read on a light page and a dark one alike. */
const [CELL, WIDTH, MARGIN, FLAME] = [12, 340, 36, 20];
const [HULL, THRUSTER, FIRE, INK] = ["#8894a866", "#4f7fe8", "#e8833a", "#7d8590"];

export const PICTURED = ["longinus", "djinni", "longinus-x", "centre-main", "crab"];

export function pictureOf(ship: string): string {
  const file = readFileSync(join(PACKAGE_ROOT, `catalog/ships/${ship}.yaml`), "utf8");
  const { shape, mounts = [] } = load(file) as { shape: string[]; mounts?: Mount[] };
  const [left, bottom] = [(WIDTH - shape[0].length * CELL) / 2, MARGIN + shape.length * CELL];
  const hull = shape.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), ({ 0: { length }, index }) => {
      return `M${left + index * CELL} ${MARGIN + y * CELL}h${length * CELL}v${CELL}h${-length * CELL}z`;
    }),
  );
  const thrusters = mounts.map(({ name, at, size, pushes }) => {
    const [[width, height], [dx, dy]] = [size.map((cells) => cells * CELL), EXHAUST[pushes]];
    const [x, y] = [left + at[0] * CELL + width / 2, bottom - at[1] * CELL - height / 2];
    const [nozzleX, nozzleY] = [x + (dx * width) / 2, y + (dy * height) / 2];
    const [tipX, tipY] = [nozzleX + dx * FLAME, nozzleY + dy * FLAME];
    const side = Math.sign(x - WIDTH / 2);
    // A label lies beyond the flame, or beside it if the thruster is off the centre line and fires along the hull.
    const [labelX, labelY] = dx === 0 && side !== 0 ? [tipX + side * 8, tipY] : [tipX + dx * 4, tipY + dy * 9 + 4];
    return [
      `<rect x="${x - width / 2 + 1}" y="${y - height / 2 + 1}" width="${width - 2}" height="${height - 2}" rx="2" fill="${THRUSTER}"/>`,
      `<path d="M${nozzleX + dy * 5} ${nozzleY + dx * 5}L${tipX} ${tipY}L${nozzleX - dy * 5} ${nozzleY - dx * 5}z" fill="${FIRE}"/>`,
      `<text x="${labelX}" y="${labelY}" text-anchor="${["end", "middle", "start"][side + 1]}">${name}</text>`,
    ].join("");
  });
  const size = `width="${WIDTH}" height="${bottom + MARGIN + 4}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="${INK}">
<path d="${hull.join("")}" fill="${HULL}"/>
${thrusters.join("\n")}
</svg>
`;
}

if (process.argv[1]?.endsWith("ship-pictures.ts")) {
  const folder = join(PACKAGE_ROOT, "docs/ships");
  mkdirSync(folder, { recursive: true });
  for (const ship of PICTURED) writeFileSync(join(folder, `${ship}.svg`), pictureOf(ship));
}

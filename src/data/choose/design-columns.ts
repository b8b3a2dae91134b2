/** What a requirement or an objective may ask of the ship or vehicle itself. A run does not store these. */
import type { FileKind } from "../../sim/probe/file-kind.js";
import { isInputError } from "../../sim/probe/input-error.js";
import type { Cell, Columns } from "../../sim/probe/probe.js";
import type { Design } from "../../sim/ships/design/design.js";
import { shipKind } from "../../sim/ships/design/ship-file.js";
import { vehicleKind } from "../../sim/vehicles/file/vehicle-file.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import { Catalog } from "../catalog/catalog.js";
import { type Edit, readEdited } from "../catalog/edit.js";
import { groupRows } from "../compare/groups.js";
import { lazily, type Side } from "../compare/side.js";
import type { Provenance } from "../run/run.js";
import { mentioned } from "../sql/sql.js";
import { fileNumbersIn } from "../sweep/file-numbers.js";

const COLUMNS = {
  mass: { label: "Mass", unit: "kg", digits: 1 },
  totalThrust: { label: "Total thrust", unit: "N", digits: 1 },
} as const satisfies Columns;

type Figures = Record<keyof typeof COLUMNS, Cell>;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function shipFigures({ mass, mounts }: Design): Figures {
  return { mass, totalThrust: sum(mounts.map(({ thrust }) => thrust)) };
}

/** A vehicle given as a matrix has no thrust, and one without a body has no mass. */
function vehicleFigures({ body, thrusters }: Vehicle): Figures {
  const greatest = thrusters?.map(({ force }) => Math.max(-force[0], force[1]));
  return { mass: body?.mass ?? null, totalThrust: greatest ? sum(greatest) : null };
}

/** Reads a ship as a ship, even where a probe takes it for a vehicle. */
function figuresKind(folder: string): FileKind<Figures> {
  return folder === shipKind.folder
    ? { ...shipKind, read: (data, find) => shipFigures(shipKind.read(data, find)) }
    : { ...vehicleKind, read: (data, find) => vehicleFigures(vehicleKind.read(data, find)) };
}

const KINDS = new Map([shipKind.folder, vehicleKind.folder].map((folder) => [folder, figuresKind(folder)]));
const catalogs = new WeakMap<object, Catalog>();

/** The side with more results, which `read` gives when they are first asked for. */
export function withColumns(side: Side, columns: Columns, read: Side["cells"]): Side {
  const [added, isAdded] = [lazily(read), (name: string): boolean => Object.hasOwn(columns, name)];
  return {
    ...side,
    columns: { ...side.columns, ...columns },
    cells: (name) => (isAdded(name) ? added : side.cells)(name),
    scan: (name) => (isAdded(name) ? added : (side.scan ?? side.cells))(name),
  };
}

/** The probe's first parameter that names a ship or a vehicle. */
export function designParam({ params }: Pick<Provenance["probe"], "params">): string | undefined {
  return Object.keys(params).find((name) => KINDS.has(params[name].kind?.folder ?? ""));
}

/** The side with `mass` and `totalThrust`, where one of `texts` names them and the probe has no such column. */
export function withDesignColumns(
  side: Side,
  texts: readonly string[],
  source: Pick<Provenance, "probe" | "files"> | undefined = side.provenance,
): Side {
  const file = source && designParam(source.probe);
  const wanted = mentioned(texts.join(" "), Object.keys(COLUMNS)).filter((name) => !Object.hasOwn(side.columns, name));
  if (!source || file === undefined || wanted.length === 0) return side;
  const { probe, files } = source;
  const catalog = catalogs.get(files) ?? new Catalog(files);
  catalogs.set(files, catalog);
  const numbers = fileNumbersIn(probe.params, side.params).filter((number) => number.file === file);
  const figuresAt = (row: number): Figures | undefined => {
    const name = String(side.cells(file)[row]);
    const edits = numbers.map((number): Edit => [number.path, side.cells(number.name)[row]]);
    const { folder } = catalog.file(KINDS.get(probe.params[file].kind?.folder as string) as FileKind<Figures>, name);
    try {
      return readEdited(catalog, KINDS.get(folder) as FileKind<Figures>, name, edits);
    } catch (error) {
      if (isInputError(error)) return undefined;
      throw error;
    }
  };
  const columns = Object.fromEntries(Object.entries(COLUMNS).filter(([name]) => wanted.includes(name)));
  let figures: (Figures | undefined)[] | undefined;
  return withColumns(side, columns, (name) => {
    if (!figures) {
      figures = new Array<Figures | undefined>(side.length);
      for (const rows of groupRows(side, [file, ...numbers.map((number) => number.name)])) {
        const found = figuresAt(rows[0]);
        for (const row of rows) figures[row] = found;
      }
    }
    return figures.map((found) => found?.[name as keyof Figures] ?? null);
  });
}

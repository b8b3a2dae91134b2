/** The searches of this study. The page can run any of them, and `npm run fewest` runs them all for found.json. */

/** A search, in the terms of the `search` command. */
export interface Problem {
  readonly key: string;
  readonly probe: "margin" | "authority";
  readonly file: { readonly folder: string; readonly name: string; readonly text: string };
  readonly grid: Readonly<Record<string, string>>;
  readonly maximize: string;
  readonly require: readonly string[];
  readonly budget: number;
}

/** Each layout in found.json is the best of a search with each of these. */
export const SEEDS: readonly number[] = [1, 2, 3];
export const COUNTS: readonly number[] = [3, 4, 5, 6, 7, 8, 9, 10];
/** °/s. A ship that could not turn would be of no use, however well it pushed. */
export const LEAST_TURN = 45;

/** `count` thrusters of 0 to 1 N in a 2 m square. They start all alike, so the file gives the search no help. */
export function planar(count: number, survive: boolean): Problem {
  const key = `planar-${count}${survive ? "-survives" : ""}`;
  const thruster = "  - { position: [0, 0, 0], direction: [1, 0, 0], force: [0, 1] }\n";
  const text = `name: ${count} thrusters in the plane\naxes: [fx, fy, mz]\ntrim: 0\nthrusters:\n${thruster.repeat(count)}`;
  const paths = ["position.0", "position.1", "direction.0", "direction.1"];
  return {
    key,
    probe: "margin",
    file: { folder: "vehicles", name: `${key}.yaml`, text },
    grid: {
      vehicle: `${key}.yaml`,
      lost: survive ? "@each" : "none",
      ...Object.fromEntries(paths.map((path) => [`vehicle.thrusters[@each].${path}`, "-1..1"])),
    },
    maximize: "margin",
    require: [],
    budget: survive ? 10_000 : 5000,
  };
}

const TWO_MORE = `  - { name: Th.P, at: [0, 5], size: [1, 2], pushes: aft, thruster: Medium Drive }
  - { name: Th.S, at: [5, 5], size: [1, 2], pushes: aft, thruster: Medium Drive }
`;

export const REFITS = [
  { label: "Its four, refitted", more: false, survive: false },
  { label: "Six, fitted for no loss", more: true, survive: false },
  { label: "Six, fitted for any loss", more: true, survive: true },
] as const;

/** `longinus` is the stock ship's text, which ends with its mounts. Each may go anywhere on the hull, facing any way. */
export function refit(longinus: string, { more, survive }: (typeof REFITS)[number]): Problem {
  const key = `longinus-${more ? 6 : 4}${survive ? "-survives" : ""}`;
  return {
    key,
    probe: "authority",
    file: { folder: "ships", name: `${key}.yaml`, text: longinus + (more ? TWO_MORE : "") },
    grid: {
      ship: `${key}.yaml`,
      lost: survive ? "@each" : "none",
      "ship.mounts[@each].pushes": "-180..180",
      "ship.mounts[@each].at.0": "0..5",
      "ship.mounts[@each].at.1": "0..15",
    },
    maximize: "least(forward, aft, starboard, port)",
    require: [`clockwise >= ${LEAST_TURN} AND anticlockwise >= ${LEAST_TURN}`],
    budget: 10_000,
  };
}

/** Plain designs to start from. Their figures are made up, of a size that suits a small craft. */
import { type Keys, rounded } from "./keys.js";

const ARM = 0.25;

/** Rotors round a circle, which turn in alternate directions. An X has its nose between two of them. */
function multirotor(name: string, count: number, isX: boolean): Keys {
  const mass = 0.25 * count;
  const thrusters = Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (i + (isX ? 0.5 : 0))) / count;
    const position = [rounded(ARM * Math.cos(angle)), rounded(ARM * Math.sin(angle)), 0];
    return {
      name: `r${i + 1}`,
      position,
      direction: [0, 0, -1],
      force: [0, 6],
      torqueRatio: i % 2 === 0 ? 0.05 : -0.05,
      lag: 0.02,
    };
  });
  const inertia = [0.25, 0.25, 0.5].map((share) => rounded(share * mass * ARM * ARM, 4));
  return { name, body: { mass, inertia }, thrusters };
}

/** Two jets at each corner of a square, on a table that bears its weight. */
function airSled(): Keys {
  const corners = [1, -1].flatMap((x) => [1, -1].map((y) => [x, y]));
  const jets = corners.flatMap(([x, y]) =>
    [
      [-x, 0, 0],
      [0, -y, 0],
    ].map((direction) => ({ position: [0.2 * x, 0.2 * y, 0], direction, force: [0, 2] })),
  );
  const thrusters = jets.map((jet, i) => ({ name: `j${i + 1}`, ...jet }));
  return {
    name: "Air sled",
    axes: ["fx", "fy", "mz"],
    body: { mass: 10, inertia: [0.2, 0.2, 0.3], gravity: 0 },
    thrusters,
  };
}

function bareHull(): Keys {
  const mounts = [
    { name: "Main", at: [2, 0], size: [1, 1], pushes: "forward", thruster: { thrust: 75_000, mass: 50 } },
  ];
  return {
    name: "Bare hull",
    mass: 2000,
    drag: 0.1,
    shape: ["..#..", ".###.", ...Array<string>(5).fill("#####")],
    mounts,
  };
}

export const FRAMES: ReadonlyMap<string, Keys> = new Map([
  ["bare-hull", bareHull()],
  ["quadrotor-x", multirotor("Quadrotor X", 4, true)],
  ["quadrotor-plus", multirotor("Quadrotor +", 4, false)],
  ["hexarotor-x", multirotor("Hexarotor X", 6, true)],
  ["hexarotor-plus", multirotor("Hexarotor +", 6, false)],
  ["octorotor-x", multirotor("Octorotor X", 8, true)],
  ["air-sled", airSled()],
]);

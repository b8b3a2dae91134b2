import type { Vehicle } from "wrenchbench/vehicles";
import { freeName, type Keys, listAt, rounded, set, setItem } from "./keys.js";
import { bearingOf, type Field, type Layout, type Point } from "./layout.js";

type Thruster = NonNullable<Vehicle["thrusters"]>[number];

const radians = (angle: number): number => (angle * Math.PI) / 180;

/** Degrees clockwise from forward, and degrees above level. */
function anglesOf({ direction: { x, y, z } }: Thruster): [bearing: number, elevation: number] {
  return [rounded(bearingOf([y, x]), 3), rounded(bearingOf([-z, Math.hypot(x, y)]), 3)];
}

function directionOf(bearing: number, elevation: number): number[] {
  const level = Math.cos(radians(elevation));
  const parts = [level * Math.cos(radians(bearing)), level * Math.sin(radians(bearing)), -Math.sin(radians(elevation))];
  return parts.map((part) => rounded(part));
}

/** The least of 1, 2 or 5 times a power of ten that is no less than `length`. */
function roundUp(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return Number((([1, 2, 5].find((factor) => factor * power >= length) ?? 10) * power).toPrecision(1));
}

/** How far the farthest thruster is from the origin, forward or sideways, in metres. */
export function reachOf(thrusters: readonly Thruster[]): number {
  return Math.max(...thrusters.flatMap(({ position: { x, y } }) => [Math.abs(x), Math.abs(y)])) || 1;
}

export function vehicleLayout(data: Keys, vehicle: Vehicle, thrusters: readonly Thruster[]): Layout {
  const change = (index: number, changes: Keys): Keys => setItem(data, "thrusters", index, changes);
  const step = roundUp(reachOf(thrusters) / 40);
  const half = 10 * step * Math.ceil((1.3 * reachOf(thrusters)) / (10 * step));
  const placeOf = ({ position: { x, y, z } }: Thruster): number[] => [x, y, z];
  const turned = (index: number, bearing: number): Keys => {
    const [, elevation] = anglesOf(thrusters[index]);
    if (Math.abs(elevation) < 90) return change(index, { direction: directionOf(bearing, elevation) });
    throw new Error(
      `${thrusters[index].name} pushes straight ${elevation > 0 ? "up" : "down"}. Tilt it before you turn it.`,
    );
  };
  const fields = (index: number): Field[] => {
    const thruster = thrusters[index];
    const [bearing, elevation] = anglesOf(thruster);
    const item = (key: string, list: readonly number[], at: number, label: string): Field => ({
      label,
      value: list[at],
      set: (value: number) => change(index, { [key]: list.with(at, value) }),
    });
    return [
      ...["Forward (m)", "Right (m)", "Down (m)"].map((label, at) => item("position", placeOf(thruster), at, label)),
      { label: "Bearing (°)", value: bearing, set: (value: number) => turned(index, value) },
      {
        label: "Tilt (° above level)",
        value: elevation,
        set: (value: number) => change(index, { direction: directionOf(bearing, value) }),
      },
      ...["Least force (N)", "Most force (N)"].map((label, at) => item("force", thruster.force, at, label)),
      {
        label: "Torque ratio (m)",
        value: thruster.torqueRatio,
        set: (torqueRatio: number) => change(index, { torqueRatio }),
      },
      { label: "Lag (s)", value: thruster.lag, set: (lag: number) => change(index, { lag }) },
    ];
  };
  const added = (near: Point, like: number): Keys => {
    const [list, model] = [listAt(data, "thrusters"), Math.max(0, like)];
    let [right, forward] = near.map((value) => rounded(Math.round(value / step) * step, 12));
    const isTaken = (): boolean =>
      thrusters.some(({ position: { x, y } }) => Math.hypot(x - forward, y - right) < half / 6);
    while (isTaken())
      [right, forward] = [right, forward].map((value) => rounded(value - Math.sign(near[0] || 1) * step, 12));
    const changes = { name: freeName("t", vehicle.actuators), position: [forward, right, thrusters[model].position.z] };
    return set(data, { thrusters: [...list, set(list[model], changes)] });
  };
  return {
    list: "thrusters",
    thrusters: thrusters.map((thruster) => {
      const [bearing, elevation] = anglesOf(thruster);
      const spin = thruster.torqueRatio === 0 ? "" : thruster.torqueRatio > 0 ? "+" : "−";
      const level = Math.cos(radians(elevation));
      return {
        name: thruster.name,
        centre: [thruster.position.y, thruster.position.x],
        size: [half / 6, half / 6],
        bearing,
        level,
        mark: thruster.azimuth ? "↻" : level < 0.5 ? (elevation > 0 ? "⊙" : "⊗") + spin : undefined,
      };
    }),
    centreOfMass: [vehicle.body?.centreOfMass.y ?? 0, vehicle.body?.centreOfMass.x ?? 0],
    view: [-half, -half, 2 * half, 2 * half],
    step,
    unit: "m",
    moved(index, [right, forward]): Keys {
      const [x, y, z] = placeOf(thrusters[index]);
      return change(index, { position: [rounded(x + forward, 12), rounded(y + right, 12), z] });
    },
    turned,
    added,
    fields,
  };
}

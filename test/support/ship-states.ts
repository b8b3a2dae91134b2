/** For testing a study's sentences: the ships and damage that a reader can choose, and what no sentence may hold. */
import { expect } from "vitest";
import { ships } from "wrenchbench";
import type { LiveRun, Row } from "wrenchbench/findings";
import { shipKind } from "../../src/sim/ships/design/ship-file.js";
import { sweep, workspace } from "./study.js";

const text = '{ name: Hulk, mass: 1000, shape: ["##", "##"] }';
workspace.catalog.add({ folder: shipKind.folder, name: "hulk", path: "hulk.yaml", text });

export const designOf = (ship: string) => workspace.catalog.read(shipKind, ship);

/** Every stock ship, and one with no thrusters. */
export const EVERY_SHIP = [...Object.keys(ships), "longinus-gimbal", "hulk"];

/** A ship intact, without each thruster, and without any. */
export function damageTo(ship: string): string[] {
  const { actuators } = designOf(ship);
  return [...new Set(["none", ...actuators, actuators.join("+") || "none"])];
}

/** The words of a finding, however it is nested, with plain spaces. It fails on what only a fault would print. */
export function said(finding: unknown): string {
  const parts = (value: unknown): unknown[] =>
    typeof value === "object" && value !== null ? Object.values(value).flatMap(parts) : [value];
  const words = parts(finding).join(" ").replaceAll("\u00a0", " ").trim();
  expect(words).not.toMatch(
    /NaN|Infinity|undefined|\bnull\b|\[object|\bfalse\b|\de-\d|\b(in|takes|by|at) (never|n\/a)|\s[.,]|\.\./,
  );
  return words;
}

/** The part of a run that has these values, as the run that a page would have for one choice of its controls. */
export function only(run: LiveRun, values: Row): LiveRun {
  const has = (wanted: Row) => (row: Row) => Object.entries(wanted).every(([name, value]) => row[name] === value);
  const rows = run.rows.filter(has(values));
  return { ...run, rows, row: (wanted) => rows.find(has(wanted)) };
}

/** Flies a ship's every state in one go, and gives each state's part of each run. */
export async function statesOf<K extends string>(ship: string, sweeps: Record<K, Parameters<typeof sweep>>) {
  const runs: [string, LiveRun][] = [];
  for (const [key, [name, settings]] of Object.entries<Parameters<typeof sweep>>(sweeps))
    runs.push([key, await sweep(name, { ...settings, ship, lost: damageTo(ship) })]);
  return damageTo(ship).map((lost) => ({
    lost,
    ...(Object.fromEntries(runs.map(([key, run]) => [key, only(run, { lost })])) as Record<K, LiveRun>),
  }));
}

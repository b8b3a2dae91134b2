/** Logs written from closed forms, with no use of the fighter or its sampler. */
import { seeded } from "../../src/sim/core/math/random.js";

const RADIAN = Math.PI / 180;

/** A level circle (a line if `turn` is 0), with the up vector rolling about the nose. */
export function circling({ speed = 400, turn = 0, roll = 0 } = {}) {
  return (t) => {
    const [a, r, w] = [turn * RADIAN * t, roll * RADIAN * t, turn * RADIAN];
    const [x, y] = turn ? [(speed / w) * Math.sin(a), (speed / w) * (1 - Math.cos(a))] : [speed * t, 0];
    const up = { ux: Math.sin(a) * Math.sin(r), uy: -Math.cos(a) * Math.sin(r), uz: Math.cos(r) };
    return { x, y, z: 0, fx: Math.cos(a), fy: Math.sin(a), fz: 0, ...up };
  };
}

/** Rows from a 20 Hz logger of a game that updates at 13 Hz. */
export function sampled(
  pose,
  { seconds = 8, start = 0, offset = 0, jitter = 0, update = 13, seed = 1, phase = "a" } = {},
) {
  const random = seeded(seed);
  return Array.from({ length: Math.round(seconds * 20) }, (_, i) => {
    const time = i / 20 + jitter * random();
    return { time: start + time, ...pose((Math.floor(time * update + offset) - offset) / update), phase };
  });
}

export function csv(rows, columns = Object.keys(rows[0])) {
  return [columns, ...rows.map((row) => columns.map((name) => row[name]))].map((cells) => cells.join(",")).join("\n");
}

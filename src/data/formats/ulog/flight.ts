/** The flight in a ULog file, as the table that `measure` reads. */
import { InputError } from "../../../sim/probe/input-error.js";
import type { LogTable } from "../format.js";
import { lastBefore, readUlog, timesOf, type Topic } from "./messages.js";

const [POSITION, ATTITUDE] = ["vehicle_local_position", "vehicle_attitude"];
const VALID_BY = { x: "xy_valid", y: "xy_valid", z: "z_valid", vx: "v_xy_valid", vy: "v_xy_valid", vz: "v_z_valid" };
const RESETS = ["xy", "z", "vxy", "vz", "heading"].map((what) => `${what}_reset_counter`);
/** An attitude is not carried across a longer gap than this, in µs. */
const MAX_GAP = 1e6;

type Columns = [heading: string, values: Float64Array | undefined][];

/** Values that the estimator does not vouch for are left blank. */
function positionColumns(topic: Topic): Columns {
  const columns = Object.entries(VALID_BY).map(([name, flag]): Columns[number] => {
    const valid = topic.column(flag);
    return [name, topic.column(name)?.map((value, i) => (valid?.[i] === 0 ? NaN : value))];
  });
  return [...columns, ...RESETS.map((name): Columns[number] => [name, topic.column(name)])];
}

/** The attitude at each of `times`, between the two logged nearest to it. It is not blended across a reset. */
function attitudeColumns(topic: Topic, times: Float64Array): Columns {
  const [logged, resets] = [timesOf(topic), topic.column("quat_reset_counter")];
  const q = [0, 1, 2, 3].flatMap((entry) => [topic.column("q", entry) ?? []]);
  const [blended, counts] = [q.map(() => times.map(() => NaN)), times.map(() => NaN)];
  lastBefore(times, logged).forEach((k, row) => {
    const isExact = logged[k] === times[row];
    if (!isExact && !(logged[k + 1] - logged[k] <= MAX_GAP)) return;
    const next = isExact || resets?.[k] !== resets?.[k + 1] ? k : k + 1;
    const share = next === k ? 0 : (times[row] - logged[k]) / (logged[next] - logged[k]);
    // A quaternion and its negative are one attitude.
    const sign = q.reduce((sum, part) => sum + part[k] * part[next], 0) < 0 ? -1 : 1;
    const parts = q.map((part) => (1 - share) * part[k] + share * sign * part[next]);
    const length = Math.sqrt(parts.reduce((sum, part) => sum + part * part, 0));
    parts.forEach((part, entry) => (blended[entry][row] = part / length));
    counts[row] = resets?.[k] ?? 0;
  });
  return [...blended.map((values, entry): Columns[number] => [`q[${entry}]`, values]), ["quat_reset_counter", counts]];
}

export function flightTable(path: string, bytes: Uint8Array): LogTable {
  const { topics, damage } = readUlog(path, bytes, [POSITION, ATTITUDE]);
  const [position, attitude] = [topics.get(POSITION), topics.get(ATTITUDE)];
  const places = position ? positionColumns(position) : [];
  const isPlaced = places[0]?.[1]?.some(Number.isFinite) ?? false;
  const paced = isPlaced ? position : attitude;
  if (!paced) throw new InputError(`${path}: this log has no valid ${POSITION} and no ${ATTITUDE}, so no flight`);
  const times = timesOf(paced);
  const all: Columns = [
    ["timestamp", times],
    ...(isPlaced ? places : []),
    ...(attitude ? attitudeColumns(attitude, times) : []),
  ];
  const columns = all.flatMap(([heading, values]) => (values ? { heading, values } : []));
  const lines = [columns.map(({ heading }) => heading).join()];
  let latest = -Infinity;
  times.forEach((time, row) => {
    if (!(time > latest)) return;
    latest = time;
    lines.push(columns.map(({ values }) => (Number.isFinite(values[row]) ? values[row] : "")).join());
  });
  const used = [isPlaced && `${POSITION}, where the estimator calls it valid`, attitude && ATTITUDE].filter(Boolean);
  return { text: lines.join("\n"), reading: [`a PX4 flight log: ${used.join(", and ")}`], warnings: damage };
}

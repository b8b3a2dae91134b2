/** Tools whose logs leave their units unstated. Each is known by headings that only it writes. */
import type { PER_SECOND, RADIANS } from "../units.js";

export interface Tool {
  readonly name: string;
  readonly headings: RegExp;
  readonly fileName?: RegExp;
  /** The unit of a time that is written in whole numbers. */
  readonly time?: keyof typeof PER_SECOND;
  readonly angle?: keyof typeof RADIANS;
  readonly length?: "m";
}

const TOOLS: readonly Tool[] = [
  { name: "PlotJuggler", headings: /^vehicle_(local_position|attitude|odometry)\//, angle: "rad", length: "m" },
  { name: "MAVLink", headings: /time_boot_ms$|^(GLOBAL_POSITION_INT|LOCAL_POSITION_NED|GPS_RAW_INT)\./, length: "m" },
  { name: "PlotJuggler", headings: /^__time$/, time: "s" },
  {
    name: "PX4",
    headings:
      /^(timestamp_sample|ref_timestamp|ref_lat|(v_)?(xy|z)_valid|delta_\w+\[0\]|\w+_reset_counter|alt_ellipsoid|time_utc_usec|eph|q\[0\])$/,
    fileName: /(vehicle|sensor|estimator)_\w+_\d+\.csv$/,
    time: "us",
    angle: "rad",
    length: "m",
  },
  { name: "ROS", headings: /^field\./, time: "ns", angle: "rad", length: "m" },
  { name: "EuRoC", headings: /^p_RS_R_x/, time: "ns" },
  { name: "AirSim", headings: /^(Q_W|ImageFile)$/, time: "ms", length: "m" },
  { name: "DJI", headings: /^OSD\./, angle: "°" },
  { name: "Tacview", headings: /^(ISO|Unix) time$/, time: "s", angle: "°" },
];

/** A file may have been through two, as PX4's log through PlotJuggler. Each unit is then that of the first that has one. */
export function toolOf(file: string, header: readonly string[]): Tool | undefined {
  const known = TOOLS.filter(
    ({ headings, fileName }) => header.some((text) => headings.test(text)) || fileName?.test(file),
  );
  return known.length > 0 ? Object.assign({}, ...known.reverse()) : undefined;
}

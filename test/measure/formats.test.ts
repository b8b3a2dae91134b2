/** Logs in the shapes that real tools write. Every flight is a closed form: 10 m/s round a circle at 18 °/s. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseColumnChoices } from "../../src/data/read/log/layout.js";
import { measureLog, readLog } from "../../src/library/measure.js";
import { seeded } from "../../src/sim/core/math/random.js";
import { normal } from "../../src/sim/core/math/normal.js";

const RADIAN = Math.PI / 180;
const report = (text, options = {}, name = "a.csv") => measureLog(readLog(name, text, options), options);
const near = (value, share = 0.005) => expect.toSatisfy((found) => Math.abs(found - value) <= share * value + 0.01);
const CIRCLE = { speed: near(10), turnRate: near(18) };

/** `north` and `east` are in metres, and `yaw` in radians. `q` is the quaternion, scalar first. */
function flight({ seconds = 10, rate = 10, turn = 18, speed = 10, yaw0 = 0 } = {}) {
  return Array.from({ length: seconds * rate + 1 }, (_, i) => {
    const [t, radius] = [i / rate, speed / (turn * RADIAN)];
    const yaw = yaw0 + turn * RADIAN * t;
    const [north, east] = [radius * (Math.sin(yaw) - Math.sin(yaw0)), radius * (Math.cos(yaw0) - Math.cos(yaw))];
    return { i, t, north, east, yaw, q: [Math.cos(yaw / 2), 0, 0, Math.sin(yaw / 2)] };
  });
}
const write = (header, row, samples = flight(), separator = ",") =>
  [header, ...samples.map((sample) => [row(sample)].flat(3).join(separator))].join("\n");
const xyzw = ([w, ...rest]) => [...rest, w];
const nanoseconds = (t) => String(1_700_000_000_123_456_789n + BigInt(Math.round(t * 1e9)));
const iso = (t, start = "2026-03-31T23:59:55Z") => new Date(Date.parse(start) + Math.round(t * 1000)).toISOString();
const wrapped = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** Degrees of latitude and longitude, from the ellipsoid's two radii of curvature at the start. */
function place({ north, east }, latitude = 47.4, longitude = 8.5) {
  const squeeze = 1 - 0.00669438 * Math.sin(latitude * RADIAN) ** 2;
  const [meridian, across] = [(6378137 * (1 - 0.00669438)) / squeeze ** 1.5, 6378137 / Math.sqrt(squeeze)];
  const lon = longitude * RADIAN + east / (across * Math.cos(latitude * RADIAN));
  return [latitude + north / meridian / RADIAN, wrapped(lon) / RADIAN];
}

test.each([
  ["px4-local-position.csv", [CIRCLE], "m/s"],
  ["tum.txt", [CIRCLE], "units/s"],
  ["tacview.csv", [CIRCLE], "m/s"],
  ["sparse.csv", [CIRCLE], "units/s"],
  ["log-iso.csv", [{ speed: near(100) }], "units/s"],
  ["log-x_m.csv", [{ speed: near(100) }], "m/s"],
  ["altitude-column.csv", [{ speed: near(10) }], "units/s"],
  ["quaternion-slide.csv", [CIRCLE], "units/s"],
  ["two-craft.txt", ["A", "B"].map((vehicle) => ({ vehicle, speed: near(10) })), "units/s"],
])("%s", (name, rows, unit) => {
  const found = report(readFileSync(`test/fixtures/logs/${name}`, "utf8"));
  expect(found).toMatchObject({ rows, columns: { speed: { unit } } });
  expect(found.warnings.filter((text) => !text.includes("too short"))).toEqual([]);
});

describe("each tool's shape gives the circle, with no warning", () => {
  const odometry = ["position.x", "position.y", "position.z", ...[..."xyzw"].map((axis) => `orientation.${axis}`)];
  const pose = (s) => [s.north, s.east, 2, xyzw(s.q)];
  const feet = (s) => [place(s), 300];
  test.each(
    Object.entries({
      "PX4 global position": write(
        "timestamp,timestamp_sample,lat,lon,alt,alt_ellipsoid,delta_alt,eph,terrain_alt",
        (s) => [1.7e9 + s.i * 1e5, 0, place(s), 488.1, 535, 0, 0.3, "nan"],
      ),
      "PX4 GPS, in whole numbers": write(
        "timestamp,time_utc_usec,lat,lon,alt,alt_ellipsoid,s_variance_m_s,vel_n_m_s,cog_rad,heading,heading_offset",
        (s) => [
          4e7 + s.i * 1e5,
          0,
          place(s).map((angle) => Math.round(angle * 1e7)),
          488100,
          535000,
          0.2,
          1,
          0,
          "nan",
          0,
        ],
      ),
      "PX4 GPS, in degrees": write(
        "timestamp,latitude_deg,longitude_deg,altitude_msl_m,altitude_ellipsoid_m,eph",
        (s) => [4e7 + s.i * 1e5, place(s), [488, 535, 1]],
      ),
      rostopic: write(
        `%time,field.header.seq,field.header.stamp,field.header.frame_id,field.child_frame_id,${odometry.map((name) => `field.pose.pose.${name}`)},field.pose.covariance0,field.twist.twist.linear.x,field.twist.twist.linear.y`,
        (s) => [nanoseconds(s.t + 0.03 * (s.i % 2)), s.i, nanoseconds(s.t), "odom", "base_link", pose(s), 0, 10, 0],
      ),
      "rostopic in simulated time": write("%time,field.x,field.y,field.theta", (s) => [
        s.i * 1e8,
        s.north,
        s.east,
        s.yaw,
      ]),
      "rostopic NavSatFix": write(
        "%time,field.header.stamp,field.status.status,field.latitude,field.longitude,field.altitude,field.position_covariance0",
        (s) => [nanoseconds(s.t), 0, 0, place(s), 400, 1],
      ),
      "ROS 2 seconds and nanoseconds": write(`header.stamp.sec,header.stamp.nanosec,${odometry}`, (s) => [
        [1.7e9 + Math.floor(s.i / 10), (s.i % 10) * 1e8],
        pose(s),
      ]),
      "PlotJuggler, a topic a row": write(
        `__time,/cmd_vel/linear/x,/cmd_vel/linear/y,${[..."wxyz"].map((axis) => `/imu/orientation/${axis}`)},/odom/header/stamp,/odom/pose/position/x,/odom/pose/position/y`,
        (s) => [(1.7e9 + s.t).toFixed(6), "", "", s.i % 2 ? [s.q, "", "", ""] : ["", "", "", "", 0, s.north, s.east]],
      ),
      EuRoC: write(
        "#timestamp, p_RS_R_x [m], p_RS_R_y [m], p_RS_R_z [m], q_RS_w [], q_RS_x [], q_RS_y [], q_RS_z [], v_RS_R_x [m s^-1], v_RS_R_y [m s^-1], b_w_RS_S_x [rad s^-1], b_w_RS_S_y [rad s^-1]",
        (s) => [nanoseconds(s.t), s.north, s.east, 1, s.q, 0, 0, 0, 0],
      ),
      TUM: write(
        "# ground truth\n# file: 'a.bag'\n# timestamp tx ty tz qx qy qz qw",
        (s) => [1.3e9 + s.t, pose(s)],
        flight(),
        " ",
      ),
      AirSim: write(
        "VehicleName\tTimeStamp\tPOS_X\tPOS_Y\tPOS_Z\tQ_W\tQ_X\tQ_Y\tQ_Z\tImageFile",
        (s) => ["SimpleFlight", 1.7e12 + s.i * 100, s.north, s.east, -20, s.q, ""],
        flight(),
        "\t",
      ),
      Airdata: write(
        "time(millisecond),datetime(utc),latitude,longitude,height_above_takeoff(feet),ground_elevation_at_drone_location(feet),altitude_above_seaLevel(feet),max_altitude(feet), xSpeed(mph), compass_heading(degrees), pitch(degrees), roll(degrees),gimbal_heading(degrees),message",
        (s) => [
          s.i * 100,
          "2026-01-01 12:00:00",
          s.i < 3 ? [0, 0, 0] : feet(s),
          5,
          900,
          900,
          1,
          (s.yaw / RADIAN) % 360,
          0,
          0,
          7,
          "",
        ],
        flight({ yaw0: 4 }),
      ),
      "DJI flight record": write(
        "sep=,\nCUSTOM.date [local],CUSTOM.updateTime [local],OSD.flyTime,OSD.flyTime [s],OSD.latitude,OSD.longitude,OSD.height [ft],OSD.vpsHeight [ft],OSD.pitch,OSD.roll,OSD.yaw,OSD.yaw [360],GIMBAL.yaw,HOME.latitude,HOME.longitude",
        (s) => [
          "1/2/2026",
          `1:02:${(s.t + 10).toFixed(2)} PM`,
          `0m ${s.t}s`,
          s.t,
          feet(s),
          0,
          0,
          0,
          s.yaw / RADIAN,
          0,
          0,
          47,
          8,
        ],
      ),
      "Tacview's telemetry export": write(
        "ISO time,Unix time,Id,Name,Longitude,Latitude,Altitude,Roll,Pitch,Yaw",
        (s) => [
          [iso(s.t), Math.floor(1.7e9 + s.t), "a01", "F-16"],
          [place(s).reverse(), 100, 0, 0, s.yaw / RADIAN],
        ],
      ),
      "Tacview's ACMI": write(
        "FileType=text/acmi/tacview\nFileVersion=2.2\n0,ReferenceLongitude=8\n0,ReferenceLatitude=47",
        (s) => {
          const [latitude, longitude] = place(s);
          return `#${s.t}\na01,T=${longitude - 8}|${latitude - 47}|${s.i ? "||" : "100|0|0"}|${s.yaw / RADIAN},Name=F-16`;
        },
      ),
      "numpy.savetxt": write(
        "# t x y z",
        (s) => [s.t, s.north, s.east, 0].map((n) => n.toExponential(18)),
        flight(),
        " ",
      ),
      "numpy.savetxt, under a header with commas": write("# t, x, y", (s) => [s.t, s.north, s.east], flight(), " "),
      "dates over midnight, with a zone": write("Date Time,x,y", (s) => [
        iso(s.t).replace("T", " ").replace("Z", "+02:00"),
        s.north,
        s.east,
      ]),
      "a clock over midnight": write("time,x,y", (s) => [iso(s.t).slice(11, -1), s.north, s.east]),
      "minutes and seconds": write("time,x,y", (s) => [iso(s.t).slice(14, -1), s.north, s.east]),
      "epoch microseconds": write("timestamp,north,east,down", (s) => [1.7e15 + s.i * 1e5, s.north, s.east, -3]),
      "mixed units": write("TimeUS,pos_x_ft,pos_y_cm,Z [km]", (s) => [s.i * 1e5, s.north / 0.3048, s.east * 100, 1]),
      "a row of units": write("time,x,y,heading\nms,ft,ft,deg", (s) => [
        s.i * 100,
        s.north / 0.3048,
        s.east / 0.3048,
        s.yaw / RADIAN,
      ]),
      "a yaw in radians that is never wrapped": write(
        "t,x,y,yaw",
        (s) => [s.t, s.north, s.east, s.yaw],
        flight({ seconds: 40 }),
      ),
    }),
  )("%s", (_, text) => expect(report(text)).toMatchObject({ rows: [CIRCLE], warnings: [] }));
});

describe("latitude and longitude", () => {
  test("give the circle anywhere, across the date line too", () => {
    const longitudes = fc.oneof(fc.integer({ min: -180, max: 180 }), fc.constant(179.9998));
    fc.assert(
      fc.property(fc.integer({ min: -88, max: 88 }), longitudes, (latitude, longitude) => {
        expect(report(write("time,lat,lon", (s) => [s.t, place(s, latitude, longitude)])).rows).toMatchObject([CIRCLE]);
      }),
      { numRuns: 30 },
    );
  });

  test("a straight flight past the pole does not turn, though its compass heading does", () => {
    const text = write("time,lat,lon,heading (deg)", ({ t }) => {
      const [along, aside] = [10 * t - 75, 20];
      const longitude = Math.atan2(along, aside) / RADIAN;
      return [t, 90 - Math.hypot(along, aside) / 6399593.6 / RADIAN, longitude, 90 + longitude];
    });
    expect(report(text).rows).toMatchObject([{ speed: near(10), turnRate: near(0) }]);
  });

  test.each([
    ["alt (ft)", (t) => [47.1, 8.1, (10 * t) / 0.3048]],
    ["alt", (t) => [471000000, 81000000, Math.round(10_000 * t)]],
  ])("a climb in %s", (heading, row) => {
    expect(report(write(`time,lat,lon,${heading}`, ({ t }) => [t, row(t)])).rows[0].speed).toEqual(near(10));
  });
});

describe("attitude", () => {
  /** The quaternion of a yaw followed by a roll. */
  const rolling = ({ yaw, t }) => {
    const [c, s, cr, sr] = [Math.cos(yaw / 2), Math.sin(yaw / 2), Math.cos(20 * RADIAN * t), Math.sin(20 * RADIAN * t)];
    return [c * cr, c * sr, s * sr, s * cr];
  };

  test.each(
    Object.entries({
      "PX4's attitude, which has no position": write("timestamp,q[0],q[1],q[2],q[3],delta_q_reset[0]", (s) => [
        s.i * 1e5,
        rolling(s),
        0,
      ]),
      "a quaternion with its scalar last, and either sign": write("t,qx,qy,qz,qw", (s) => [
        s.t,
        xyzw(rolling(s)).map((n) => (s.i % 3 ? n : -n)),
      ]),
      "a quaternion numbered from 1": write("t,Q1,Q2,Q3,Q4", (s) => [s.t, rolling(s)]),
      "angles that wrap": write("t,roll,pitch,yaw", (s) => [s.t, wrapped(40 * RADIAN * s.t), 0, wrapped(s.yaw + 2)]),
    }),
  )("%s", (_, text) => {
    expect(report(text)).toMatchObject({
      rows: [{ speed: null, turnRate: near(18), rollRate: near(40) }],
      warnings: [expect.stringContaining("no position")],
    });
  });

  test("a loop in Euler angles passes through the vertical without a roll", () => {
    const text = write("t,x,y,roll_deg,pitch_deg,yaw_deg", ({ t }) => {
      const over = 12 * t > 90;
      return [t, t, 0, over ? 180 : 0, over ? 180 - 12 * t : 12 * t, over ? 180 : 0];
    });
    expect(report(text).rows).toMatchObject([{ turnRate: near(12), rollRate: near(0) }]);
  });

  test("a constant in place of an attitude gets a warning, and can be left out", () => {
    const text = write("t,x,y,z,qx,qy,qz,qw", (s) => [s.t, s.north, s.east, 0, 0, 0, 0, 1]);
    expect(report(text).warnings).toEqual([expect.stringContaining("--columns qw=none")]);
    expect(report(text, { columns: { qw: "none" } })).toMatchObject({ rows: [CIRCLE], warnings: [] });
  });

  test("words and rates under an angle's name are no attitude", () => {
    const text = write("t,x,y,heading,yaw (deg/s),height", (s) => [s.t, s.north, s.east, "NE", 18, "low"]);
    expect(report(text)).toMatchObject({ rows: [CIRCLE], warnings: [] });
  });

  test("small angles whose unit nothing shows get a warning, and an option settles it", () => {
    const text = write("t,x,y,yaw", ({ t }) => [t, t, 0, t / 2]);
    expect(report(text).warnings).toEqual([expect.stringContaining("--angle-unit")]);
    expect(report(text, { angleUnit: "deg" })).toMatchObject({ rows: [{ turnRate: near(0.5) }], warnings: [] });
  });

  test("a camera's pose, whose nose is z, is read so", () => {
    const text = write("t,x,y,z,qw,qx,qy,qz", (s) => [s.t, s.east, 0, s.north, s.q[0], 0, s.q[3], 0]);
    expect(report(text)).toMatchObject({ rows: [{ ...CIRCLE, rollRate: near(0) }], warnings: [] });
  });
});

describe("time", () => {
  test("nanoseconds since 1970 keep every digit", () => {
    const { logs } = readLog("a.csv", "time,x,y\n1700000000999999999,0,0\n1700000001000000006,1,0");
    expect([...logs[0].time]).toEqual([0, 7e-9]);
  });

  test("a unit that nothing settles stays seconds, with the log's length under each", () => {
    const text = write("time,x,y", (s) => [s.i * 100, s.north, s.east]);
    const { rows, warnings } = report(text);
    expect(rows[0].seconds).toBe(10_000);
    expect(warnings[0]).toContain("2.78 h if it is in s, 10 s if it is in ms, 0.01 s if it is in us");
    expect(report(text, { timeUnit: "ms" })).toMatchObject({ rows: [CIRCLE], warnings: [] });
  });
});

describe("several craft", () => {
  const pair = flight().flatMap((s) => [
    { ...s, id: 7 },
    { ...s, id: 9, north: 500 + 2 * s.north, east: 2 * s.east },
  ]);
  const both = (...names) => names.map((vehicle, i) => ({ vehicle, speed: near(10 + 10 * i), turnRate: near(18) }));

  test("by a column, whether their rows alternate or follow each other", () => {
    for (const rows of [pair, pair.toSorted((a, b) => a.id - b.id)]) {
      expect(report(write("time,Name,id,x,y", (s) => [s.t, "F-16", s.id, s.north, s.east], rows)).rows).toMatchObject(
        both("7", "9"),
      );
    }
  });

  test("side by side", () => {
    const header = ["uav1", "uav2"].flatMap((name) => [`/${name}/pose/position/x`, `/${name}/pose/position/y`]);
    const text = write(
      `__time,${header}`,
      (s) => [s.t, s.id === 7 ? [s.north, s.east, "", ""] : ["", "", s.north, s.east]],
      pair,
    );
    expect(report(text).rows).toMatchObject(both("/uav1/pose/position", "/uav2/pose/position"));
  });

  test("under a heading that is not known, they get a warning, and an option settles it", () => {
    const text = write("time,who,x,y", (s) => [s.t, s.id, s.north, s.east], pair);
    expect(report(text).warnings[0]).toContain("--columns vehicle=");
    expect(report(text, { columns: { vehicle: "who" } }).rows).toMatchObject(both("7", "9"));
  });

  test("an id that numbers the rows is no craft", () => {
    expect(report(write("id,time,x,y", (s) => [s.i, s.t, s.north, s.east])).rows).toMatchObject([CIRCLE]);
  });
});

describe("saying which column is which", () => {
  test("the reading names each column, its unit, and what was skipped", () => {
    expect(report(readFileSync("test/fixtures/logs/sparse.csv", "utf8")).reading).toEqual([
      expect.stringMatching(/^time: "timestamp", in s /),
      `position: "x", "y", "z", in the log's own unit`,
      "attitude: none, so the turn rate is that of the path",
      expect.stringMatching(/^skipped: 2\d rows with no time or no position$/),
      'skipped: 1 column: "battery"',
    ]);
  });

  test("a file with no header is read by its width, with a warning", () => {
    const text = write("", (s) => [s.t, s.north, s.east, 0, xyzw(s.q)], flight(), " ");
    expect(report(text)).toMatchObject({
      rows: [{ ...CIRCLE, rollRate: near(0) }],
      warnings: [expect.stringContaining("no header")],
    });
  });

  test.each([
    ["zeit,hoch,rechts,frei,yaw", "time=zeit,x=hoch(ft),y=Rechts [ft],yaw=none"],
    ["", "time=1,x=2(ft),y=3"],
    ["time,a,y,x,note", "x=a(ft)"],
  ])("%j with %s", (header, columns) => {
    const text = write(header, (s) => [s.t, s.north / 0.3048, s.east / 0.3048, 5, 1]);
    expect(report(text, { columns: parseColumnChoices(columns) })).toMatchObject({ rows: [CIRCLE], warnings: [] });
  });

  test.each([
    ["a,b,c\n1,2,3", /line 1: missing column "time"; the header has "a", "b", "c".*--columns/],
    ["time,x,y,X\n0,1,2,3", /line 1: the column "x" is given twice, as columns 2 and 4/],
    ["time,lat,lon\n0,95.5,3", /line 2: latitude 95.5, longitude 3 is not on Earth/],
    ["time,x,y\n12:00:00,0,0\nnoon,1,1", /line 3: time: "noon" is not a time/],
    ["time,x,y\n0,,\n1,,", /no row has both a time and a position/],
  ])("%j is refused", (text, message) => expect(() => report(text)).toThrow(message));
});

describe("noise", () => {
  const noisy = (samples, seed, sigma = 0.3) => {
    const random = seeded(seed);
    return write(
      "time,x,y,z",
      (s) => [s.t, [s.north, s.east, 0].map((value) => value + sigma * normal(random))],
      samples,
    );
  };

  test.each([1, 2, 3, 4])(
    "that reads as a turn gets a warning, which names a window that reads true (seed %i)",
    (seed) => {
      const text = noisy(flight({ seconds: 60, speed: 15, turn: 6 }), seed);
      const [warning, ...others] = report(text).warnings;
      const window = Number(/noise.*--window (\d+)/.exec(warning)?.[1]);
      expect(others).toEqual([]);
      expect(report(text, { window })).toMatchObject({
        rows: [{ speed: near(15, 0.01), turnRate: near(6, 0.03) }],
        warnings: [],
      });
    },
  );

  test("a craft at rest has no turn rate", () => {
    expect(report(noisy(flight({ seconds: 20, speed: 0 }), 1))).toMatchObject({
      rows: [{ turnRate: null }],
      warnings: [expect.stringContaining("at rest")],
    });
  });

  test("a craft that stands still for part of a phase gets a warning", () => {
    const samples = flight({ seconds: 100 }).map((s, i, all) => ({ ...all[Math.min(i, 850)], t: s.t }));
    expect(report(noisy(samples, 1, 0.01))).toMatchObject({
      rows: [{ turnRate: near(18, 0.02), sustainedTurnRate: near(18, 0.05) }],
      warnings: [expect.stringMatching(/about 1\d % of it the craft barely moves/)],
    });
  });

  test("that is too small to matter gets none", () => {
    expect(report(noisy(flight(), 1, 0.01))).toMatchObject({ rows: [{ turnRate: near(18, 0.02) }], warnings: [] });
  });
});

describe("real tools' whole flights", () => {
  const fixture = (name, options = {}) => report(readFileSync(`test/fixtures/logs/${name}.csv`, "utf8"), options);
  // A nose that is pitched by 10° turns by cos 10° of the heading's rate, and rolls by sin 10° of it.
  const pitched = { turnRate: near(20 * Math.cos(10 * RADIAN)), rollRate: near(20 * Math.sin(10 * RADIAN)) };

  test.each([
    ["whole-flight", { sustainedSpeed: near(12), sustainedTurnRate: near(15) }],
    ["mavlink-heading", { speed: near(12), turnRate: near(9) }],
    ["mavlink-bursts", { speed: near(9.5) }],
    ["altitude-ftmsl", { speed: near(10) }],
    ["px4-reset", { speed: near(10), turnRate: near(20) }],
    ["airdata", { speed: near(10), ...pitched }],
    ["plotjuggler-ulog", { speed: near(10), turnRate: near(20), rollRate: near(0) }],
    ["blackbox-gps", { speed: near(12), turnRate: near(9) }],
  ])("%s", (name, row) => expect(fixture(name).rows).toMatchObject([{ ...row, settled: true }]));

  test("one missing cell does not lose the craft's clock", () => {
    const text = readFileSync("test/fixtures/logs/mavlink-bursts.csv", "utf8").replace(",50500,", ",,");
    expect(report(text).rows).toMatchObject([{ speed: near(9.5) }]);
  });

  test("a stretch is measured alone, and one past the end is refused", () => {
    expect(fixture("whole-flight", { from: 40, to: 50 }).rows).toMatchObject([
      { seconds: near(10), speed: near(12), turnRate: near(15), settled: true },
    ]);
    expect(() => fixture("whole-flight", { from: 100 })).toThrow("it lasts 89.8 s");
  });
});

describe("a log is checked against the rest of its file", () => {
  const velocity = (s, scale = 1) => [Math.cos(s.yaw), Math.sin(s.yaw)].map((part) => 10 * scale * part);
  const long = flight({ seconds: 60 });

  test.each(
    Object.entries({
      "a velocity in its own unit": write("t,x_m,y_m,vx,vy", (s) => [s.t, s.north, s.east, velocity(s, 100)]),
      "a speed in knots": write("t,lat,lon,speed (kts)", (s) => [s.t, place(s), 19.44]),
      "an airspeed, which is no witness": write("t,x,y,air_speed", (s) => [s.t, s.north, s.east, 17]),
      "a jump that the velocity denies": write("t,x,y,vx,vy", (s) => [
        s.t,
        s.north + 90 * (s.t > 7),
        s.east,
        velocity(s),
      ]),
      "a time whose unit only the other clock has": write("time,utc,x,y", (s) => [
        s.i * 100,
        iso(s.t),
        s.north,
        s.east,
      ]),
      "times of arrival beside times of sampling": write("timestamp,sample_time_ms,x,y", (s) => [
        [1.7e9 + Math.ceil(s.i / 8) * 0.8 + 0.001 * s.i, s.i * 100],
        [s.north, s.east],
      ]),
      "a lap's timer, which is no clock": write("time,lap time (s),x,y", (s) => [s.t, s.t % 3, s.north, s.east]),
      "a clock of whole seconds": write("t (s),x,y", (s) => [Math.floor(s.i / 10), s.north, s.east], long),
      "a heading in hundredths of a degree": write("t,x,y,hdg", (s) => [s.t, s.north, s.east, s.i * 180]),
      "a body whose x axis points up": write("t,x,y,z,qw,qx,qy,qz", ({ t, north, east, q: [c, , , s] }) => [
        [t, north, east, 1],
        [c, s, -c, s],
      ]),
    }),
  )("%s gives the circle", (_, text) => expect(report(text)).toMatchObject({ rows: [CIRCLE], contradicted: false }));

  test.each([
    ["speed", "vx=none", write("t (s),x_m,y_m,vx (m/s),vy (m/s)", (s) => [s.t, s.north, s.east, velocity(s, 0.3048)])],
    ["turnRate", "--angle-unit rad", write("t,x,y,yaw (deg)", (s) => [s.t, s.north, s.east, s.yaw])],
    ["speed", "time=", write("time (s),game time (ms),x,y", (s) => [s.t, s.i * 200, s.north, s.east])],
  ])("a %s that the file denies is not given, and the message names %s", (rate, fix, text) => {
    expect(report(text)).toMatchObject({
      rows: [{ [rate]: null }],
      warnings: [expect.stringContaining(fix)],
      contradicted: true,
    });
  });

  test("a result that covers little of its log is not settled", () => {
    const text = write("t,x,y", (s) => (s.t < 12 ? [s.t, s.north, s.east] : [s.t, "", ""]), long);
    expect(report(text)).toMatchObject({
      rows: [{ settled: false }],
      warnings: [expect.stringContaining("cover only")],
    });
  });

  test("a parked receiver's wander is no turn", () => {
    const text = write("t (s),lat,lon", (s) => [s.t, place(s)], flight({ speed: 0.03, turn: 80, rate: 1 }));
    expect(report(text)).toMatchObject({ rows: [{ turnRate: null }], warnings: [expect.stringContaining("at rest")] });
  });
});

test("any text is measured, or refused with an InputError", () => {
  const heading = fc.constantFrom(
    ..."time t_ms x y z lat lon alt yaw roll qw qx qy qz fx fy ux id phase a.x a.y".split(" "),
  );
  const cell = fc.constantFrom("", "0", "1", "2.5", "nan", "1700000000000", "12:00:01", "-91");
  const table = fc.uniqueArray(heading, { minLength: 3, maxLength: 9 }).chain((names) => {
    const row = fc.array(cell, { minLength: names.length, maxLength: names.length });
    return fc
      .array(row, { minLength: 1, maxLength: 4 })
      .map((rows) => [["t", ...names], ...rows.map((r, i) => [i, ...r])].join("\n"));
  });
  fc.assert(
    fc.property(table, (text) => {
      try {
        expect(JSON.stringify(report(text))).not.toMatch(/NaN|undefined|Infinity/);
      } catch (error) {
        if (error.name !== "InputError") throw error;
      }
    }),
    { numRuns: 500 },
  );
});

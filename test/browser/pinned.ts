import { digestOf } from "../../src/data/run/digest.js";

const SHIP_PARAMS = ["stuck", "detect", "rotation", "thrusterLag", "mainLag"];

/** The parameters and columns that each probe has gained since its digest was pinned. */
const GAINED = {
  hold: [...SHIP_PARAMS, "gainAlong", "overshoot"],
  reach: SHIP_PARAMS,
  authority: ["stuck", "rotation", "clockwiseAccel", "anticlockwiseAccel", "accelVolume"],
  attainable: ["wear", "stuck", "axis", "leastAlone", "mostAlone", "leftOut", "placeholders"],
  margin: ["wear", "stuck", "lacks", "axes", "placeholders"],
  station: [
    ...["lost", "wear", "stuck", "events", "controller", "allocator", "airmode", "failureMode"],
    ...["targetX", "targetY", "targetZ", "targetHeading", "arrived", "placeholders"],
  ],
  solve: ["wear", "stuck"],
  replay: ["rotation"],
  duel: ["wear", "stuck", "events", "detect", "rotation"],
};

/** The digest of a run's table, over the columns that were pinned. */
export function pinnedDigest(probe, table) {
  return digestOf(table.select(table.schema.names.filter((name) => !GAINED[probe]?.includes(name))));
}

/**
 * One small sweep for each model, with its digest. These pin bits and not truth, which the models' own tests hold.
 * A digest may move only when a result is corrected.
 */
export const PINNED = [
  {
    model: "solver",
    probe: "solve",
    grid: {
      ship: "djinni",
      demands: 50,
      solver: "active-set,redistributed,clipped,projected-gradient,direction-preserving",
    },
    digest: "b45480217eec4d6151533eb05312d121ef76a4f8ff0273102fb03304bb00468b",
  },
  {
    // So heavy a yaw row is too much for the three-row search, and takes the six-row one.
    model: "fast solver, few rows",
    probe: "solve",
    grid: { ship: "djinni", demands: 100, solver: "fast", w: 100, start: "cold,warm" },
    digest: "179a50938700873c72a14bce8067431f1690b60d919c62e99206b78e263f13ea",
  },
  {
    model: "fast solver, many rows",
    probe: "hold",
    grid: { ship: "djinni", solver: "fast", controller: "turn-first", look: -70, moveX: 0.6 },
    digest: "0528cb91075cf08205170ea26dc75c544ac4c47eb11ef5163ef127e0e3b6c774",
  },
  {
    model: "ships",
    probe: "hold",
    grid: {
      ship: "longinus,djinni,longinus-x",
      controller: "mixer,allocator",
      lost: "none,@each",
      look: -70,
      moveX: 0.6,
    },
    digest: "7dcd8a28b9a84194d88e04de146d9a61f9db2f0ef0e742a1885091ea8ab0ba68",
  },
  {
    model: "power",
    probe: "hold",
    grid: { ship: "djinni", supply: "0.5,2", pool: 1, shields: 1, grant: "proportional,priority", look: 120, moveY: 1 },
    digest: "440586ee5ec0906bfbfe04798d84ee1f09ac6d74802b32032429900db93d5f08",
  },
  {
    model: "damage",
    probe: "authority",
    grid: { ship: "djinni", lost: "@each" },
    digest: "cc3cf87a09bb7dc473d3ce9f861d47e0e0156cf6e53fb807540e5fa97e1d5b92",
  },
  {
    model: "vehicles",
    probe: "attainable",
    grid: { vehicle: "harv,atmos,px4-hexa", lost: "none,@each" },
    digest: "d2951070ccdfed8402a1974e2d09b8922af70a815a790acb49177826b73176bc",
  },
  {
    model: "margins",
    probe: "margin",
    grid: { vehicle: "hexarotor,bluerov2-heavy,supply-vessel", lost: "none,@each" },
    digest: "2b0fd1dd1d51c5dc40c47f7062a489d8bc71f9af02a0752f492a145f30d221eb",
  },
  {
    model: "station",
    probe: "station",
    grid: { vehicle: "hexarotor,bluerov2-heavy,supply-vessel", fail: "@each", detect: 0.2, forceY: 2, seconds: 3 },
    digest: "d4448da10c4fd3a10ad8d6a9d2b01cd63a97b43803df325f537ac7c326382eca",
  },
  {
    model: "pilots",
    probe: "reach",
    grid: { ship: "longinus,djinni", pilot: "planner,point", bearing: "-60,150" },
    digest: "2c55324e1886d18996c95e97e510c218d5dd0b55ea3ba4967485816d13753536",
  },
  {
    model: "combat",
    probe: "duel",
    grid: { seed: "1,2", aim: "split,shared", seconds: 15 },
    digest: "5133be453fb9b815e3943bc80aa4ea83649304e3ff3e1ac32f3e5ff003cc7c7a",
  },
  {
    model: "scenarios",
    probe: "replay",
    grid: { w: "-1,1,5" },
    digest: "b2b2181e8d9bf44036257059777e9757429858df1083d65408270b7bab46e742",
  },
  {
    model: "craft",
    probe: "craft-audit",
    grid: { seed: "1:8:8" },
    digest: "fc81348da2b851ac2599b6fcf99130c524967cbfa4fe41d46e28c2087c28c619",
  },
  {
    model: "fighter",
    probe: "logged-flight",
    grid: { axis: "none,roll,pitch-up", rt: "0,1" },
    digest: "1e0c436f61ed385f1d6128ae3403aed7337e9abbce6582efa15a5efde84fcd14",
  },
  {
    model: "route",
    probe: "route",
    grid: { gain: "0.05,0.1", wind: "0,2" },
    digest: "5bfa1457492c5f24651bad0fef4980ebc531c6f5c68091d808f671d483e1891b",
  },
];

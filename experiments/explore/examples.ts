/** What the Explore page offers to start from. */
import type { Exploration, Openings } from "wrenchbench/page";

export const EXAMPLES: Readonly<Record<string, Exploration>> = {
  "Yaw weight and heading": {
    probe: "hold",
    grid: { moveX: "1", w: "1:10:19" },
    figure: { y: "worstError" },
  },
  "A stronger nose thruster": {
    probe: "hold",
    grid: { moveX: "1", "ship.mounts[Th.CW].thruster.thrust": "50000:400000:36", w: "1,3,10" },
    figure: { y: "gainRight" },
  },
  "Turning after a loss": {
    probe: "hold",
    grid: { look: "90", seconds: "5", until: "aligned", lost: "none,@each", controller: "mixer,allocator" },
    figure: { y: "alignTime" },
  },
  "A map of turns": {
    probe: "hold",
    grid: { moveX: "1", seconds: "2", look: "-180:180:37", w: "0.5:8:31" },
    figure: { color: "alignTime" },
  },
  "A drone loses a rotor": {
    probe: "margin",
    grid: { vehicle: "hexarotor", lost: "none,@each", "vehicle.body.mass": "1,1.5,2" },
    figure: { x: "lost", y: "margin" },
  },
};

const opening = (grid: Record<string, string>, y?: string): Openings[string] => ({ grid, figure: { y } });

/** For each of our probes, one parameter that shows what it is for. */
export const OPENINGS: Openings = {
  allocation: opening({ vehicle: "hexarotor", demand: "-25 0 0 0.5", lost: "none,@each" }, "shortfall"),
  ascent: opening({ supply: "2000:10000:17" }, "finalAltitude"),
  atmosphere: opening({ altitude: "0:80000:41" }, "temperature"),
  attainable: opening({ lost: "none,@each" }, "shareOfIntact"),
  authority: opening({ lost: "none,@each" }, "volumeShare"),
  "blind-trial": opening({ picked: "@all" }, "pickedW"),
  chatter: opening({ moveY: "1", shake: "0:5:21" }, "travel"),
  craft: opening({ throttle: "0:1:11" }, "finalAltitude"),
  "craft-audit": opening({ seed: "1:20:20" }, "airSteps"),
  duel: opening({ seconds: "30", seed: "1:12:12" }, "dealt"),
  forecast: opening({ look: "-180:180:25" }, "miss"),
  hold: opening({ moveX: "1", w: "1:10:19" }, "worstError"),
  hover: opening({ supply: "0:1000:21" }, "endurance"),
  "logged-flight": opening({ rt: "0:1:11" }, "speed"),
  margin: opening({ lost: "none,@each" }, "margin"),
  orbit: opening({ speedRatio: "1:1.3:13" }, "highest"),
  plans: opening({ bearing: "-180:180:13" }, "arriveTime"),
  reach: opening({ bearing: "-180:180:13" }, "arriveTime"),
  reentry: opening({ entryAngle: "1:12:12" }, "peakLoad"),
  replay: opening({ w: "0.5:20:12:log" }, "meanError"),
  response: opening({ moveX: "-1:1:21" }, "accelRight"),
  route: opening({ wind: "0:15:11" }, "finalError"),
  solve: opening({ demands: "300", solver: "@stock" }, "meanIterations"),
  station: opening({ seconds: "8", forceX: "0:5:11" }, "worstDrift"),
  throttle: opening({ rt: "0:1:21" }, "speed"),
  throttles: opening({ moveX: "1", thruster: "@each" }, "throttle"),
  "trigger-flight": opening({ second: "0:6:7" }, "speed"),
  "turn-rate": opening({ stick: "0:1:21" }, "rate"),
};

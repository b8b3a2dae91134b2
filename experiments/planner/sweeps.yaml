planner_baseline:
  doc: The simple pilot (point) with the mixer, flying a Djinni to a target 300 m to port.
  probe: reach
  grid:
    { pilot: point, ship: djinni, controller: mixer, bearing: -90, speedLimit: [false, true], lost: [none, Stern 2, Port Aft, Stern 1+Stern 2+Stern 3] }

planner_coverage:
  doc: Both pilots with the allocator, for every set of thrusters that a Longinus can lose and every single loss on a Djinni.
  probe: reach
  cases:
    - { case: longinus, ship: longinus, lost: "@all" }
    - { case: djinni, ship: djinni, lost: "@each" }
  grid: { pilot: [planner, point], bearing: "-150:180:12" }

planner_djinni:
  doc: Both pilots with the allocator, for all 256 sets of thrusters that a Djinni can lose, for at most 30 s each.
  probe: reach
  grid: { ship: djinni, lost: "@all", pilot: [planner, point], bearing: "-150:180:12", seconds: 30 }

planner_forecast:
  doc: How far a one-second prediction misses, for a ship that turns and accelerates toward each of twelve bearings.
  probe: forecast
  cases:
    - { case: "-150°", bearing: -150, look: -150 }
    - { case: "-120°", bearing: -120, look: -120 }
    - { case: "-90°", bearing: -90, look: -90 }
    - { case: "-60°", bearing: -60, look: -60 }
    - { case: "-30°", bearing: -30, look: -30 }
    - { case: "0°", bearing: 0, look: 0 }
    - { case: "30°", bearing: 30, look: 30 }
    - { case: "60°", bearing: 60, look: 60 }
    - { case: "90°", bearing: 90, look: 90 }
    - { case: "120°", bearing: 120, look: 120 }
    - { case: "150°", bearing: 150, look: 150 }
    - { case: "180°", bearing: 180, look: 180 }
  grid: { ship: [longinus, djinni], substeps: [3, 4, 5, 7, 10, 15, 20, 25, 35, 50] }

planner_recipes:
  doc: From the published recipe to ours, one change at a time, on an intact and a damaged Longinus.
  probe: reach
  cases:
    - { case: point, pilot: point }
    - { case: published, recipe: published, substeps: 5 }
    - { case: arrival, recipe: arrival, substeps: 5 }
    - { case: reaim, recipe: reaim }
    - { case: tracking, recipe: tracking }
    - { case: full, recipe: full }
  grid: { ship: longinus, lost: [none, Th.CCW, Th.L, Th.CW+Th.CCW], bearing: "-150:180:12", seconds: 30 }

planner_requirements:
  doc: The flights that the planner's published requirements name, by both pilots.
  probe: reach
  cases:
    - { case: no stern, ship: djinni, lost: Stern 1+Stern 2+Stern 3, bearing: 30 }
    - { case: crab, ship: crab, bearing: -90 }
    - { case: crab at the horizon, ship: crab, bearing: -90, seconds: 1 }
    - { case: one stern, ship: djinni, lost: Stern 1+Stern 2, bearing: -60 }
    - { case: intact, ship: djinni, bearing: -90, speedLimit: [false, true] }
    - { case: brake, bearing: 180, startSpeed: 100 }
    - { case: lurch, lost: Th.CCW, bearing: -20, noTurn: [false, true], seconds: 30 }
    - { case: adrift, lost: Th.L+Th.R+Th.CW+Th.CCW }
  grid: { pilot: [planner, point] }

planner_tuning:
  doc: Each of the planner's four settings varied alone, at twelve bearings.
  probe: reach
  cases:
    - { case: headings, headings: [4, 8, 12, 16, 24, 32] }
    - { case: horizon, horizon: [0.25, 0.5, 1, 1.5, 2] }
    - { case: substeps, substeps: [3, 5, 7, 10, 15] }
    - { case: cadence, cadence: [0.1, 0.25, 0.5, 0.75, 1] }
  grid: { ship: djinni, lost: Stern 1+Stern 2, bearing: "-150:180:12", seconds: 30 }

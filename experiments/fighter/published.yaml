fighter_accelerations:
  # What the five-phase flight was read as, beside the figure in the law (display units/s²).
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { direction: up, low: 470, high: 560, law: 600 }
    - { direction: down, low: 440, high: 440, law: 500 }

fighter_caps:
  # The law's turn caps in °/s, at the lowest speed and at the top speed.
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { axis: pitch-down, pace: slow, rate: 75 }
    - { axis: pitch-down, pace: fast, rate: 40 }
    - { axis: pitch-up, pace: slow, rate: 150 }
    - { axis: pitch-up, pace: fast, rate: 70 }
    - { axis: roll, pace: slow, rate: 125 }
    - { axis: roll, pace: fast, rate: 125 }
    - { axis: yaw, pace: slow, rate: 45 }
    - { axis: yaw, pace: fast, rate: 25 }

fighter_display:
  # The speed on the game's display, and the speed from position at that moment.
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { trigger: RT, pull: 0, display: 350, speed: 447 }
    - { trigger: RT, pull: 0.25, display: 507, speed: 652 }
    - { trigger: RT, pull: 0.75, display: 963, speed: 1141 }

fighter_rates:
  # Turn rates in °/s, after a short settle (1.5 to 2 s) or a long one (5 s). `speed` is given where it was published.
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { axis: pitch-down, settling: short, pace: slow, rate: 87, speed: null }
    - { axis: pitch-down, settling: short, pace: fast, rate: 54, speed: null }
    - { axis: pitch-up, settling: short, pace: slow, rate: 175, speed: null }
    - { axis: pitch-up, settling: short, pace: fast, rate: 136, speed: null }
    - { axis: roll, settling: short, pace: slow, rate: 144, speed: null }
    - { axis: roll, settling: short, pace: fast, rate: 150, speed: null }
    - { axis: pitch-down, settling: long, pace: slow, rate: 74.9, speed: null }
    - { axis: pitch-down, settling: long, pace: fast, rate: 41.1, speed: null }
    - { axis: roll, settling: long, pace: slow, rate: 129.5, speed: null }
    - { axis: roll, settling: long, pace: fast, rate: 149.3, speed: null }
    - { axis: pitch-down, settling: long, pace: cruise, rate: 73.7, speed: 388 }

fighter_samples:
  # Speed from one sample to the next, at 20 Hz, in world units a second.
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { sample: 1, speed: 0 }
    - { sample: 2, speed: 1519 }
    - { sample: 3, speed: 1985 }
    - { sample: 4, speed: 0 }
    - { sample: 5, speed: 2681 }

fighter_speeds:
  # Mean speed from position, in world units a second, over 1 s windows taken under fire.
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { trigger: RT, pull: 0, speed: 438 }
    - { trigger: RT, pull: 0.25, speed: 626 }
    - { trigger: RT, pull: 0.5, speed: 879 }
    - { trigger: RT, pull: 0.75, speed: 1094 }
    - { trigger: RT, pull: 1, speed: 1342 }
    - { trigger: LT, pull: 0, speed: 436 }
    - { trigger: LT, pull: 0.25, speed: 379 }
    - { trigger: LT, pull: 0.5, speed: 289 }
    - { trigger: LT, pull: 0.75, speed: 209 }
    - { trigger: LT, pull: 1, speed: 126 }

fighter_steps:
  # One flight of five 8 s phases, window by window, in world units a second. The windows are taken to follow
  # each other from the start of each phase.
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { leg: 1, phase: no trigger, second: 0, speed: 367 }
    - { leg: 1, phase: no trigger, second: 1, speed: 403 }
    - { leg: 1, phase: no trigger, second: 2, speed: 471 }
    - { leg: 1, phase: no trigger, second: 3, speed: 365 }
    - { leg: 1, phase: no trigger, second: 4, speed: 463 }
    - { leg: 1, phase: no trigger, second: 5, speed: 463 }
    - { leg: 1, phase: no trigger, second: 6, speed: 365 }
    - { leg: 2, phase: RT, second: 0, speed: 1041 }
    - { leg: 2, phase: RT, second: 1, speed: 1376 }
    - { leg: 2, phase: RT, second: 2, speed: 1551 }
    - { leg: 2, phase: RT, second: 3, speed: 1379 }
    - { leg: 2, phase: RT, second: 4, speed: 1596 }
    - { leg: 2, phase: RT, second: 5, speed: 1510 }
    - { leg: 2, phase: RT, second: 6, speed: 1620 }
    - { leg: 3, phase: released, second: 0, speed: 1314 }
    - { leg: 3, phase: released, second: 1, speed: 672 }
    - { leg: 3, phase: released, second: 2, speed: 432 }
    - { leg: 3, phase: released, second: 3, speed: 452 }
    - { leg: 3, phase: released, second: 4, speed: 432 }
    - { leg: 3, phase: released, second: 5, speed: 450 }
    - { leg: 3, phase: released, second: 6, speed: 408 }
    - { leg: 4, phase: LT, second: 0, speed: 203 }
    - { leg: 4, phase: LT, second: 1, speed: 121 }
    - { leg: 4, phase: LT, second: 2, speed: 135 }
    - { leg: 4, phase: LT, second: 3, speed: 121 }
    - { leg: 4, phase: LT, second: 4, speed: 115 }
    - { leg: 4, phase: LT, second: 5, speed: 146 }
    - { leg: 4, phase: LT, second: 6, speed: 122 }
    - { leg: 5, phase: released, second: 0, speed: 369 }
    - { leg: 5, phase: released, second: 1, speed: 451 }
    - { leg: 5, phase: released, second: 2, speed: 427 }
    - { leg: 5, phase: released, second: 3, speed: 425 }
    - { leg: 5, phase: released, second: 4, speed: 445 }
    - { leg: 5, phase: released, second: 5, speed: 390 }
    - { leg: 5, phase: released, second: 6, speed: 465 }

fighter_top_speeds:
  # Full right trigger in three flights, in world units a second. The second is approximate.
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { flight: 1, speed: 1342 }
    - { flight: 2, speed: 1530 }
    - { flight: 3, speed: 1821 }

fighter_windows:
  # The single windows behind the right trigger's means, in world units a second.
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { trigger: RT, pull: 0, speed: 465 }
    - { trigger: RT, pull: 0, speed: 411 }
    - { trigger: RT, pull: 0, speed: 373 }
    - { trigger: RT, pull: 0, speed: 504 }
    - { trigger: RT, pull: 0.25, speed: 648 }
    - { trigger: RT, pull: 0.25, speed: 554 }
    - { trigger: RT, pull: 0.25, speed: 678 }
    - { trigger: RT, pull: 0.25, speed: 622 }
    - { trigger: RT, pull: 0.5, speed: 739 }
    - { trigger: RT, pull: 0.5, speed: 961 }
    - { trigger: RT, pull: 0.5, speed: 897 }
    - { trigger: RT, pull: 0.5, speed: 919 }
    - { trigger: RT, pull: 0.75, speed: 1028 }
    - { trigger: RT, pull: 0.75, speed: 1086 }
    - { trigger: RT, pull: 0.75, speed: 977 }
    - { trigger: RT, pull: 0.75, speed: 1283 }
    - { trigger: RT, pull: 1, speed: 1359 }
    - { trigger: RT, pull: 1, speed: 1306 }
    - { trigger: RT, pull: 1, speed: 1517 }
    - { trigger: RT, pull: 1, speed: 1186 }

fighter_law:
  # The law's speeds in display units a second, the range given for the unit factor, and how it was measured (seconds).
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { lowest: 100, cruise: 350, top: 1200, factorLow: 1.2, factorHigh: 1.3, phaseSeconds: 8, shortSettleLow: 1.5, shortSettleHigh: 2, longSettle: 5 }

fighter_game_data:
  # Figures in the game's own data that no measurement confirmed. Rates are in °/s, and the bank limit in degrees.
  source: "Measurements of the DeltaSaber, by sampling its position in the running game, 2026-08-13"
  rows:
    - { slowRoll: 200, bankLimit: 60, burnerLightCost: 50, burnerHoldCost: 10, burnerRoll: 40, burnerPitchUp: 30, buttonsTried: 6 }

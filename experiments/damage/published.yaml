damage:
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
  # `within` is half of the last digit printed, or the tolerance that was published.
  rows:
    - { place: 1, case: long way, flight: "Th.CCW lost, turn 90° to port", measure: swept, figure: turned, unit: °, value: 269, within: 0.5 }
    - { place: 2, case: long way, flight: "Th.CCW lost, turn 90° to port", measure: alignTime, figure: time, unit: s, value: 0.74, within: 0.005 }
    - { place: 3, case: short way, flight: "Th.CCW lost, turn 20° to port", measure: swept, figure: turned, unit: °, value: -18, within: 0.5 }
    - { place: 4, case: short way, flight: "Th.CCW lost, turn 20° to port", measure: alignTime, figure: time, unit: s, value: 1.18, within: 0.005 }
    - { place: 5, case: short way, flight: "Th.CCW lost, turn 20° to port", measure: speed, figure: final speed, unit: m/s, value: 19.7, within: 0.05 }
    - { place: 6, case: live side, flight: "Th.CCW lost, turn 90° to starboard", measure: alignTime, figure: time, unit: s, value: 0.32, within: 0.02 }
    - { place: 7, case: centre main, flight: "centre-main, Th.CCW lost, turn 90° to port", measure: alignTime, figure: time, unit: s, value: 0.86, within: 0.005 }
    - { place: 8, case: no nose, flight: "Both nose thrusters lost, turn 20° to starboard", measure: alignTime, figure: time, unit: s, value: 0.60, within: 0.005 }
    - { place: 9, case: no nose, flight: "Both nose thrusters lost, turn 20° to starboard", measure: speed, figure: final speed, unit: m/s, value: 20, within: 0.5 }
    - { place: 10, case: no nose under way, flight: "The same, at full forward", measure: speed, figure: final speed, unit: m/s, value: 83, within: 0.5 }
    - { place: 11, case: one main, flight: "Th.L lost, full forward for 1 s", measure: gainForward, figure: forward, unit: m/s², value: 78, within: 0.5 }
    - { place: 12, case: one main, flight: "Th.L lost, full forward for 1 s", measure: gainRight, figure: sideways, unit: m/s², value: 12, within: 0.5 }
    - { place: 13, case: mixer, flight: "The mixer, Th.CCW lost, turn 90° to port", measure: finalError, figure: off after 30 s, unit: °, value: 90, within: 0.5 }

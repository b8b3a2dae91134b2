intact_flights:
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
  rows:
    - { ship: longinus, flight: turn, controller: mixer, measure: alignTime, value: 0.32 }
    - { ship: longinus, flight: turn, controller: allocator, measure: alignTime, value: 0.3 }
    - { ship: longinus, flight: turn, controller: mixer, measure: speed, value: 13.9 }
    - { ship: longinus, flight: turn, controller: allocator, measure: speed, value: 16.9 }
    - { ship: longinus, flight: turn at full forward, controller: mixer, measure: alignTime, value: 0.32 }
    - { ship: longinus, flight: turn at full forward, controller: allocator, measure: alignTime, value: 0.3 }
    - { ship: djinni, flight: strafe, controller: mixer, measure: gainRight, value: 34.0 }
    - { ship: djinni, flight: strafe, controller: allocator, measure: gainRight, value: 37.0 }
    - { ship: djinni, flight: turn, controller: mixer, measure: alignTime, value: 0.68 }
    - { ship: djinni, flight: turn, controller: allocator, measure: alignTime, value: 0.68 }
    - { ship: djinni, flight: turn, controller: allocator, measure: mainPeak, value: 0 }

mixer_table:
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
  rows:
    - { ship: longinus, input: "move 0,1", accelRight: 2.37, accelForward: 172.38, yawRate: 0 }
    - { ship: longinus, input: "move 0,-1", accelRight: 0, accelForward: 0, yawRate: 0 }
    - { ship: longinus, input: "move 1,0", accelRight: 0, accelForward: 0, yawRate: 0 }
    - { ship: longinus, input: "move -1,0", accelRight: 0, accelForward: 0, yawRate: 0 }
    - { ship: longinus, input: "look +90°", accelRight: 68.97, accelForward: 0, yawRate: 394.33 }
    - { ship: longinus, input: "look -90°", accelRight: -68.97, accelForward: 0, yawRate: -394.33 }
    - { ship: longinus, input: "look +30°", accelRight: 48.77, accelForward: 0, yawRate: 278.84 }
    - { ship: longinus, input: "look 180°", accelRight: 0, accelForward: 0, yawRate: 0 }
    - { ship: longinus, input: "move 0.707,0.707", accelRight: 1.18, accelForward: 121.89, yawRate: 0 }
    - { ship: djinni, input: "move 0,1", accelRight: 0.11, accelForward: 55.56, yawRate: 0 }
    - { ship: djinni, input: "move 0,-1", accelRight: 0, accelForward: -18.52, yawRate: 0 }
    - { ship: djinni, input: "move 1,0", accelRight: 34.03, accelForward: 0.42, yawRate: 0 }
    - { ship: djinni, input: "move -1,0", accelRight: -34.03, accelForward: 0.42, yawRate: 0 }
    - { ship: djinni, input: "look +90°", accelRight: 0.01, accelForward: 0.59, yawRate: 169.13 }
    - { ship: djinni, input: "look -90°", accelRight: 0.01, accelForward: -0.5, yawRate: -169.13 }
    - { ship: djinni, input: "look +30°", accelRight: 0, accelForward: 0.3, yawRate: 119.59 }
    - { ship: djinni, input: "look 180°", accelRight: 0, accelForward: 0, yawRate: 0 }
    - { ship: djinni, input: "move 0.707,0.707", accelRight: 24.12, accelForward: 39.49, yawRate: 0 }

turn_creep:
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
  rows:
    - { ship: longinus, accelForward: 10.7 }

yaw_mixer:
  doc: The same strafe and turn under the mixer, which has no yaw weight.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: turn, look: 90, seconds: 5, until: aligned }
  grid: { ship: "longinus,djinni", physics: ideal, controller: mixer }

yaw_tick_rate:
  doc: The strafe's heading error at each yaw weight, at four tick rates.
  probe: hold
  grid: { ship: longinus, physics: ideal, moveX: 1, dt: "0.04,0.02,0.01,0.005", w: "2:8:25" }

yaw_weight:
  doc: A one-second strafe and a 90° turn, at each yaw weight.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: turn, look: 90, seconds: 5, until: aligned }
  grid: { ship: "longinus,djinni", physics: ideal, w: "0.5:8:76" }

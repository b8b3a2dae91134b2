name: No nose
brief: >-
  A Longinus with both nose thrusters gone. It can still steer on its two main engines, but never without moving forward. The
  ghost is on the old mixer.
player:
  preset: longinus
  damage: [Th.CW, Th.CCW]
ghost: { controller: mixer }
course:
  radius: 40
  gates: [[85, 235], [60, 560], [-120, 800]]

# The ship in Aetheria's tests of its turn-first allocator (GameCult/Aetheria, at 1fc98bd).
# The tests give no hull, only what each actuator does at full throttle: m/s² to starboard, m/s² forward, °/s clockwise.
name: Duel Longinus
actuators:
  - { name: left drive, right: 0, forward: 53.94, yaw: 49.24 }
  - { name: right drive, right: 0, forward: 61.19, yaw: -55.86 }
  - { name: clockwise thruster, right: 29.08, forward: 0, yaw: 166.26 }
  - { name: anticlockwise thruster, right: -21.80, forward: 0, yaw: -124.63 }

name: Dead-side turn
brief: >-
  A Longinus that has lost Th.CCW, the nose thruster that turns it to port. Point at the marker 90° to port (your
  left), then restart and point at the one 20° to port. The ghost is on the old mixer.
player:
  preset: longinus
  damage: [Th.CCW]
ghost: { controller: mixer }
entities:
  - { name: 90° to port, preset: crab, position: [-130, 0] }
  - { name: 20° to port, preset: crab, position: [-44.5, 122.2] }

# Positions and directions are forward, right and down, in metres.
name: BlueROV2 Heavy
source: Figures from clydemcqueen/bluerov2_gz, models/bluerov2_heavy/model.sdf, turned from its left-and-up axes
body:
  mass: 13
  inertia: [0.26, 0.23, 0.37]
  centreOfMass: [0, 0, -0.011]
  buoyancy: 128.85
  centreOfBuoyancy: [0, 0, -0.06]
  quadraticDrag: [58.42, 55.137, 124.818, 4, 4, 4]
thrusters:
  - { name: t1, position: [0.14, 0.092, 0], direction: [-1, 1, 0], force: [-50, 50] }
  - { name: t2, position: [0.14, -0.092, 0], direction: [-1, -1, 0], force: [-50, 50] }
  - { name: t3, position: [-0.15, 0.092, 0], direction: [1, 1, 0], force: [-50, 50] }
  - { name: t4, position: [-0.15, -0.092, 0], direction: [1, -1, 0], force: [-50, 50] }
  - { name: t5, position: [0.118, 0.215, -0.064], direction: [0, 0, 1], force: [-50, 50] }
  - { name: t6, position: [0.118, -0.215, -0.064], direction: [0, 0, 1], force: [-50, 50] }
  - { name: t7, position: [-0.118, 0.215, -0.064], direction: [0, 0, 1], force: [-50, 50] }
  - { name: t8, position: [-0.118, -0.215, -0.064], direction: [0, 0, 1], force: [-50, 50] }

# Positions and directions are forward, right and down, in metres from the centre of mass.
name: Hexarotor
source: Figures from Du, Quan, Yang and Cai, "Controllability Analysis for Multirotor Helicopter Rotor Degradation and Failure" (2015). The lag and the yaw drag are made up
body:
  mass: 1.535
  inertia: [0.0411, 0.0478, 0.0599]
  gravity: 9.8
  linearDrag: [0, 0, 0, 0, 0, 0.01]
# prettier-ignore
thrusters:
  - { name: r1, position: [0.275, 0, 0], direction: [0, 0, -1], force: [0, 6.125], torqueRatio: 0.1, lag: 0.02 }
  - { name: r2, position: [0.1375, 0.238157, 0], direction: [0, 0, -1], force: [0, 6.125], torqueRatio: -0.1, lag: 0.02 }
  - { name: r3, position: [-0.1375, 0.238157, 0], direction: [0, 0, -1], force: [0, 6.125], torqueRatio: 0.1, lag: 0.02 }
  - { name: r4, position: [-0.275, 0, 0], direction: [0, 0, -1], force: [0, 6.125], torqueRatio: -0.1, lag: 0.02 }
  - { name: r5, position: [-0.1375, -0.238157, 0], direction: [0, 0, -1], force: [0, 6.125], torqueRatio: 0.1, lag: 0.02 }
  - { name: r6, position: [0.1375, -0.238157, 0], direction: [0, 0, -1], force: [0, 6.125], torqueRatio: -0.1, lag: 0.02 }

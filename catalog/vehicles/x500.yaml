# Positions and directions are forward, right and down, in metres from the centre of mass.
name: X500 quadrotor
source: Figures from PX4's simulation model of the Holybro X500 (github.com/PX4/PX4-gazebo-models, models/x500 and x500_base). The mass and inertia leave out the propellers, and the lag is that of a slowing rotor
body:
  mass: 2
  inertia: [0.0217, 0.0217, 0.04]
# prettier-ignore
thrusters:
  - { name: rotor 0, position: [0.174, 0.174, -0.06], direction: [0, 0, -1], force: [0, 8.549], torqueRatio: 0.016, lag: 0.025 }
  - { name: rotor 1, position: [-0.174, -0.174, -0.06], direction: [0, 0, -1], force: [0, 8.549], torqueRatio: 0.016, lag: 0.025 }
  - { name: rotor 2, position: [0.174, -0.174, -0.06], direction: [0, 0, -1], force: [0, 8.549], torqueRatio: -0.016, lag: 0.025 }
  - { name: rotor 3, position: [-0.174, 0.174, -0.06], direction: [0, 0, -1], force: [0, 8.549], torqueRatio: -0.016, lag: 0.025 }

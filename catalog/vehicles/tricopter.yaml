# Positions and directions are forward, right and down, in metres from the centre of mass. Forces are in newtons.
name: Tricopter
source: Made-up figures, of the size of a 1.2 kg hobby tricopter
axes: [fz, mx, my, mz] # it tilts to move sideways
body:
  mass: 1.2
  inertia: [0.02, 0.02, 0.037]
  linearDrag: [0.2, 0.2, 0.2, 0, 0, 0.01]
# prettier-ignore
thrusters:
  - { name: right, position: [0.15, 0.26, 0], direction: [0, 0, -1], force: [0, 8], torqueRatio: 0.02, lag: 0.02 }
  - { name: left, position: [0.15, -0.26, 0], direction: [0, 0, -1], force: [0, 8], torqueRatio: -0.02, lag: 0.02 }
  - { name: tail, position: [-0.3, 0, 0], direction: [0, 0, -1], force: [0, 8], torqueRatio: 0.02, lag: 0.02 }
gimbals: # a servo tilts the tail rotor sideways, which turns the craft
  - { name: servo, members: [tail], axis: [1, 0, 0], range: 35, rate: 500 }

# Positions and directions are forward, right and down, in metres from the centre of mass. Forces are in newtons.
name: Vessel with limited pods
source: Made-up figures, of the size of a 30 m ferry
axes: [fx, fy, mz] # the water holds the other three
body:
  mass: 200000
  inertia: [1.5e6, 1.2e7, 1.2e7]
  gravity: 0 # it floats
  addedMass: [15000, 100000, 0, 0, 0, 6.0e6]
  linearDrag: [3000, 12000, 0, 0, 0, 9.0e5]
  quadraticDrag: [900, 12000, 0, 0, 0, 6.0e6]
thrusters:
  - { name: port, position: [-12, -3, 1.5], direction: [1, 0, 0], force: [-18000, 30000], lag: 0.6 }
  - { name: starboard, position: [-12, 3, 1.5], direction: [1, 0, 0], force: [-18000, 30000], lag: 0.6 }
  - { name: tunnel, position: [12, 0, 1], direction: [0, 1, 0], force: [-12000, 12000], lag: 0.6 }
gimbals: # degrees clockwise from ahead, and degrees a second
  - { name: port pod, members: [port], range: 60, rate: 20 }
  - { name: starboard pod, members: [starboard], range: 60, rate: 20 }

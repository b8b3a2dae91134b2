# Positions and directions are forward, right and down, in metres from the centre of mass. Forces are in newtons.
name: Supply vessel
source: Made-up figures, of the size of an 80 m offshore supply vessel
axes: [fx, fy, mz] # the water holds the other three
body:
  mass: 5000000
  inertia: [2.0e8, 2.0e9, 2.0e9]
  buoyancy: 49033250
  centreOfBuoyancy: [0, 0, -2] # for a floating hull, give the metacentre
  heaveStiffness: 1.2e7
  addedMass: [4.0e5, 3.0e6, 8.0e6, 4.0e7, 2.0e9, 1.2e9]
  linearDrag: [7.0e4, 2.5e5, 4.0e6, 2.0e7, 4.0e9, 1.5e8]
  quadraticDrag: [1.0e4, 1.5e5, 0, 0, 0, 1.0e9]
thrusters:
  - { name: port, position: [-35, -5, 4], azimuth: true, force: [0, 300000], lag: 1 }
  - { name: starboard, position: [-35, 5, 4], azimuth: true, force: [0, 300000], lag: 1 }
  - { name: bow, position: [26, 0, 5], azimuth: true, force: [0, 130000], lag: 1, effort: 1.5 }
  - name: tunnel
    position: [33, 0, 3]
    direction: [0, 1, 0]
    lag: 1
    effort: 1.5
    # Command (% of full pitch) against force, with a dead band about zero.
    curve: [[-100, -110000], [-50, -30000], [-5, 0], [5, 0], [50, 33000], [100, 120000]]

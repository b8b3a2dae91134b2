# A test ship on the Longinus's hull. It has side thrusters amidships, and none in the nose.
name: Crab
mass: 2500 # kg, before anything is fitted
drag: 0.1 # per second
speedLimit: 100 # m/s
shape: # from above, bow first
  - "..##.."
  - "..##.."
  - "..##.."
  - "..##.."
  - "..##.."
  - "..##.."
  - ".####."
  - ".####."
  - "######"
  - "######"
  - "######"
  - "######"
  - "######"
  - ".####."
  - ".####."
  - ".####."
  - ".####."
mounts: # `at` is [x, y], with x from the port side and y from the stern
  - { name: Th.L, at: [1, 0], size: [2, 2], pushes: forward, thruster: Large Drive }
  - { name: Th.R, at: [3, 0], size: [2, 2], pushes: forward, thruster: Large Drive }
  - { name: Port, at: [0, 6], size: [1, 2], pushes: starboard, thruster: Medium Drive }
  - { name: Starboard, at: [5, 6], size: [1, 2], pushes: port, thruster: Medium Drive }

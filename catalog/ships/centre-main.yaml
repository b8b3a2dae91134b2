# A test ship on the Longinus's hull. Its one main drive is on the centre line, so only the nose thrusters can turn it.
name: Centre-main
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
  - { name: Main, at: [2, 0], size: [2, 2], pushes: forward, thruster: Large Drive }
  - { name: Th.CW, at: [2, 14], size: [1, 2], pushes: starboard, thruster: Medium Drive }
  - { name: Th.CCW, at: [3, 14], size: [1, 2], pushes: port, thruster: Medium Drive }

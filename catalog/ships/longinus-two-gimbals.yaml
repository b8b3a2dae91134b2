# The Longinus, with each main on a gimbal of its own. It is not in the game. The range and the rate are our own choice.
name: Longinus Two Gimbals
variant: true # `ship=@all` leaves it out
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
  - { name: Th.CW, at: [2, 14], size: [1, 2], pushes: starboard, thruster: Medium Drive }
  - { name: Th.CCW, at: [3, 14], size: [1, 2], pushes: port, thruster: Medium Drive }
gimbals:
  - { name: left, members: [Th.L], range: 15, rate: 60 }
  - { name: right, members: [Th.R], range: 15, rate: 60 }

# A heavy ship from Aetheria, with eight thrusters. It can move in every direction without turning.
name: Djinni
mass: 10000 # kg, before anything is fitted
drag: 0.2 # per second
speedLimit: 50 # m/s
shape: # from above, bow first
  - "......##......"
  - ".....####....."
  - "....######...."
  - "...########..."
  - "...########..."
  - "...########..."
  - ".############."
  - "##############"
  - "##############"
  - "##############"
  - "##############"
  - "##############"
  - ".############."
  - ".############."
  - "..##########.."
  - "...########..."
  - "....######...."
mounts: # `at` is [x, y], with x from the port side and y from the stern
  - { name: Stern 1, at: [6, 0], size: [2, 1], pushes: forward, thruster: Medium Drive }
  - { name: Stern 2, at: [5, 1], size: [2, 1], pushes: forward, thruster: Medium Drive }
  - { name: Stern 3, at: [7, 1], size: [2, 1], pushes: forward, thruster: Medium Drive }
  - { name: Port Aft, at: [4, 4], size: [1, 2], pushes: starboard, thruster: Medium Drive }
  - { name: Port Fore, at: [4, 11], size: [1, 2], pushes: starboard, thruster: Medium Drive }
  - { name: Starboard Aft, at: [9, 4], size: [1, 2], pushes: port, thruster: Medium Drive }
  - { name: Starboard Fore, at: [9, 11], size: [1, 2], pushes: port, thruster: Medium Drive }
  - { name: Bow, at: [6, 14], size: [2, 1], pushes: aft, thruster: Medium Drive }

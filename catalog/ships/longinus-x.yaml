# The Longinus's hull with no thrusters and no speed limit. It flies on an aether drive: three spinning rotors,
# whose spin is spent on moving and turning the ship.
name: Longinus X
mass: 2500 # kg, before anything is fitted
drag: 0.1 # per second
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
aetherDrive:
  mass: 400 # kg
  rotorMass: [30, 20, 5] # kg: forward, sideways and yaw
  coupling: [0.5, 1, 1] # per second
  topRpm: [40000, 80000] # at a quality of 0 and of 1
  rimDiameter: 0.1 # m
  motorTorque: 200 # N·m
  passiveRate: 0.02 # per second

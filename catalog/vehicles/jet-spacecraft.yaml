# Positions and directions are forward, right and down, in metres from the centre of mass. Forces are in newtons.
name: Spacecraft with on/off jets
source: Made-up figures, of the size of a 150 kg inspection satellite
body:
  mass: 150
  inertia: [14, 16, 18]
  gravity: 0
# Four pods of four jets. A jet's name is its pod and the way that it pushes. Each is full on or off, for at least 20 ms.
# prettier-ignore
thrusters:
  - { name: top-fore, position: [0, 0, -0.5], direction: [1, 0, 0], force: [0, 10], minPulse: 0.02 }
  - { name: top-aft, position: [0, 0, -0.5], direction: [-1, 0, 0], force: [0, 10], minPulse: 0.02 }
  - { name: top-right, position: [0, 0, -0.5], direction: [0, 1, 0], force: [0, 10], minPulse: 0.02 }
  - { name: top-left, position: [0, 0, -0.5], direction: [0, -1, 0], force: [0, 10], minPulse: 0.02 }
  - { name: bottom-fore, position: [0, 0, 0.5], direction: [1, 0, 0], force: [0, 10], minPulse: 0.02 }
  - { name: bottom-aft, position: [0, 0, 0.5], direction: [-1, 0, 0], force: [0, 10], minPulse: 0.02 }
  - { name: bottom-right, position: [0, 0, 0.5], direction: [0, 1, 0], force: [0, 10], minPulse: 0.02 }
  - { name: bottom-left, position: [0, 0, 0.5], direction: [0, -1, 0], force: [0, 10], minPulse: 0.02 }
  - { name: port-fore, position: [0, -0.5, 0], direction: [1, 0, 0], force: [0, 10], minPulse: 0.02 }
  - { name: port-aft, position: [0, -0.5, 0], direction: [-1, 0, 0], force: [0, 10], minPulse: 0.02 }
  - { name: port-down, position: [0, -0.5, 0], direction: [0, 0, 1], force: [0, 10], minPulse: 0.02 }
  - { name: port-up, position: [0, -0.5, 0], direction: [0, 0, -1], force: [0, 10], minPulse: 0.02 }
  - { name: starboard-fore, position: [0, 0.5, 0], direction: [1, 0, 0], force: [0, 10], minPulse: 0.02 }
  - { name: starboard-aft, position: [0, 0.5, 0], direction: [-1, 0, 0], force: [0, 10], minPulse: 0.02 }
  - { name: starboard-down, position: [0, 0.5, 0], direction: [0, 0, 1], force: [0, 10], minPulse: 0.02 }
  - { name: starboard-up, position: [0, 0.5, 0], direction: [0, 0, -1], force: [0, 10], minPulse: 0.02 }

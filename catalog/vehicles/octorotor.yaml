# Positions and directions are forward, right and down, in metres from the centre of mass.
name: Octorotor
source: Made up, with the usual X layout and spins that alternate. It hovers at 59 % of its thrust
body:
  mass: 4.8
  inertia: [0.12, 0.12, 0.22]
# prettier-ignore
thrusters:
  - { name: r1, position: [0.415746, 0.172208, 0], direction: [0, 0, -1], force: [0, 10], torqueRatio: -0.03, lag: 0.03 }
  - { name: r2, position: [0.172208, 0.415746, 0], direction: [0, 0, -1], force: [0, 10], torqueRatio: 0.03, lag: 0.03 }
  - { name: r3, position: [-0.172208, 0.415746, 0], direction: [0, 0, -1], force: [0, 10], torqueRatio: -0.03, lag: 0.03 }
  - { name: r4, position: [-0.415746, 0.172208, 0], direction: [0, 0, -1], force: [0, 10], torqueRatio: 0.03, lag: 0.03 }
  - { name: r5, position: [-0.415746, -0.172208, 0], direction: [0, 0, -1], force: [0, 10], torqueRatio: -0.03, lag: 0.03 }
  - { name: r6, position: [-0.172208, -0.415746, 0], direction: [0, 0, -1], force: [0, 10], torqueRatio: 0.03, lag: 0.03 }
  - { name: r7, position: [0.172208, -0.415746, 0], direction: [0, 0, -1], force: [0, 10], torqueRatio: -0.03, lag: 0.03 }
  - { name: r8, position: [0.415746, -0.172208, 0], direction: [0, 0, -1], force: [0, 10], torqueRatio: 0.03, lag: 0.03 }

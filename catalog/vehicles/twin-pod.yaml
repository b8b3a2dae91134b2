# Positions and directions are forward and right, in metres. Forces are in newtons.
name: Boat with two pods
source: Made-up figures, with a closed form for the sway
axes: [fx, fy, mz]
thrusters:
  - { name: fore, position: [10, 0, 0], direction: [1, 0, 0], force: [0, 5000] }
  - { name: aft, position: [-10, 0, 0], direction: [1, 0, 0], force: [0, 5000] }
# Each turns right round, but may not thrust within 30° of either beam.
# prettier-ignore
gimbals:
  - { name: fore pod, members: [fore], forbidden: [[60, 120], [-120, -60]] }
  - { name: aft pod, members: [aft], forbidden: [[60, 120], [-120, -60]] }

# Positions and directions are forward and right, in metres. Forces are in newtons.
name: Boat with a stern drive
source: Made-up figures, with a closed form for the sway
axes: [fx, fy, mz]
thrusters:
  - { name: drive, position: [-3, 0, 0], direction: [1, 0, 0], force: [0, 1000] }
  - { name: tunnel, position: [3, 0, 0], direction: [0, 1, 0], force: [-400, 400] }
gimbals:
  - { name: helm, members: [drive], range: 35 }

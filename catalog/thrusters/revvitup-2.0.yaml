name: RevvITup 2.0
size: [2, 2] # cells
mass: 150 # kg
thrust: [250000, 1000000] # N, at a quality of 0 and of 1

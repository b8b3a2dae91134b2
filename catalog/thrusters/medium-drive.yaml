name: Medium Drive
size: [2, 1] # cells
mass: 100 # kg
thrust: [100000, 300000] # N, at a quality of 0 and of 1

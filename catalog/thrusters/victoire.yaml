name: Victoire
size: [2, 1] # cells
mass: 25 # kg
thrust: [200000, 1500000] # N, at a quality of 0 and of 1

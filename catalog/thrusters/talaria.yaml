name: Talaria
size: [2, 1] # cells
mass: 150 # kg
thrust: [75000, 250000] # N, at a quality of 0 and of 1

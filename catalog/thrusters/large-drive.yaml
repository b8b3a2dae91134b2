name: Large Drive
size: [2, 2] # cells
mass: 100 # kg
thrust: 250000 # N

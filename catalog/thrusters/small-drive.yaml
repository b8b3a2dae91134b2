name: Small Drive
size: [1, 1] # cells
mass: 50 # kg
thrust: 75000 # N

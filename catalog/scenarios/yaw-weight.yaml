name: Yaw weight
brief: >-
  Keep the nose pointing north and slide sideways through the first three gates. Then turn hard for the last two.
player: { preset: longinus, w: 3 }
ghost: { w: 1 }
course:
  radius: 35
  gates: [[0, 130], [45, 300], [0, 470], [190, 580], [300, 380]]

vehicle_hexa:
  doc: A small demand on the hexarotor, which is nearly singular without two opposite rotors.
  probe: allocation
  grid:
    vehicle: px4-hexa
    lost: rotor 0+rotor 1
    demand: 0.01 0.024 0 -0.001
    solver: active-set,redistributed,clipped,projected-gradient,direction-preserving

vehicle_sets:
  doc: Each example vehicle's attainable set, intact and after each single loss.
  probe: attainable
  grid: { vehicle: "admire,atmos,harv,px4-hexa", lost: "none,@each" }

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

vehicle_stern_drive:
  doc: The sway of a boat whose stern drive swings ±35°, and of one that swings right round.
  probe: attainable
  grid: { vehicle: stern-drive, axis: fy, vehicle.gimbals.helm.range: "35,180" }

vehicle_twin_pod:
  doc: The sway of a boat whose two pods may not thrust near the beam.
  probe: attainable
  grid: { vehicle: twin-pod, axis: fy }

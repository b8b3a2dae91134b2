standard_atmosphere:
  # Geopotential altitude in m, temperature in K and pressure in Pa.
  source: US Standard Atmosphere, 1976
  rows:
    - { altitude: 0, temperature: 288.15, pressure: 101325 }
    - { altitude: 11000, temperature: 216.65, pressure: 22632 }
    - { altitude: 20000, temperature: 216.65, pressure: 5474.9 }
    - { altitude: 32000, temperature: 228.65, pressure: 868.02 }
    - { altitude: 47000, temperature: 270.65, pressure: 110.91 }
    - { altitude: 51000, temperature: 270.65, pressure: 66.939 }
    - { altitude: 71000, temperature: 214.65, pressure: 3.9564 }

surface_gravity:
  source: Reference values of GM/r² at the mean radius, in m/s²
  rows:
    - { planet: earth, gravity: 9.82 }
    - { planet: moon, gravity: 1.62 }
    - { planet: mars, gravity: 3.73 }
    - { planet: venus, gravity: 8.87 }

solver_times:
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22: the active set in C#, in µs a solve"
  rows:
    - { fewestColumns: 3, mostColumns: 8, fastest: 1.8, slowest: 9.5 }
    - { fewestColumns: 15, mostColumns: 16, fastest: 32, slowest: 38 }

solvers:
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
  rows:
    - { solver: active-set, worstExcess: 7.0e-15, fewestNotOptimal: 0, mostNotOptimal: 0, mostIterations: 30 }
    - { solver: redistributed, worstExcess: 4000, fewestNotOptimal: 270, mostNotOptimal: 1564, mostIterations: null }

checks:
  - slug: r4-active-set-optimal
    statement: The active set finds the optimum for every demand on every ship. The value is how many it misses.
    source: R4
    tests: source
    sql: SELECT sum(notOptimal), count(notOptimal) AS rows FROM solver_study WHERE solver = 'active-set'
    expect: { equals: 0 }
  - slug: r4-fast-optimal
    statement: The fast active set finds the optimum for every demand on every ship. The value is how many it misses.
    source: R4
    tests: implementation
    sql: SELECT sum(notOptimal), count(notOptimal) AS rows FROM solver_study WHERE solver = 'fast'
    expect: { equals: 0 }
  - slug: r4-active-set-excess
    statement: >-
      Measured against 20,000 steps of projected gradient, as in the source, the active set's worst excess cost is no
      more than the published one. The value is ours as a share of theirs.
    source: R4
    tests: source
    sql: |
      SELECT 100 * max(ours.worstExcess / published.worstExcess)
      FROM solver_reference ours JOIN published_solvers published USING (solver)
    expect: { atMost: 100 }
    unit: "%"
  - slug: r4-cold-iterations
    statement: >-
      From a cold start, the active set takes no more iterations than the published most. The value is our most less
      theirs.
    source: R4
    tests: source
    sql: |
      SELECT max(ours.mostIterations - published.mostIterations)
      FROM solver_study ours JOIN published_solvers published USING (solver) WHERE solver = 'active-set'
    expect: { atMost: 0 }
  - slug: r4-warm-start
    statement: On smooth demands, a warm start takes under 1.5 iterations on average. The limit is ours.
    source: R4
    tests: implementation
    sql: SELECT max(meanIterations) FROM solver_starts WHERE stream = 'smooth' AND start = 'warm'
    expect: { below: 1.5 }
  - slug: r4-redistribution-misses
    statement: >-
      On the Longinus, the Djinni and the doubled Djinni, the number of demands for which redistribution misses the
      optimum is within the published range. The value is how many of the three lie outside it.
    source: R4
    tests: source
    sql: |
      SELECT count(*) FILTER (notOptimal NOT BETWEEN fewestNotOptimal AND mostNotOptimal), count(notOptimal) AS rows
      FROM solver_study JOIN published_solvers USING (solver)
      WHERE solver = 'redistributed' AND ship IN ('longinus', 'djinni')
    expect: { equals: 0 }
  - slug: r4-redistribution-misses-everywhere
    statement: >-
      On every ship, redistribution misses the optimum at least as often as the published fewest. The value is our
      fewest as a share of theirs.
    source: R4
    tests: source
    sql: |
      SELECT 100 * min(notOptimal / fewestNotOptimal)
      FROM solver_study JOIN published_solvers USING (solver) WHERE solver = 'redistributed'
    expect: { atLeast: 100 }
    unit: "%"
    differs: >-
      On centre-main and the Longinus X, each thruster is alone or has an exact opposite, and there redistribution is
      exact. The crab is under the range too. The source does not list its ships or say how it drew its demands.
    ours: { equals: 0 }
  - slug: r4-redistribution-excess
    statement: Redistribution's worst excess cost is the published one. The value is ours as a share of theirs.
    source: R4
    tests: source
    sql: |
      SELECT 100 * max(ours.worstExcess / published.worstExcess)
      FROM solver_study ours JOIN published_solvers published USING (solver) WHERE solver = 'redistributed'
    expect: { equals: 100, tolerance: 12.5 }
    unit: "%"
    differs: >-
      With the allocator's scaling, a yaw weight of 3 and demands within the ship's capacity, even doing nothing costs at
      most 11. The source must have used other weights, units or demands, and its code was not kept.
    ours: { equals: 0.129, tolerance: 0.001 }
  - slug: r4-wrong-solver-slows-a-turn
    statement: >-
      An inexact solver shows in flight. Turning to port while moving diagonally, both ships finish the turn later with
      redistribution than with the active set. The value is the smaller delay.
    source: R4
    tests: implementation
    sql: |
      SELECT min(if(greatest(rival.finalError, exact.finalError) <= 2, rival.alignTime - exact.alignTime, 0))
      FROM solver_flights rival JOIN solver_flights exact USING (ship, "case")
      WHERE "case" = 'diagonal turn' AND rival.solver = 'redistributed' AND exact.solver = 'active-set'
    expect: { above: 0 }
    unit: s

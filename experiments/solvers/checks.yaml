checks:
  - slug: r4-active-set-optimal
    statement: The active set is optimal for every demand on every matrix. The value is how many it misses.
    source: R4
    sql: SELECT sum(notOptimal) FROM solver_study WHERE solver = 'active-set'
    expect: { equals: 0 }
  - slug: r4-active-set-excess
    statement: >-
      Against 20,000 steps of projected gradient, the active set's worst excess cost is within the published 7e-15.
      The value is its share of that figure.
    source: R4
    sql: |
      SELECT 100 * max(ours.worstExcess / published.worstExcess)
      FROM solver_reference ours JOIN published_solvers published USING (solver)
    expect: { atMost: 100 }
    unit: "%"
  - slug: r4-cold-iterations
    statement: From a cold start the active set takes at most the published 30 iterations.
    source: R4
    sql: SELECT max(mostIterations) FROM solver_study WHERE solver = 'active-set'
    expect: { atMost: 30 }
  - slug: r4-warm-start
    statement: On smooth 60 Hz demands, a warm start takes under 1.5 iterations on average. The bound is ours.
    source: R4
    sql: SELECT max(meanIterations) FROM solver_starts WHERE stream = 'smooth' AND start = 'warm'
    expect: { below: 1.5 }
  - slug: r4-redistribution-misses
    statement: >-
      On the Longinus, the Djinni and the doubled Djinni, the redistributed pseudo-inverse misses the optimum for 270 to
      1564 demands of 2000, as published. The value is how many of the three lie outside that range.
    source: R4
    sql: |
      SELECT count(*) FILTER (notOptimal NOT BETWEEN fewestNotOptimal AND mostNotOptimal)
      FROM solver_study JOIN published_solvers USING (solver)
      WHERE solver = 'redistributed' AND ship IN ('longinus', 'djinni')
    expect: { equals: 0 }
  - slug: r4-redistribution-misses-everywhere
    statement: Redistribution misses at least the published 270 on every hull. The value is the fewest.
    source: R4
    sql: SELECT min(notOptimal) FROM solver_study WHERE solver = 'redistributed'
    expect: { atLeast: 270 }
    differs: >-
      On centre-main and the Longinus X each thruster is alone or has an exact opposite, and there redistribution is
      exact; the crab is under the range too. The published study does not list its matrices or say how it drew its demands.
  - slug: r4-redistribution-excess
    statement: The redistributed pseudo-inverse's worst excess cost is the published 4e3.
    source: R4
    sql: SELECT max(worstExcess) FROM solver_study WHERE solver = 'redistributed'
    expect: { equals: 4000, tolerance: 500 }
    differs: >-
      With rows scaled by capacity, w = 3 and demands within capacity, even doing nothing costs at most 11. The published
      study must have used other weights, units or demands, and its code was not kept.
  - slug: r4-wrong-solver-slows-a-turn
    statement: >-
      A wrong solver shows in flight: turning to port under a full diagonal move, both hulls align later with the
      redistributed pseudo-inverse than with the active set. The value is the smaller delay.
    source: R4
    sql: |
      SELECT min(rival.alignTime - exact.alignTime) FROM solver_flights rival JOIN solver_flights exact USING (ship, "case")
      WHERE "case" = 'diagonal turn' AND rival.solver = 'redistributed' AND exact.solver = 'active-set'
    expect: { above: 0 }
    unit: s

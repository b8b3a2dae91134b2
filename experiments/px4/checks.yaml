checks:
  - slug: px4-quad-meets-all
    statement: On a quadrotor in airmode 2, which mixes every axis before it eases any, PX4 meets every demand that the exact allocator meets. The value counts those that it does not.
    source: A square matrix has one answer
    tests: implementation
    sql: SELECT count(*) FILTER (verdict = 'only exact meets it'), count(verdict) AS rows FROM px4_quad
    expect: { equals: 0 }
  - slug: px4-exact-tilts-best
    statement: The exact allocator is never further from the roll and pitch asked than PX4 is. The value is its largest excess.
    source: It serves roll and pitch first
    tests: implementation
    sql: SELECT max(exactTilt - px4Tilt), count(verdict) AS rows FROM px4_demands
    expect: { below: 0.001 }
    unit: "%"
  - slug: px4-intact-holds
    statement: With no failure, the hexarotor stays within a millimetre under each allocator.
    source: this study
    tests: implementation
    sql: SELECT max(worstDrift), count(worstDrift) AS rows FROM px4_failures WHERE fail = 'none'
    expect: { below: 0.001 }
    unit: m

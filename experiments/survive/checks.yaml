checks:
  - slug: hexarotor-margin-intact
    statement: The intact hexarotor has the published margin. The value is ours less theirs.
    source: Du et al. 2015
    tests: source
    sql: |
      SELECT ours.margin - theirs.margin FROM survive_margins ours, published_hexarotor_margins theirs
      WHERE lost = 'none' AND "ignore" = 'none' AND rotorsLost = 0
    expect: { equals: 0, tolerance: 0.00005 }
  - slug: hexarotor-margin-one-lost
    statement: With any one rotor lost, the hexarotor has the published margin, which is none. The value is the largest gap.
    source: Du et al. 2015
    tests: source
    sql: |
      SELECT max(abs(ours.margin - theirs.margin)) FROM survive_margins ours, published_hexarotor_margins theirs
      WHERE lost <> 'none' AND lost NOT LIKE '%+%' AND "ignore" = 'none' AND rotorsLost = 1
    expect: { equals: 0, tolerance: 0.00005 }
  - slug: hexarotor-yaw-last-holds
    statement: With a rotor lost and a yaw weight of 0.03, the hexarotor stays within 0.5 m, whether it is told at once or after 0.2 s.
    source: this study
    tests: implementation
    sql: SELECT max(worstDrift), count(worstDrift) AS rows FROM survive_map WHERE yawWeight = 0.03 AND detect <= 0.2
    expect: { below: 0.5 }
    unit: m
  - slug: hexarotor-yaw-first-falls
    statement: With a rotor lost and a yaw weight of 10, the hexarotor falls at every detection delay. The value counts the flights that do not.
    source: this study
    tests: implementation
    sql: SELECT count(*) FILTER (outcome IS DISTINCT FROM 'fell'), count(*) AS rows FROM survive_map WHERE yawWeight = 10
    expect: { equals: 0 }
  - slug: hexarotor-intact-holds
    statement: With no failure, the hexarotor stays within a millimetre.
    source: this study
    tests: implementation
    sql: SELECT worstDrift FROM survive_flights WHERE fail = 'none'
    expect: { below: 0.001 }
    unit: m

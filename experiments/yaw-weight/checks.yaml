checks:
  - slug: q6-strafe-gains
    statement: From w = 1 up, the Longinus gains the sideways speeds that the proposal gives, to their last digit.
    source: Q6
    tests: source
    sql: |
      SELECT max(abs(gainRight - strafeGain)) FROM yaw_weight JOIN published_yaw_weight USING (w)
      WHERE ship = 'longinus' AND "case" = 'strafe' AND w >= 1
    expect: { atMost: 0.05 }
    unit: m/s
  - slug: q6-spinning-gain
    statement: At w = 0.5 the Longinus gains the sideways speed that the proposal gives. The value is ours less theirs.
    source: Q6
    tests: source
    sql: |
      SELECT gainRight - strafeGain FROM yaw_weight JOIN published_yaw_weight USING (w)
      WHERE ship = 'longinus' AND "case" = 'strafe' AND w = 0.5
    expect: { equals: 0, tolerance: 0.05 }
    unit: m/s
    differs: >-
      The ship spins, so its gain is the small remainder of large pushes that cancel, and any small difference in the
      model shows in it. The proposal's code was not kept, so the difference cannot be traced.
    ours: { equals: -0.417, tolerance: 0.001 }
  - slug: q6-heading-errors
    statement: The Longinus's worst heading errors round to the proposal's. The value is how many do not.
    source: Q6
    tests: source
    sql: |
      SELECT count(*) FILTER (round(worstError, if(headingError < 10, 1, 0)) IS DISTINCT FROM headingError), count(*) AS rows
      FROM yaw_weight JOIN published_yaw_weight USING (w) WHERE ship = 'longinus' AND "case" = 'strafe'
    expect: { equals: 0 }
  - slug: q6-turn-times
    statement: Each 90° turn by the Longinus takes the time that the proposal gives, to the tick.
    source: Q6
    tests: source
    sql: |
      SELECT max(abs(coalesce(alignTime, seconds) - turnTime)) FROM yaw_weight JOIN published_yaw_weight USING (w)
      WHERE ship = 'longinus' AND "case" = 'turn'
    expect: { atMost: 0.005 }
    unit: s
  - slug: q6-main-peaks
    statement: In those turns the main thrusters peak at the throttles that the proposal gives, to their last digit.
    source: Q6
    tests: source
    sql: |
      SELECT max(abs(y.mainPeak - p.mainPeak)) FROM yaw_weight y JOIN published_yaw_weight p USING (w)
      WHERE ship = 'longinus' AND "case" = 'turn'
    expect: { atMost: 0.005 }
    differs: >-
      At w = 3 and 5 our peaks are one lower in the last digit. The proposal's code was not kept, so the difference
      cannot be traced.
    ours: { equals: 0.00619, tolerance: 0.00005 }
  - slug: q6-strafe-holds-heading
    statement: At w = 3 and 50 Hz, a one-second strafe keeps the intact Longinus within 2° of its heading.
    source: Q6
    tests: source
    sql: SELECT worstError FROM yaw_weight WHERE ship = 'longinus' AND "case" = 'strafe' AND w = 3
    expect: { below: 2 }
    unit: °
  - slug: q6-djinni-does-not-care
    statement: >-
      The weight makes no difference to the intact Djinni: across options A, B and C, its sideways speed and its turn
      time each vary by under 2 %. The proposal gives no bound, so this one is ours.
    source: Q6
    tests: source
    sql: |
      SELECT 100 * max(spread) FROM (
        SELECT 1 - min(figure) / max(figure) AS spread FROM (
          SELECT "case", if("case" = 'turn', alignTime, gainRight) AS figure
          FROM yaw_weight WHERE ship = 'djinni' AND w IN (1, 3, 5)
        ) GROUP BY "case")
    expect: { below: 2 }
    unit: "%"
  - slug: q5-turn-needs-no-sizing
    statement: Asking for its fastest turn, the Longinus at w = 3 turns 90° no slower than it does with the mixer.
    source: Q5
    tests: source
    sql: |
      SELECT a.alignTime - m.alignTime FROM yaw_weight a JOIN yaw_mixer m USING (ship, "case")
      WHERE ship = 'longinus' AND "case" = 'turn' AND a.w = 3
    expect: { atMost: 0 }
    unit: s
  - slug: q6-strafe-slips-at-25-hz
    statement: At 25 Hz, w = 3 no longer keeps the intact Longinus within 2° of its heading.
    source: Q6
    tests: implementation
    sql: SELECT worstError FROM yaw_tick_rate WHERE dt = 0.04 AND w = 3
    expect: { above: 2 }
    unit: °
  - slug: q6-high-weight-keeps-every-heading
    statement: At w = 20, every strafe in the fleet keeps its heading within 2°. The value is how many do not.
    source: Q6
    tests: implementation
    sql: SELECT count(*) FILTER (NOT coalesce(worstError < 2, false)), count(*) AS rows FROM yaw_fleet WHERE w = 20
    expect: { equals: 0 }
  - slug: q6-uneven-lag-beats-every-weight
    statement: >-
      With 0.3 s of lag on the main thrusters alone, no weight up to 100 keeps every heading within 2°. The value is the
      fleet's worst error at the weight that does best.
    source: Q6
    tests: implementation
    sql: |
      SELECT min(worst) FROM (
        SELECT max(worstError) AS worst FROM yaw_physics WHERE "case" = '0.3 s of lag on the mains' GROUP BY w
      )
    expect: { above: 2 }
    unit: °

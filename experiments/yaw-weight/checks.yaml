checks:
  - slug: q6-strafe-gains
    statement: From w = 1 up, the Longinus's strafe gains are the published ones, to their last digit.
    source: Q6
    sql: |
      SELECT max(abs(gainRight - strafeGain)) FROM yaw_weight JOIN published_yaw_weight USING (w)
      WHERE ship = 'longinus' AND "case" = 'strafe' AND w >= 1
    expect: { atMost: 0.05 }
    unit: m/s
  - slug: q6-spinning-gain
    statement: At w = 0.5 the strafe gains the published 0.1 m/s.
    source: Q6
    sql: SELECT gainRight FROM yaw_weight WHERE ship = 'longinus' AND "case" = 'strafe' AND w = 0.5
    expect: { equals: 0.1, tolerance: 0.05 }
    unit: m/s
    differs: >-
      The ship spins, so the gain is the small remainder of large pushes that cancel. An independent implementation
      gives −0.3 too.
  - slug: q6-heading-errors
    statement: The worst heading errors round to the published ones. The value is how many do not.
    source: Q6
    sql: |
      SELECT count(*) FILTER (round(worstError, if(headingError < 10, 1, 0)) <> headingError)
      FROM yaw_weight JOIN published_yaw_weight USING (w) WHERE ship = 'longinus' AND "case" = 'strafe'
    expect: { equals: 0 }
  - slug: q6-turn-times
    statement: Each 90° turn takes the published time, to the tick.
    source: Q6
    sql: |
      SELECT max(abs(coalesce(alignTime, seconds) - turnTime)) FROM yaw_weight JOIN published_yaw_weight USING (w)
      WHERE ship = 'longinus' AND "case" = 'turn'
    expect: { atMost: 0.005 }
    unit: s
  - slug: q6-main-peaks
    statement: The peak main throttles in the turn are the published ones, to their last digit.
    source: Q6
    sql: |
      SELECT max(abs(y.mainPeak - p.mainPeak)) FROM yaw_weight y JOIN published_yaw_weight p USING (w)
      WHERE ship = 'longinus' AND "case" = 'turn'
    expect: { atMost: 0.005 }
    differs: >-
      At w = 3 and 5 we get 0.72 and 0.78 for the published 0.73 and 0.79, and so does an independent implementation.
      The published code was not kept, so the last digit cannot be traced.
  - slug: q6-strafe-holds-heading
    statement: At w = 3 and 50 Hz, a one-second strafe keeps the Longinus within 2° of its heading.
    source: Q6
    sql: SELECT worstError FROM yaw_weight WHERE ship = 'longinus' AND "case" = 'strafe' AND w = 3
    expect: { below: 2 }
    unit: °
  - slug: q6-strafe-slips-at-25-hz
    statement: At 25 Hz, w = 3 no longer holds that bound.
    source: Q6
    sql: SELECT worstError FROM yaw_tick_rate WHERE dt = 0.04 AND w = 3
    expect: { above: 2 }
    unit: °
  - slug: q6-djinni-does-not-care
    statement: >-
      The Djinni does not care: across options A, B and C its strafe gain and its turn time each vary by under 2 %.
      The bound is ours, borrowed from Q1.
    source: Q6
    sql: |
      SELECT 100 * max(spread) FROM (
        SELECT 1 - min(figure) / max(figure) AS spread FROM (
          SELECT "case", if("case" = 'turn', alignTime, gainRight) AS figure
          FROM yaw_weight WHERE ship = 'djinni' AND w IN (1, 3, 5)
        ) GROUP BY "case")
    expect: { below: 2 }
    unit: "%"
  - slug: q5-turn-needs-no-sizing
    statement: With the full turn rate demanded and no sizing, the Longinus at w = 3 turns 90° no slower than under the mixer.
    source: Q5
    sql: |
      SELECT a.alignTime - m.alignTime FROM yaw_weight a JOIN yaw_mixer m USING (ship, "case")
      WHERE ship = 'longinus' AND "case" = 'turn' AND a.w = 3
    expect: { atMost: 0 }
    unit: s

checks:
  - slug: r1-baseline
    statement: With no speed limit, point on the mixer gives the published times, and never arrives without a stern. The value is how many differ.
    source: R1
    sql: |
      SELECT 4 - count(*) FILTER (a.arriveTime IS NOT DISTINCT FROM p.arriveTime)
      FROM planner_baseline a JOIN published_planner_baseline p USING (lost) WHERE NOT speedLimit
    expect: { equals: 0 }
  - slug: r1-no-stern
    statement: The planner brings a Djinni with no stern to 300 m at +30° in under 8 s.
    source: R1
    sql: SELECT arriveTime FROM planner_requirements WHERE "case" = 'no stern' AND pilot = 'planner'
    expect: { below: 8 }
    unit: s
  - slug: r1-crab-sooner
    statement: The crab reaches a point off its port beam sooner than by turning to face it. The value is the planner's lead.
    source: R1
    sql: |
      SELECT max(arriveTime) FILTER (pilot = 'point') - max(arriveTime) FILTER (pilot = 'planner')
      FROM planner_requirements WHERE "case" = 'crab'
    expect: { above: 0 }
    unit: s
  - slug: r1-crab-nearer
    statement: It is also nearer at the horizon.
    source: R1
    sql: |
      SELECT max(finalRange) FILTER (pilot = 'point') - max(finalRange) FILTER (pilot = 'planner')
      FROM planner_requirements WHERE "case" = 'crab at the horizon'
    expect: { above: 0 }
    unit: m
  - slug: r1-one-stern
    statement: Without Stern 1 and 2, the planner reaches 300 m at −60° strictly sooner than point on the allocator.
    source: R1
    sql: |
      SELECT max(arriveTime) FILTER (pilot = 'point') - max(arriveTime) FILTER (pilot = 'planner')
      FROM planner_requirements WHERE "case" = 'one stern'
    expect: { above: 0 }
    unit: s
  - slug: r1-intact
    statement: On an intact Djinni the planner takes at most 1.1 times as long as point on the mixer, with the speed limit and without.
    source: R1
    sql: |
      SELECT max(coalesce(a.arriveTime, a.seconds) / b.arriveTime) FROM planner_requirements a JOIN planner_baseline b USING (lost, speedLimit)
      WHERE a."case" = 'intact' AND a.pilot = 'planner'
    expect: { atMost: 1.1 }
  - slug: r1-intact-as-published
    statement: With the speed limit in force, it arrives within the published 4.34 s + 10 %.
    source: R1
    sql: SELECT arriveTime FROM planner_requirements WHERE "case" = 'intact' AND pilot = 'planner' AND speedLimit
    expect: { atMost: 4.774 }
    unit: s
    differs: No pilot could. The 4.34 s was flown with no limit, and 290 m at the Djinni's 50 m/s takes 5.8 s.
  - slug: r1-flip-to-brake
    statement: A Longinus that is flying away at 100 m/s flips to brake, and arrives. The value is the angle turned.
    source: R1
    sql: SELECT if(arriveTime IS NULL, 0, abs(swept)) FROM planner_requirements WHERE "case" = 'brake' AND pilot = 'planner'
    expect: { equals: 180, tolerance: 30 }
    unit: °
  - slug: r1-lurching-turn
    statement: Without Th.CCW and with Δv at −20°, it turns the short way, to port. The value is the angle turned.
    source: R1
    sql: SELECT swept FROM planner_requirements WHERE "case" = 'lurch' AND pilot = 'planner' AND NOT noTurn
    expect: { above: -90, below: -10 }
    unit: °
  - slug: r1-lurch-beats-strafe
    statement: That beats a fixed-heading strafe. The value is its lead, with "never" counted as the 30 s limit.
    source: R1
    sql: |
      SELECT sum(if(noTurn, 1, -1) * coalesce(arriveTime, seconds)) FROM planner_requirements WHERE "case" = 'lurch' AND pilot = 'planner'
    expect: { above: 0 }
    unit: s
  - slug: r1-exact-prediction
    statement: Predicted at the real tick, a candidate matches flying it exactly.
    source: R1
    sql: SELECT max(miss + speedMiss + headingMiss) FROM planner_forecast WHERE substeps = 50
    expect: { equals: 0 }
  - slug: r1-coarse-prediction
    statement: At 10 substeps, a prediction misses by at most the published 10 m over a second.
    source: R1
    sql: SELECT max(miss) FROM planner_forecast WHERE substeps = 10
    expect: { atMost: 10 }
    unit: m
  - slug: r1-arrives-wherever-point-does
    statement: Over every Longinus subset and every single Djinni loss, the planner arrives wherever point does. The value is the exceptions.
    source: R1
    sql: |
      SELECT count(b.arriveTime) FILTER (a.arriveTime IS NULL)
      FROM planner_coverage a JOIN planner_coverage b USING (ship, lost, bearing) WHERE a.pilot = 'planner' AND b.pilot = 'point'
    expect: { equals: 0 }
  - slug: r1-within-ten-percent
    statement: It is at most 10 % slower in at least 95 % of those cases.
    source: R1
    sql: |
      SELECT 100 * count(*) FILTER (a.arriveTime <= 1.1 * b.arriveTime) / count(b.arriveTime)
      FROM planner_coverage a JOIN planner_coverage b USING (ship, lost, bearing) WHERE a.pilot = 'planner' AND b.pilot = 'point'
    expect: { atLeast: 95 }
    unit: "%"
  - slug: r1-never
    statement: A ship with no thrusters ends at the time limit as "never", under both pilots.
    source: R1
    sql: SELECT count(*) FROM planner_requirements WHERE "case" = 'adrift' AND arriveTime IS NULL AND error IS NULL
    expect: { equals: 2 }

checks:
  - slug: r1-baseline
    statement: >-
      With no speed limit, the simple pilot with the mixer gives the published times, and does not arrive without its
      stern thrusters. The value is how many results differ.
    source: R1
    tests: source
    sql: |
      SELECT count(*) FILTER (a.lost IS NULL OR a.error IS NOT NULL OR a.arriveTime IS DISTINCT FROM p.arriveTime), count(a.lost) AS rows
      FROM published_planner_baseline p LEFT JOIN planner_baseline a ON a.lost = p.lost AND NOT a.speedLimit
    expect: { equals: 0 }
  - slug: r1-no-stern
    statement: >-
      The planner brings a Djinni with no stern thrusters to a target 300 m away, 30° to starboard, in under 8 s.
    source: R1
    tests: source
    sql: SELECT arriveTime FROM planner_requirements WHERE "case" = 'no stern' AND pilot = 'planner'
    expect: { below: 8 }
    unit: s
  - slug: r1-crab-sooner
    statement: >-
      The crab reaches a target to port sooner under the planner than by turning to face it. The value is the
      planner's lead.
    source: R1
    tests: source
    sql: |
      SELECT max(arriveTime) FILTER (pilot = 'point') - max(arriveTime) FILTER (pilot = 'planner')
      FROM planner_requirements WHERE "case" = 'crab'
    expect: { above: 0 }
    unit: s
  - slug: r1-crab-nearer
    statement: >-
      After one second, the crab is also nearer under the planner. The value is by how much.
    source: R1
    tests: source
    sql: |
      SELECT max(finalRange) FILTER (pilot = 'point') - max(finalRange) FILTER (pilot = 'planner')
      FROM planner_requirements WHERE "case" = 'crab at the horizon'
    expect: { above: 0 }
    unit: m
  - slug: r1-one-stern
    statement: >-
      Without Stern 1 and Stern 2, a Djinni reaches a target 300 m away, 60° to port, sooner under the planner than
      under the simple pilot. The value is the planner's lead.
    source: R1
    tests: source
    sql: |
      SELECT max(arriveTime) FILTER (pilot = 'point') - max(arriveTime) FILTER (pilot = 'planner')
      FROM planner_requirements WHERE "case" = 'one stern'
    expect: { above: 0 }
    unit: s
  - slug: r1-intact
    statement: >-
      On an intact Djinni, the planner takes at most 1.1 times as long as the simple pilot with the mixer, with the
      speed limit and without.
    source: R1
    tests: source
    sql: |
      SELECT max(coalesce(a.arriveTime, a.seconds) / b.arriveTime) FROM planner_requirements a JOIN planner_baseline b USING (lost, speedLimit)
      WHERE a."case" = 'intact' AND a.pilot = 'planner'
    expect: { atMost: 1.1 }
  - slug: r1-intact-as-published
    statement: >-
      With the speed limit in force, the planner takes at most 1.1 times the published time of the simple pilot.
    source: R1
    tests: source
    sql: |
      SELECT a.arriveTime / p.arriveTime FROM planner_requirements a JOIN published_planner_baseline p USING (lost)
      WHERE "case" = 'intact' AND pilot = 'planner' AND speedLimit
    expect: { atMost: 1.1 }
    differs: No pilot could. The published time was flown with no limit, and 290 m at the Djinni's 50 m/s takes 5.8 s.
    ours: { equals: 1.525, tolerance: 0.001 }
  - slug: r1-flip-to-brake
    statement: >-
      A Longinus that is flying away from its target at 100 m/s turns round to brake, and arrives. The value is the
      angle turned.
    source: R1
    tests: source
    sql: SELECT if(arriveTime IS NULL, 0, abs(swept)) FROM planner_requirements WHERE "case" = 'brake' AND pilot = 'planner'
    expect: { equals: 180, tolerance: 30 }
    unit: °
  - slug: r1-lurching-turn
    statement: >-
      A Longinus that has lost Th.CCW, the thruster that turns it to port, still turns the short way to a target 20°
      to port, on its main thrusters. The value is the angle turned.
    source: R1
    tests: source
    sql: SELECT swept FROM planner_requirements WHERE "case" = 'lurch' AND pilot = 'planner' AND NOT noTurn
    expect: { above: -90, below: -10 }
    unit: °
  - slug: r1-lurch-beats-strafe
    statement: >-
      That turn gets it there sooner than holding its heading. The value is the lead, with a flight that does not
      arrive counted as its 30 s limit.
    source: R1
    tests: source
    sql: |
      SELECT sum(if(noTurn, 1, -1) * coalesce(arriveTime, seconds)) FROM planner_requirements WHERE "case" = 'lurch' AND pilot = 'planner'
    expect: { above: 0 }
    unit: s
  - slug: r1-exact-prediction
    statement: >-
      A prediction made at the real tick rate matches the real flight exactly.
    source: R1
    tests: source
    sql: SELECT max(miss + speedMiss + headingMiss) FROM planner_forecast WHERE substeps = 50
    expect: { equals: 0 }
  - slug: r1-coarse-prediction
    statement: >-
      A one-second prediction in 10 steps misses by no more than the published most. The value is our worst miss as a
      share of theirs.
    source: R1
    tests: source
    sql: SELECT 100 * max(miss / most) FROM planner_forecast JOIN published_planner_miss USING (substeps)
    expect: { atMost: 100 }
    unit: "%"
  - slug: r1-arrives-wherever-point-does
    statement: >-
      For every set of thrusters that a Longinus can lose and every single loss on a Djinni, the planner arrives
      wherever the simple pilot does. The value is the number of exceptions.
    source: R1
    tests: implementation
    sql: |
      SELECT count(b.arriveTime) FILTER (a.arriveTime IS NULL), count(b.arriveTime) AS rows
      FROM planner_coverage a JOIN planner_coverage b USING (ship, lost, bearing) WHERE a.pilot = 'planner' AND b.pilot = 'point'
    expect: { equals: 0 }
  - slug: r1-within-ten-percent
    statement: >-
      In at least 95 % of those races, the planner is at most 10 % slower than the simple pilot.
    source: R1
    tests: implementation
    sql: |
      SELECT 100 * count(*) FILTER (a.arriveTime <= 1.1 * b.arriveTime) / count(b.arriveTime), count(b.arriveTime) AS rows
      FROM planner_coverage a JOIN planner_coverage b USING (ship, lost, bearing) WHERE a.pilot = 'planner' AND b.pilot = 'point'
    expect: { atLeast: 95 }
    unit: "%"
  - slug: r1-never
    statement: >-
      A ship with no thrusters flies to the time limit without arriving, under both pilots. The value is the number of
      exceptions.
    source: R1
    tests: implementation
    sql: |
      SELECT count(*) FILTER (arriveTime IS NOT NULL OR error IS NOT NULL), count(*) AS rows
      FROM planner_requirements WHERE "case" = 'adrift'
    expect: { equals: 0 }

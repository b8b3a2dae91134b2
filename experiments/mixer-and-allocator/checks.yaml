checks:
  - slug: q1-mixer-table
    statement: Our mixer gives the published table of first-tick results to its last digit. The value is the largest miss.
    source: Q1
    tests: source
    sql: |
      SELECT max(greatest(abs(o.accelRight - p.accelRight), abs(o.accelForward - p.accelForward), abs(o.yawRate - p.yawRate)))
      FROM published_mixer_table p JOIN one_tick o ON o.ship = p.ship AND o."case" = p.input AND controller = 'mixer'
      HAVING count(*) = 18
    expect: { atMost: 0.005 }
  - slug: q1-everything-else-within-2-percent
    statement: Every result that Q1 does not mention stays within 2 % of full scale. The value is how many do not.
    source: Q1
    tests: source
    sql: |
      SELECT count(*) FILTER (share > 0.02), count(*) AS rows FROM one_tick m JOIN one_tick a USING (ship, "case"),
        (VALUES ('accelRight', abs(a.accelRight - m.accelRight) / a.scaleRight),
          ('accelForward', abs(a.accelForward - m.accelForward) / a.scaleForward),
          ('yawRate', abs(a.yawRate - m.yawRate) / a.scaleYaw)) AS result(measure, share)
      WHERE m.controller = 'mixer' AND a.controller = 'allocator' AND NOT EXISTS (
        SELECT 1 FROM q1_reading r WHERE r.ship = m.ship AND r.input = m."case" AND r.measure = result.measure)
    expect: { equals: 0 }
    ours: { equals: 9 }
    unit: results
    differs: >-
      The allocator fires thrusters that the mixer leaves idle in more cases than the ruling foresaw. The Longinus's new
      sideways move also changes its diagonal move, and the Djinni turns harder by firing its stern against its bow.
  - slug: q1-longinus-creep
    statement: The Longinus accelerates forward in a turn at about the 10.7 m/s² on which Q1 was accepted.
    source: Q1
    tests: source
    sql: SELECT accelForward FROM one_tick WHERE ship = 'longinus' AND "case" = 'look +90°' AND controller = 'allocator'
    expect: { equals: 10.7, tolerance: 1 }
    ours: { equals: 61.15, tolerance: 0.01 }
    unit: m/s²
    differs: >-
      The turn is helped by one main drive, which pushes the ship forward as it turns it. The published peak throttle of that
      drive implies our figure, and not the published one.
  - slug: q1-longinus-turn-time
    statement: The intact Longinus turns 90° in no more than the mixer's published 0.32 s.
    source: Q1
    tests: source
    sql: SELECT alignTime FROM intact_flights WHERE ship = 'longinus' AND "case" = 'turn' AND controller = 'allocator'
    expect: { atMost: 0.32 }
    unit: s
  - slug: q1-longinus-turn-drift
    statement: It ends that turn at under 1.3 times the mixer's speed.
    source: Q1
    tests: source
    sql: |
      SELECT max(speed) FILTER (controller = 'allocator') / max(speed) FILTER (controller = 'mixer')
      FROM intact_flights WHERE ship = 'longinus' AND "case" = 'turn'
    expect: { below: 1.3 }
  - slug: q1-longinus-turn-speed
    statement: It ends that turn at the published 16.9 m/s.
    source: Q1
    tests: source
    sql: SELECT speed FROM intact_flights WHERE ship = 'longinus' AND "case" = 'turn' AND controller = 'allocator'
    expect: { equals: 16.9, tolerance: 0.05 }
    ours: { equals: 16.81, tolerance: 0.01 }
    unit: m/s
    differs: The code behind the published figure was not kept, so the difference in the last digit cannot be traced.
  - slug: q1-djinni-turns-in-place
    statement: The Djinni ends a 90° turn at under 1 m/s.
    source: Q1
    tests: source
    sql: SELECT speed FROM intact_flights WHERE ship = 'djinni' AND "case" = 'turn' AND controller = 'allocator'
    expect: { below: 1 }
    unit: m/s
  - slug: q1-djinni-low-throttle
    statement: The Djinni fires stern against bow only at low throttle, which we take as under a quarter.
    source: Q1
    tests: source
    sql: SELECT mainPeak FROM intact_flights WHERE ship = 'djinni' AND "case" = 'turn' AND controller = 'allocator'
    expect: { below: 0.25 }
    ours: { equals: 0.97, tolerance: 0.005 }
    differs: >-
      A full turn asks for the ship's fastest yaw rate. An off-centre stern thruster is needed for that, so it
      runs nearly flat out, and the bow thruster cancels its push.
  - slug: q1-djinni-mixer-turn
    statement: Under the mixer the Djinni turns 90° in the published 0.68 s, as it does under the allocator.
    source: Q1
    tests: source
    sql: SELECT alignTime FROM intact_flights WHERE ship = 'djinni' AND "case" = 'turn' AND controller = 'mixer'
    expect: { equals: 0.68, tolerance: 0.02 }
    ours: { equals: 0.76, tolerance: 0.005 }
    unit: s
    differs: >-
      The mixer's own published yaw rate is a tenth below the allocator's, so it cannot take the same time.
  - slug: q1-djinni-strafe
    statement: The Djinni accelerates sideways at the published 37.0 m/s² under the allocator.
    source: Q1
    tests: source
    sql: SELECT gainRight / seconds FROM intact_flights WHERE ship = 'djinni' AND "case" = 'strafe' AND controller = 'allocator'
    expect: { equals: 37.0, tolerance: 0.05 }
    ours: { equals: 36.4, tolerance: 0.05 }
    unit: m/s²
    differs: >-
      The published figure is the most that the ship can give sideways. At full throttle its two side thrusters would also turn it,
      and the allocator gives up a little push to hold the heading.
  - slug: q1-look-astern-turns
    statement: Told to face straight backward, both ships turn at over nine tenths of their rate in a 90° turn.
    source: Q1
    tests: source
    sql: |
      SELECT min(astern.yawRate / abeam.yawRate) FROM one_tick astern JOIN one_tick abeam USING (ship, controller)
      WHERE controller = 'allocator' AND astern."case" = 'look 180°' AND abeam."case" = 'look +90°'
    expect: { above: 0.9 }
  - slug: q3-two-mains
    statement: The Longinus's greatest forward acceleration is that of two Large Drives on its fitted mass.
    source: Q3
    tests: source
    sql: SELECT max(scaleForward) * 2900 / 250000 FROM one_tick WHERE ship = 'longinus'
    expect: { equals: 2, tolerance: 0.001 }
    unit: drives

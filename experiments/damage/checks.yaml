checks:
  - slug: q2-mixer-never-turns
    statement: Under the mixer, the Longinus without Th.CCW has not begun a 90° turn to port after 30 s.
    source: Q2
    tests: source
    sql: SELECT finalError FROM damage_cases WHERE "case" = 'mixer' AND scale = 'larger'
    expect: { equals: 90, tolerance: 0.5 }
    unit: °
  - slug: q2-long-way
    statement: Without Th.CCW, a 90° turn to port is made the long way, through 269°.
    source: Q2
    tests: source
    sql: SELECT swept FROM damage_cases WHERE "case" = 'long way' AND scale = 'larger'
    expect: { equals: 269, tolerance: 0.5 }
    unit: °
  - slug: q2-long-way-time
    statement: That turn takes 0.74 s.
    source: Q2
    tests: source
    sql: SELECT alignTime FROM damage_cases WHERE "case" = 'long way' AND scale = 'larger'
    expect: { equals: 0.74, tolerance: 0.005 }
    unit: s
  - slug: q2-short-way
    statement: Without Th.CCW, a 20° turn to port is made the short way, on the main engines, through 18°.
    source: Q2
    tests: source
    sql: SELECT swept FROM damage_cases WHERE "case" = 'short way' AND scale = 'larger'
    expect: { equals: -18, tolerance: 0.5 }
    unit: °
  - slug: q2-short-way-time
    statement: That turn takes 1.18 s.
    source: Q2
    tests: source
    sql: SELECT alignTime FROM damage_cases WHERE "case" = 'short way' AND scale = 'larger'
    expect: { equals: 1.18, tolerance: 0.005 }
    unit: s
  - slug: q2-short-way-speed
    statement: That turn ends at 19.7 m/s.
    source: Q2
    tests: source
    sql: SELECT speed FROM damage_cases WHERE "case" = 'short way' AND scale = 'larger'
    expect: { equals: 19.7, tolerance: 0.05 }
    unit: m/s
  - slug: q2-directional-scale
    statement: With the directional scale, that turn takes 0.60 s. This is our own finding.
    source: Q2
    tests: implementation
    sql: SELECT alignTime FROM damage_cases WHERE "case" = 'short way' AND scale = 'directional'
    expect: { equals: 0.6, tolerance: 0.005 }
    unit: s
  - slug: q2-live-side
    statement: Without Th.CCW, a 90° turn to starboard takes 0.32 s, give or take a tick. The value is the ticks off.
    source: Q2
    tests: source
    sql: SELECT round(abs(alignTime - 0.32) / dt) FROM damage_cases WHERE "case" = 'live side' AND scale = 'larger'
    expect: { atMost: 1 }
  - slug: q2-centre-main-clockwise
    statement: The centre-main hull without Th.CCW makes a turn to port wholly clockwise.
    source: Q2
    tests: source
    sql: SELECT minYawRate FROM damage_cases WHERE "case" = 'centre main' AND scale = 'larger'
    expect: { above: 0 }
    unit: °/s
  - slug: q2-centre-main-bound
    statement: It comes round in under 1.2 s.
    source: Q2
    tests: source
    sql: SELECT alignTime FROM damage_cases WHERE "case" = 'centre main' AND scale = 'larger'
    expect: { below: 1.2 }
    unit: s
  - slug: q2-centre-main-time
    statement: It comes round in the published 0.86 s.
    source: Q2
    tests: source
    sql: SELECT alignTime FROM damage_cases WHERE "case" = 'centre main' AND scale = 'larger'
    expect: { equals: 0.86, tolerance: 0.005 }
    unit: s
    differs: >-
      It is one tick sooner at its fitted mass of 2800 kg. At the Longinus's 2900 kg it takes the published time (the
      next check), so that is likely the mass that was used.
    ours: { equals: 0.84, tolerance: 0.005 }
  - slug: q2-centre-main-heavier
    statement: At 2900 kg it comes round in 0.86 s.
    source: Q2
    tests: source
    sql: SELECT alignTime FROM damage_cases WHERE "case" = 'centre main at 2900 kg' AND scale = 'larger'
    expect: { equals: 0.86, tolerance: 0.005 }
    unit: s
  - slug: q2-no-nose-time
    statement: Without both nose thrusters, the Longinus turns 20° on its main engines in 0.60 s.
    source: Q2
    tests: source
    sql: SELECT alignTime FROM damage_cases WHERE "case" = 'no nose' AND scale = 'larger'
    expect: { equals: 0.6, tolerance: 0.005 }
    unit: s
  - slug: q2-no-nose-speed
    statement: That turn ends at 20 m/s.
    source: Q2
    tests: source
    sql: SELECT speed FROM damage_cases WHERE "case" = 'no nose' AND scale = 'larger'
    expect: { equals: 20, tolerance: 0.5 }
    unit: m/s
  - slug: q2-no-nose-under-way
    statement: At full forward it ends at 83 m/s.
    source: Q2
    tests: source
    sql: SELECT speed FROM damage_cases WHERE "case" = 'no nose under way' AND scale = 'larger'
    expect: { equals: 83, tolerance: 0.5 }
    unit: m/s
  - slug: q2-one-main-bound
    statement: Without Th.L, forward acceleration is at least 70 m/s².
    source: Q2
    tests: source
    sql: SELECT gainForward FROM damage_cases WHERE "case" = 'one main' AND scale = 'larger'
    expect: { atLeast: 70 }
    unit: m/s²
  - slug: q2-one-main-heading
    statement: Without Th.L, the heading stays within 1° for 2 s at full forward.
    source: Q2
    tests: source
    sql: SELECT worstError FROM damage_cases WHERE "case" = 'one main for 2 s' AND scale = 'larger'
    expect: { below: 1 }
    unit: °
  - slug: q2-one-main-forward
    statement: Without Th.L, forward acceleration is the published 78 m/s².
    source: Q2
    tests: source
    sql: SELECT gainForward FROM damage_cases WHERE "case" = 'one main' AND scale = 'larger'
    expect: { equals: 78, tolerance: 0.5 }
    unit: m/s²
    differs: >-
      Ours is the mean over the first second. The proposal does not say over what time it measured, and its code was
      not kept.
    ours: { equals: 83.23, tolerance: 0.01 }
  - slug: q2-one-main-slip
    statement: Without Th.L, the sideways acceleration is the published 12 m/s².
    source: Q2
    tests: source
    sql: SELECT gainRight FROM damage_cases WHERE "case" = 'one main' AND scale = 'larger'
    expect: { equals: 12, tolerance: 0.5 }
    unit: m/s²
    differs: >-
      As for the forward acceleration: the sideways one is a fixed share of it.
    ours: { equals: 12.83, tolerance: 0.01 }
  - slug: q2-every-look-reached
    statement: Without Th.CCW, the allocator can face every direction within 10 s. The value is how many it misses.
    source: Q2
    tests: implementation
    sql: SELECT count(*) FILTER (alignTime IS NULL), count(*) AS rows FROM damage_turns WHERE controller = 'allocator'
    expect: { equals: 0 }
  - slug: q2-repair-rejoins
    statement: A thruster that is repaired in a turn rejoins under the allocator, and never under the mixer.
    source: Q2
    tests: implementation
    sql: SELECT bool_and((alignTime IS NOT NULL) = (controller = 'allocator')) FROM damage_repair
    expect: { equals: true }
  - slug: q2-no-single-loss-cripples
    statement: No single loss cripples the Longinus or the Djinni, by our rule. The value is how many do.
    source: Q2
    tests: implementation
    sql: SELECT count(*) FILTER (crippled), count(*) AS rows FROM damage_atlas WHERE losses = 1
    expect: { equals: 0 }

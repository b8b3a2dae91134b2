# Each value is the low end of a 95 % interval, so noise makes a check harder to pass.
# 2.069 is Student's t for the sweeps' 24 seeds.
checks:
  - slug: r3-guns-pull-the-nose
    statement: >-
      Fixed guns pull the nose onto the target. The value is the low end of the 95 % interval for how much more of the
      time it is there when the pilot counts damage than when it does not.
    source: R3
    tests: source
    sql: |
      SELECT avg(gap) - 2.069 * stddev(gap) / sqrt(count(gap)) FROM (
        SELECT a.noseOn - b.noseOn AS gap FROM combat_conduct a JOIN combat_conduct b USING (seed)
        WHERE a."case" = 'gun' AND b."case" = 'gun unweighted')
    expect: { above: 0 }
    unit: "%"
  - slug: r3-turrets-hold-heading
    statement: In a duel, a Djinni with turrets turns less than one with a gun. The value is the low end of the interval for the difference.
    source: R3
    tests: source
    sql: |
      SELECT avg(gap) - 2.069 * stddev(gap) / sqrt(count(gap)) FROM (
        SELECT a.turnRate - b.turnRate AS gap FROM combat_conduct a JOIN combat_conduct b USING (seed)
        WHERE a."case" = 'gun' AND b."case" = 'turrets')
    expect: { above: 0 }
    unit: °/s
  - slug: r3-turrets-hold-heading-when-circled
    statement: The Djinni with turrets also turns less when its target flies circles round it.
    source: R3
    tests: source
    sql: |
      SELECT avg(gap) - 2.069 * stddev(gap) / sqrt(count(gap)) FROM (
        SELECT a.turnRate - b.turnRate AS gap FROM combat_conduct a JOIN combat_conduct b USING (seed)
        WHERE a."case" = 'gun circled' AND b."case" = 'turrets circled')
    expect: { above: 0 }
    unit: °/s
    differs: >-
      It turns more. Most likely the target keeps passing behind it, where its turrets cannot reach. Turning costs the pilot
      nothing, so once it has begun to follow the target it has no reason to stop.
    ours: { equals: -14.59, tolerance: 0.01 }
  - slug: r3-drift-to-the-strong-side
    statement: A ship that turns well one way keeps its target drifting to that side. The value is the low end of the interval.
    source: R3
    tests: source
    sql: |
      SELECT avg(gap) - 2.069 * stddev(gap) / sqrt(count(gap)) FROM (
        SELECT a.drift - b.drift AS gap FROM combat_conduct a JOIN combat_conduct b USING (seed)
        WHERE a."case" = 'turns to starboard' AND b."case" = 'turns to port')
    expect: { above: 0 }
    unit: °/s
    differs: >-
      It does not clearly emerge: the interval includes zero. Most likely the drift is set by both ships' sideways speed,
      which planning one second ahead barely changes, and a Longinus can still turn the weak way on its main thrusters.
    ours: { equals: -11.66, tolerance: 0.01 }
  - slug: q4-split-is-never-worse
    statement: >-
      With none of the three sets of weapons is split aim behind shared aim by 1 % of a hull or more. The margin is ours.
      The value is the lowest low end of a 95 % interval for split aim's lead.
    source: Q4
    tests: source
    sql: |
      SELECT min(low) FROM (
        SELECT avg(dealt - taken) - 2.069 * stddev(dealt - taken) / sqrt(count(dealt)) AS low
        FROM combat_aim WHERE aim = 'split' AND rivalAim = 'shared' GROUP BY preset)
    expect: { above: -1 }
    unit: "%"

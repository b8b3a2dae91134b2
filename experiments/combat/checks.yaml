# 2.069 is Student's t for the 24 seeds of the combat sweeps.
checks:
  - slug: r3-guns-pull-the-nose
    statement: >-
      Fixed guns pull the nose onto the target. The value is the low end of the 95 % interval for how much more of the
      time it is there with damage in the score than without.
    source: R3
    sql: |
      SELECT avg(gap) - 2.069 * stddev(gap) / sqrt(24) FROM (
        SELECT a.noseOn - b.noseOn AS gap FROM combat_conduct a JOIN combat_conduct b USING (seed)
        WHERE a."case" = 'gun' AND b."case" = 'gun unweighted')
    expect: { above: 0 }
    unit: "%"
  - slug: r3-turrets-hold-heading
    statement: In a duel, a Djinni with turrets turns less than one with a gun. The value is the low end of the interval.
    source: R3
    sql: |
      SELECT avg(gap) - 2.069 * stddev(gap) / sqrt(24) FROM (
        SELECT a.turnRate - b.turnRate AS gap FROM combat_conduct a JOIN combat_conduct b USING (seed)
        WHERE a."case" = 'gun' AND b."case" = 'turrets')
    expect: { above: 0 }
    unit: °/s
  - slug: r3-turrets-hold-heading-when-circled
    statement: It also turns less when its target flies circles round it.
    source: R3
    sql: |
      SELECT avg(gap) - 2.069 * stddev(gap) / sqrt(24) FROM (
        SELECT a.turnRate - b.turnRate AS gap FROM combat_conduct a JOIN combat_conduct b USING (seed)
        WHERE a."case" = 'gun circled' AND b."case" = 'turrets circled')
    expect: { above: 0 }
    unit: °/s
    differs: >-
      It does not emerge. Most likely the target keeps crossing the turrets' blind arc, and nothing in the score charges for a turn,
      so once the pilot has begun to follow the target it has no reason to stop.
  - slug: r3-drift-to-the-strong-side
    statement: A ship that turns well one way keeps its target drifting to that side. The value is the low end of the interval.
    source: R3
    sql: |
      SELECT avg(gap) - 2.069 * stddev(gap) / sqrt(24) FROM (
        SELECT a.drift - b.drift AS gap FROM combat_conduct a JOIN combat_conduct b USING (seed)
        WHERE a."case" = 'turns to starboard' AND b."case" = 'turns to port')
    expect: { above: 0 }
    unit: °/s
    differs: >-
      It does not emerge: the interval takes in zero. Most likely the drift is set by both ships' sideways speed, which one second
      of lookahead barely changes, and the mains can still turn a Longinus the weak way.
  - slug: q4-split-is-never-worse
    statement: For no preset is split aim clearly behind shared. The value is the lowest upper end of the lead's 95 % interval.
    source: Q4
    sql: |
      SELECT min(high) FROM (
        SELECT avg(dealt - taken) + 2.069 * stddev(dealt - taken) / sqrt(24) AS high
        FROM combat_aim WHERE aim = 'split' AND rivalAim = 'shared' GROUP BY preset)
    expect: { atLeast: 0 }
    unit: "%"

title: Which way to face in a fight
state: ruled
says: >-
  How a computer pilot faces in a fight is decided by a layer of its own, on top of the planner. That layer adds the
  damage that the pilot expects to deal and take to the planner's score.
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: combat
tables:
  - name: behaviours
    title: Each behaviour as a difference between duels with the same seed, with its 95 % interval. It emerges if low is above 0.
    sql: |
      WITH pairs AS (SELECT seed, a, b FROM combat_conduct a JOIN combat_conduct b USING (seed)),
      gaps AS (
        SELECT 'guns' AS behaviour, '% of the time with the nose on target: counting damage, less ignoring it' AS measure, a.noseOn - b.noseOn AS gap
        FROM pairs WHERE a."case" = 'gun' AND b."case" = 'gun unweighted'
        UNION ALL SELECT 'turrets', 'turn rate in °/s: with a gun, less with turrets', a.turnRate - b.turnRate
        FROM pairs WHERE a."case" = 'gun' AND b."case" = 'turrets'
        UNION ALL SELECT 'turrets circled', 'the same, against a ship that circles', a.turnRate - b.turnRate
        FROM pairs WHERE a."case" = 'gun circled' AND b."case" = 'turrets circled'
        UNION ALL SELECT 'drift', 'drift to starboard in °/s: turning well to starboard, less to port', a.drift - b.drift
        FROM pairs WHERE a."case" = 'turns to starboard' AND b."case" = 'turns to port'
      ), means AS (
        -- Student's t, by its expansion in the degrees of freedom.
        SELECT behaviour, measure, avg(gap) AS gap,
          (1.96 + 2.372 / (count(gap) - 1) + 2.823 / (count(gap) - 1) ^ 2) * stddev(gap) / sqrt(count(gap)) AS half
        FROM gaps GROUP BY ALL
      )
      SELECT behaviour, measure, round(gap, 1) AS difference, round(gap - half, 1) AS low, round(gap + half, 1) AS high
      FROM means ORDER BY behaviour = 'drift', behaviour

title: Which thrusters may help to turn the ship
state: ruled
chosen: B
says: Any thruster that can turn the ship may be used to turn it, the main engines included.
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: damage
tables:
  - name: published
    title: Each damaged case that was published, with physics=ideal and w = 3, under both scales
    sql: |
      WITH flown AS (
        FROM (SELECT "case", scale, alignTime, swept, speed, gainForward, gainRight, finalError FROM damage_cases)
        UNPIVOT INCLUDE NULLS (ours FOR measure IN (alignTime, swept, speed, gainForward, gainRight, finalError))
      )
      SELECT flight, figure, unit, value AS published, round(l.ours, 2) AS ours,
        if(abs(l.ours - value) <= within + 1e-9, 'agrees', 'differs') AS verdict, round(d.ours, 2) AS directional
      FROM published_damage p
      JOIN flown l ON l."case" = p."case" AND l.measure = p.measure AND l.scale = 'larger'
      JOIN flown d ON d."case" = p."case" AND d.measure = p.measure AND d.scale = 'directional'
      ORDER BY place
  - name: switch
    title: >-
      The Longinus without Th.CCW, turning to port: the widest turn that it makes the short way, the time for that and
      for the next, and the widest turn for which the short way is no slower than that long turn
    sql: |
      WITH port AS (FROM damage_turns WHERE look < 0 AND controller = 'allocator'),
      edge AS (
        SELECT scale, min(look) FILTER (swept < 0) AS lastShort, arg_min(alignTime, look) FILTER (swept < 0) AS shortTime,
          arg_max(alignTime, look) FILTER (swept > 0) AS longTime
        FROM port GROUP BY scale
      )
      SELECT scale, lastShort, shortTime, longTime, min(look) AS shortPaysTo
      FROM edge JOIN port USING (scale) WHERE swept < 0 AND alignTime <= longTime
      GROUP BY ALL ORDER BY scale DESC
  - name: atlas
    title: How many sets of losses cripple each hull, leaving under a quarter of its push or of its turn
    sql: |
      SELECT ship, losses, count(*) AS sets, count(*) FILTER (crippled) AS crippling
      FROM damage_atlas GROUP BY ship, losses ORDER BY ship DESC, losses

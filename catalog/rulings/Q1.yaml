title: How differently an undamaged ship may fly under the allocator
state: ruled
chosen: A
says: >-
  An undamaged ship may fly differently under the allocator than under the old mixer in four ways. The Longinus may fire
  a main drive to help a turn. It gains a weak sideways move. The Djinni moves sideways about 9 % harder. And in a turn
  it may fire stern and bow thrusters against each other, at low throttle. Every other result must stay within 2 % of
  the most that the ship can do on that axis. Two more changes are intended: a ship turns at its full rate when it has
  more than 90° to go, and it turns when told to face straight backward.
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: mixer-and-allocator
tables:
  - name: cells
    title: One tick from rest, for each input and axis. Accelerations are in m/s², yaw rates in °/s, and the difference in per cent of full scale.
    sql: |
      WITH cells AS (
        SELECT m.rowid AS place, ship, "case" AS input,
          unnest([1, 2, 3]) AS axis,
          unnest(['accelRight', 'accelForward', 'yawRate']) AS measure,
          unnest([m.accelRight, m.accelForward, m.yawRate]) AS mixer,
          unnest([a.accelRight, a.accelForward, a.yawRate]) AS allocator,
          unnest([a.scaleRight, a.scaleForward, a.scaleYaw]) AS fullScale
        FROM one_tick m JOIN one_tick a USING (ship, "case")
        WHERE m.controller = 'mixer' AND a.controller = 'allocator'
      )
      SELECT c.ship, c.input, c.measure, round(mixer, 2) + 0 AS mixer, round(allocator, 2) + 0 AS allocator,
        round(if(fullScale = 0, 0, 100 * (c.allocator - c.mixer) / fullScale), 2) + 0 AS difference,
        CASE WHEN abs(c.allocator - c.mixer) <= 0.02 * fullScale THEN 'within 2 %'
          ELSE coalesce(r.class, 'not covered by the ruling') END AS class
      FROM cells c LEFT JOIN q1_reading r
        ON r.ship = c.ship AND r.input = c.input AND r.measure = c.measure
        AND round(100 * (c.allocator - c.mixer) / c.fullScale, 2) BETWEEN r.least AND r.most
      ORDER BY c.ship DESC, place, axis
  - name: reading
    title: The differences that we take Q1 to allow, in per cent of full scale
    sql: SELECT * FROM q1_reading
  - name: flights
    title: Whole flights with no drag or speed limit, beside the published figures
    sql: |
      SELECT ship, flight, controller, measure, value AS published,
        round(CASE measure WHEN 'alignTime' THEN alignTime WHEN 'speed' THEN speed
          WHEN 'gainRight' THEN gainRight ELSE mainPeak END, 2) AS ours
      FROM published_intact_flights p JOIN intact_flights f USING (ship, controller)
      WHERE f."case" = p.flight
      ORDER BY p.rowid

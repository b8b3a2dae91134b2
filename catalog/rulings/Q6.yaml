title: The yaw weight
state: open
says: >-
  When a ship cannot both turn and move as asked, how much more should the turn count? The proposal calls it a matter of
  feel, and says that it makes no difference to the Djinni, the heavy ship. Aetheria has since replaced the allocator that
  this is about with one that has no weight, which we call turn-first. The question stays open here, for any game that
  uses the proposed allocator.
options:
  A: w = 3
  B: w ≈ 1
  C: w = 5
setting: { probe: hold, parameter: w }
recommended: A
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: yaw-weight
tables:
  - name: fleet
    title: >-
      In how many conditions a one-second strafe keeps its heading within 2°, and in how many the ship also gains 1 m/s
      sideways.
    sql: |
      SELECT w, count(*) AS conditions,
        count(*) FILTER (worstError < 2) AS headingKept,
        count(*) FILTER (worstError < 2 AND gainRight >= 1) AS strafeHeld,
        round(avg(gainRight), 1) AS meanGain
      FROM yaw_fleet GROUP BY w ORDER BY w
  - name: physics
    title: In how many conditions the strafe keeps its heading within 2° at w = 10, under physics that the proposal did not have
    sql: |
      SELECT "case" AS physics, count(worstError) AS conditions,
        count(*) FILTER (worstError < 2) AS headingKept, round(max(worstError), 2) AS worstError
      FROM yaw_physics WHERE w = 10 GROUP BY "case" ORDER BY worstError
  - name: options
    title: >-
      The Longinus at the proposal's weights, beside the proposal's figures, with no drag or speed limit. Gains are in
      m/s, errors in degrees and times in seconds.
    sql: |
      SELECT coalesce(p.option, '') AS option, p.w,
        round(s.gainRight, 1) AS strafeGain, p.strafeGain AS publishedGain,
        round(s.gainForward, 1) AS forwardGain,
        round(s.worstError, 1) AS headingError, p.headingError AS publishedError,
        round(t.alignTime, 2) AS turnTime, p.turnTime AS publishedTime,
        round(t.mainPeak, 2) AS mainPeak, p.mainPeak AS publishedPeak
      FROM published_yaw_weight p
      JOIN yaw_weight s ON s.w = p.w AND s.ship = 'longinus' AND s."case" = 'strafe'
      JOIN yaw_weight t ON t.w = p.w AND t.ship = 'longinus' AND t."case" = 'turn'
      ORDER BY p.w
  - name: range
    title: The weights at which an intact ship keeps a strafe's heading within 2°, and turns no slower than with the mixer
    sql: |
      SELECT s.ship, min(s.w) AS lowest, max(s.w) AS highest, count(*) AS weights
      FROM yaw_weight s
      JOIN yaw_weight t ON t.ship = s.ship AND t.w = s.w AND t."case" = 'turn'
      JOIN yaw_mixer m ON m.ship = s.ship AND m."case" = 'turn'
      WHERE s."case" = 'strafe' AND s.worstError < 2 AND t.alignTime <= m.alignTime
      GROUP BY s.ship ORDER BY s.ship DESC

title: The yaw weight
state: open
says: How much should the allocator weigh yaw against translation? It is a matter of feel. The Djinni is said not to care.
options:
  A: w = 3
  B: w ≈ 1
  C: w = 5
setting: { probe: hold, parameter: w }
recommended: A
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: yaw-weight
tables:
  - name: options
    title: The Longinus at the published weights, with physics=ideal. Gains are in m/s, errors in degrees, times in seconds.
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
    title: The weights that hold a strafe's heading under 2° and turn no slower than the mixer
    sql: |
      SELECT s.ship, min(s.w) AS lowest, max(s.w) AS highest, count(*) AS weights
      FROM yaw_weight s
      JOIN yaw_weight t ON t.ship = s.ship AND t.w = s.w AND t."case" = 'turn'
      JOIN yaw_mixer m ON m.ship = s.ship AND m."case" = 'turn'
      WHERE s."case" = 'strafe' AND s.worstError < 2 AND t.alignTime <= m.alignTime
      GROUP BY s.ship ORDER BY s.ship DESC

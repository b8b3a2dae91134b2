title: The allocator picks throttles, and a planner picks headings
state: ruled
says: >-
  Flight control has two layers. The allocator turns a pilot's inputs into throttles. A computer pilot chooses those
  inputs with a planner, which picks its heading from what the ship can still do.
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: planner
tables:
  - name: coverage
    title: The planner against the simple pilot (point), both with the allocator, for targets at twelve bearings
    sql: |
      WITH flights AS (
        SELECT 'Longinus, any losses; Djinni, one loss' AS damage, ship, lost, bearing, pilot, seconds, arriveTime FROM planner_coverage
        UNION ALL SELECT 'Djinni, any losses', ship, lost, bearing, pilot, seconds, arriveTime FROM planner_djinni
      ), races AS (
        SELECT damage, seconds, a.arriveTime AS planner, b.arriveTime AS point
        FROM flights a JOIN flights b USING (damage, ship, lost, bearing, seconds)
        WHERE a.pilot = 'planner' AND b.pilot = 'point'
      )
      SELECT damage, seconds AS timeLimit, count(*) AS races, count(point) AS pointArrives, count(planner) AS plannerArrives,
        count(point) FILTER (planner IS NULL) AS onlyPoint,
        round(100 * count(*) FILTER (planner <= 1.1 * point) / count(point), 1) AS withinTenPercent,
        round(geomean(planner / point), 2) AS meanRatio, round(max(point / planner), 1) AS bestLead
      FROM races GROUP BY ALL ORDER BY races
  - name: recipes
    title: From the published recipe to ours, on a Longinus, against the simple pilot. The time limit is 30 s.
    sql: |
      SELECT a.recipe, a.substeps, count(*) AS races, count(*) - count(a.arriveTime) AS never,
        round(100 * count(*) FILTER (a.arriveTime <= 1.1 * b.arriveTime) / count(*), 1) AS withinTenPercent,
        round(max(a.arriveTime / b.arriveTime), 2) AS worstRatio
      FROM planner_recipes a JOIN planner_recipes b USING (lost, bearing)
      WHERE a.pilot = 'planner' AND b.pilot = 'point' AND b.arriveTime IS NOT NULL
      GROUP BY a.recipe, a.substeps ORDER BY list_position(['published', 'arrival', 'reaim', 'tracking', 'full'], a.recipe)
  - name: baseline
    title: Seconds for the simple pilot, with the mixer, to fly a Djinni 300 m to port. The time limit is 120 s.
    sql: |
      SELECT lost, p.arriveTime AS published, a.arriveTime AS noLimit, b.arriveTime AS withLimit
      FROM published_planner_baseline p JOIN planner_baseline a USING (lost) JOIN planner_baseline b USING (lost)
      WHERE NOT a.speedLimit AND b.speedLimit ORDER BY length(lost), lost DESC

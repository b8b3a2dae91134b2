title: One solver for everything
state: ruled
says: >-
  The game has one solver, which finds the throttles that come nearest to a demand within their limits (bounded least
  squares). Everything that needs throttles calls it.
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: solvers
tables:
  - name: study
    title: Each solver on six ships, with 2000 random demands for each, beside what was published
    sql: |
      SELECT solver, printf('%.1e', max(ours.worstExcess)) AS worstExcess,
        printf('%.1e', any_value(published.worstExcess)) AS publishedExcess,
        min(notOptimal)::INT || ' to ' || max(notOptimal)::INT AS notOptimal,
        any_value(fewestNotOptimal::INT || ' to ' || mostNotOptimal::INT) AS publishedNotOptimal,
        max(ours.mostIterations) AS mostIterations
      FROM solver_study ours LEFT JOIN published_solvers published USING (solver)
      GROUP BY solver ORDER BY max(ours.worstExcess)
  - name: starts
    title: The active set's mean iterations, from zero (cold) and from its last answer (warm)
    sql: |
      SELECT "case" AS matrix, stream,
        round(max(meanIterations) FILTER (start = 'cold'), 2) AS cold,
        round(max(meanIterations) FILTER (start = 'warm'), 2) AS warm
      FROM solver_starts GROUP BY ALL ORDER BY stream, max(actuators)
  - name: flights
    title: >-
      Two seconds of flight with each solver, with physics=ideal. A turn has a time only if the ship ends within 2° of its
      target. Times are in seconds, errors in degrees and speeds in m/s.
    sql: |
      SELECT ship, solver,
        max(alignTime) FILTER ("case" = 'turn' AND finalError <= 2) AS turnTime,
        max(alignTime) FILTER ("case" = 'diagonal turn' AND finalError <= 2) AS diagonalTurnTime,
        round(max(worstError) FILTER ("case" = 'strafe'), 1) AS strafeError,
        round(max(gainRight) FILTER ("case" = 'strafe'), 1) AS strafeGain
      FROM solver_flights GROUP BY ALL ORDER BY ship DESC, solver

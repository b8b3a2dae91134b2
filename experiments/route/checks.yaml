# The published runs give no spread, so the 5 % allowed to each figure is ours.
checks:
  - slug: route-fails-at-90
    statement: At gain 0.05 the route fails a 90 s deadline.
    source: Published route
    tests: source
    sql: SELECT reason FROM route_runs WHERE "case" = 'short'
    expect: { equals: missed the deadline }
  - slug: route-completes-at-160
    statement: At gain 0.05 it completes within 160 s. Our model is fitted to this run.
    source: Published route
    tests: source
    sql: SELECT outcome FROM route_runs WHERE "case" = 'baseline'
    expect: { equals: complete }
  - slug: route-short-run-predicted
    statement: Our model predicts how far the 90 s run got.
    source: Published route
    tests: source
    sql: |
      SELECT 100 * (r.progress / p.progress - 1)
      FROM route_runs r JOIN published_route p USING ("case") WHERE "case" = 'short'
    expect: { equals: 0, tolerance: 5 }
    unit: "%"
  - slug: route-baseline-cruise
    statement: At gain 0.05 the cruising speed, which the fit did not use, is the published one.
    source: Published route
    tests: source
    sql: |
      SELECT 100 * (r.cruiseSpeed / p.cruiseSpeed - 1)
      FROM route_runs r JOIN published_route p USING ("case") WHERE "case" = 'baseline'
    expect: { equals: 0, tolerance: 5 }
    unit: "%"
  - slug: route-baseline-hold-error
    statement: At gain 0.05 the distance from the pad when the descent begins is the published one.
    source: Published route
    tests: source
    sql: |
      SELECT 100 * (r.holdError / p.holdError - 1)
      FROM route_runs r JOIN published_route p USING ("case") WHERE "case" = 'baseline'
    expect: { equals: 0, tolerance: 5 }
    unit: "%"
    differs: >-
      One lag cannot match both that distance and the distance after landing. The fit uses the second.
    ours: { equals: -15.98, tolerance: 0.05 }
  - slug: route-baseline-peak-demand
    statement: At gain 0.05 the peak demand is the published one.
    source: Published route
    tests: source
    sql: |
      SELECT 100 * (r.peakDemand / p.peakDemand - 1)
      FROM route_runs r JOIN published_route p USING ("case") WHERE "case" = 'baseline'
    expect: { equals: 0, tolerance: 5 }
    unit: "%"
    differs: >-
      The control law demands 0.025 of a helicopter at rest. The published peak implies a reported speed of over 0.11 m/s throughout.
    ours: { equals: 28.45, tolerance: 0.05 }
  - slug: route-candidate-cruise
    statement: Our model predicts the cruising speed at gain 0.10.
    source: Published route
    tests: source
    sql: |
      SELECT 100 * (r.cruiseSpeed / p.cruiseSpeed - 1)
      FROM route_runs r JOIN published_route p USING ("case") WHERE "case" = 'candidate'
    expect: { equals: 0, tolerance: 5 }
    unit: "%"
    differs: >-
      The faster published run implies the smaller demand, so no model whose speed rises with demand fits both runs.
    ours: { equals: -34.12, tolerance: 0.05 }
  - slug: route-candidate-time
    statement: Our model predicts the time for the crossing at gain 0.10.
    source: Published route
    tests: source
    sql: |
      SELECT 100 * (r.translateTime / p.translateTime - 1)
      FROM route_runs r JOIN published_route p USING ("case") WHERE "case" = 'candidate'
    expect: { equals: 0, tolerance: 5 }
    unit: "%"
    differs: >-
      It follows from the miss in cruising speed. Our model is fitted to the run at 0.05 and is not tuned to this one.
    ours: { equals: 47.42, tolerance: 0.05 }
  - slug: route-candidate-is-faster
    statement: Gain 0.10 saves time over 0.05, as it did in the game.
    source: Published route
    tests: source
    sql: |
      SELECT max(translateTime) FILTER ("case" = 'baseline') - max(translateTime) FILTER ("case" = 'candidate')
      FROM route_runs
    expect: { above: 0 }
    unit: s
  - slug: route-cancel-lands
    statement: In still air, a flight cancelled at any moment lands safely. The value is how many do not.
    source: Route rules
    tests: implementation
    sql: SELECT count(*) FILTER (landed IS NOT TRUE), count(*) AS rows FROM route_cancel
    expect: { equals: 0 }
  - slug: route-failure-claims-nothing
    statement: No failed flight claims a safe landing. The value is how many do.
    source: Route rules
    tests: implementation
    sql: SELECT sum((landed OR finalError IS NOT NULL)::INT) FROM route_winds WHERE outcome = 'failed'
    expect: { equals: 0 }
  - slug: route-sites-refused
    statement: A site is refused exactly when it breaks a rule. The value is how many are judged otherwise.
    source: Route rules
    tests: implementation
    sql: |
      SELECT count(*) FILTER ((outcome = 'refused') IS DISTINCT FROM
        (length > 20.05 OR moundHeight > 0.3 OR mastOffset <= 40 OR wireHeight <= 60 OR claimDelay > 2)), count(*) AS rows
      FROM route_sites
    expect: { equals: 0 }

# An invariant's query gives no value, and so fails, if no flight met the case that it is about.
checks:
  - slug: craft-no-air-no-drag
    statement: With no atmosphere there is no drag or lift. The value is the most found on any step in vacuum.
    source: Invariant 1
    tests: implementation
    sql: SELECT max(vacuumForce) FROM craft_audit WHERE vacuumSteps > 0
    expect: { equals: 0 }
    unit: N
  - slug: craft-no-charge-no-force
    statement: With no charge there is no electromagnetic force. The value is the most found on any uncharged step.
    source: Invariant 2
    tests: implementation
    sql: SELECT max(unchargedForce) FROM craft_audit WHERE unchargedSteps > 0
    expect: { equals: 0 }
    unit: N
  - slug: craft-drag-rises-with-mach
    statement: The drag coefficient rises with the Mach number. The value is the number of steps where it did not follow.
    source: Invariant 3
    tests: implementation
    sql: SELECT sum(dragReversals) FROM craft_audit WHERE airSteps > 1
    expect: { equals: 0 }
  - slug: craft-short-grant-curtails
    statement: A system that gets only part of the power it asks for acts only that much. The value is the most that any went beyond it.
    source: Invariant 4
    tests: implementation
    sql: SELECT max(overreach) FROM craft_audit WHERE shortSteps > 0
    expect: { atMost: 1e-9 }
  - slug: craft-time-advances-all-finite
    statement: Time only advances, and every value is finite. The value counts stalled steps, bad values and failed runs.
    source: Invariant 5
    tests: implementation
    sql: SELECT sum(stalledSteps + nonFinite) + count(error) FROM craft_audit
    expect: { equals: 0 }
  - slug: craft-presets-match
    statement: Each planet's surface gravity matches its reference value. The value is the worst of the four.
    source: Invariant 6
    tests: source
    sql: |
      SELECT 100 * max(abs(surfaceGravity / gravity - 1))
      FROM craft_atmosphere JOIN published_surface_gravity USING (planet)
    expect: { atMost: 0.5 }
    unit: "%"
  - slug: craft-books-balance
    statement: All energy is accounted for at every step. The value is the worst gap, as a share of all that came in.
    source: One pool
    tests: implementation
    sql: SELECT max(imbalance) FROM craft_audit
    expect: { atMost: 1e-9 }
  - slug: craft-pool-drains-on-time
    statement: A hover first runs short of power after store / (power asked for − supply) seconds, to within a step.
    source: Closed form
    tests: implementation
    sql: |
      SELECT round(max(abs(curtailTime - pool / (hoverPower - supply))), 6)
      FROM craft_curtailment WHERE curtailTime IS NOT NULL
    expect: { atMost: 0.25 }
    unit: s
  - slug: craft-standard-atmosphere
    statement: Earth's temperature and pressure match the standard at all seven altitudes.
    source: US Standard Atmosphere, 1976
    tests: source
    sql: |
      SELECT 100 * max(greatest(abs(a.temperature / p.temperature - 1), abs(a.pressure / p.pressure - 1)))
      FROM craft_atmosphere a JOIN published_standard_atmosphere p USING (altitude)
      WHERE planet = 'earth' HAVING count(*) = 7
    expect: { atMost: 0.1 }
    unit: "%"
  - slug: craft-orbit-closes
    statement: A circular orbit at 400 km closes, with a step of 10 s.
    source: Kepler's third law
    tests: implementation
    sql: SELECT closure FROM craft_orbit WHERE dt = 10
    expect: { below: 1 }
    unit: m
  - slug: craft-order-four
    statement: Halving the step from 10 s divides the orbit's error by 2 to the power 4. The value is that power.
    source: Classical Runge–Kutta
    tests: implementation
    sql: SELECT log2(max(closure) FILTER (dt = 10) / max(closure) FILTER (dt = 5)) FROM craft_orbit
    expect: { equals: 4, tolerance: 0.1 }
  - slug: craft-terminal-speed
    statement: A fall on Venus ends at the speed where drag equals weight.
    source: Closed form
    tests: implementation
    sql: |
      -- m·g = ½·ρ·A·v²·(0.5 + 0.7·v²/(a² + v²)), with A = 6 m², is a quadratic in v².
      SELECT 100 * abs(finalSpeed / sqrt((sqrt(b * b + 4.8 * k * a2) - b) / 2.4) - 1) FROM (
        SELECT finalSpeed, 2 * mass * surfaceGravity / (density * 6) AS k, soundSpeed ^ 2 AS a2, a2 / 2 - k AS b
        FROM craft_closed_forms JOIN craft_atmosphere USING (planet) WHERE "case" = 'terminal' AND altitude = 0)
    expect: { atMost: 0.1 }
    unit: "%"
  - slug: craft-gyro-radius
    statement: A charged craft in a magnetic field turns on the radius m·v/(q·B).
    source: Closed form
    tests: implementation
    sql: |
      SELECT 100 * abs(turnRadius / (mass * startSpeed / (charge * magneticField)) - 1)
      FROM craft_closed_forms WHERE "case" = 'gyro'
    expect: { atMost: 0.1 }
    unit: "%"
  - slug: craft-lock-carries-authority
    statement: With power to spare, every flight that loses its lock loses all of its coupling too.
    source: The resonator and its loop
    tests: implementation
    sql: SELECT max(leastCoupling) FROM craft_lock WHERE leastLock = 0 AND curtailTime IS NULL
    expect: { equals: 0 }

checks:
  - slug: power-enough-changes-nothing
    statement: >-
      A reactor that never falls short gives the flights of a ship with no reactor, to the last bit. The value is how
      many differ.
    source: The power model
    tests: implementation
    sql: |
      SELECT count(*) FILTER ((a.gainRight, a.gainForward, a.swept) <> (b.gainRight, b.gainForward, b.swept)),
        count(*) AS rows
      FROM power_supply a JOIN power_waste b USING ("case", ship, controller) WHERE a.supply = 8
    expect: { equals: 0 }
  - slug: power-books-balance
    statement: >-
      When every tick falls short, thrust and shields between them get just what the reactor gives, under each way to
      share it. The value is the worst gap, as a share.
    source: The power model
    tests: implementation
    sql: |
      SELECT max(abs((energy + shieldEnergy) / (supply * seconds) - 1)) FROM power_grant WHERE supply BETWEEN 0.25 AND 3
    expect: { below: 1e-9 }
  - slug: power-none-no-thrust
    statement: With no supply and no stored energy, the ship does not move.
    source: The power model
    tests: implementation
    sql: SELECT max(speed) FROM power_grant WHERE supply = 0
    expect: { equals: 0 }
    unit: m/s
  - slug: power-priority-spares-the-first
    statement: Served first, thrust is never cut back for the shields, once the supply covers thrust alone (7 MW).
    source: The power model
    tests: implementation
    sql: SELECT min(leastGrant) FROM power_grant WHERE "case" = 'thrust first' AND supply >= 7
    expect: { equals: 1 }
  - slug: power-heading-bound-stays
    statement: >-
      The least w that holds the Longinus's strafe within 2° is the same on every supply, to one step of the sweep.
      The value is its spread.
    source: Q6
    tests: implementation
    sql: |
      SELECT round(max(w) - min(w), 6) FROM (
        SELECT min(w) AS w FROM power_weight, published_power_limits
        WHERE "case" = 'strafe' AND worstError < maxError GROUP BY supply)
      HAVING count(*) = (SELECT count(DISTINCT supply) FROM power_weight)
    expect: { atMost: 0.1 }
  - slug: power-brownout-favours-the-mixer
    statement: >-
      On 1 MW the Longinus turns 90° sooner under the mixer than under the allocator at any w tried. The value is the
      allocator's best time over the mixer's.
    source: Q6
    tests: implementation
    sql: |
      SELECT min(alignTime) FILTER ("case" = 'turn') / min(alignTime) FILTER ("case" = 'mixer')
      FROM power_weight WHERE supply = 1
    expect: { above: 1 }
  - slug: power-djinni-strafe-fights
    statement: Over a quarter of the energy in the Djinni's strafe under the allocator goes on thrust that cancels.
    source: Q1
    tests: implementation
    sql: |
      SELECT 100 * wastedEnergy / energy FROM power_waste
      WHERE ship = 'djinni' AND controller = 'allocator' AND "case" = 'strafe'
    expect: { above: 25 }
    unit: "%"

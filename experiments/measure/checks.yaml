checks:
  - slug: measure-recovers-speed
    statement: From a 20 Hz log of a game that updates at 13 Hz, top speed comes back within 2 % in every simulated flight.
    source: docs/measure.md
    tests: implementation
    sql: SELECT 100 * max(abs(speed / lawSpeed - 1)) FROM fighter_recovery
    expect: { below: 2 }
    unit: "%"
  - slug: measure-recovers-turn-rate
    statement: From the same logs, the turn rate comes back within 2 % in every simulated flight.
    source: docs/measure.md
    tests: implementation
    sql: SELECT 100 * max(abs(turnRate / lawRate - 1)) FROM fighter_recovery WHERE "case" = 'pitch'
    expect: { below: 2 }
    unit: "%"
  - slug: measure-recovers-roll-rate
    statement: From the same logs, the roll rate comes back within 2 % in every simulated flight.
    source: docs/measure.md
    tests: implementation
    sql: SELECT 100 * max(abs(rollRate / lawRate - 1)) FROM fighter_recovery WHERE "case" = 'roll'
    expect: { below: 2 }
    unit: "%"

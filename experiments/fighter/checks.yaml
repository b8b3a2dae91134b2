checks:
  - slug: fighter-triggers-set-speed
    statement: >-
      Our model settles on the speeds that the published law gives, at each pull of either trigger. This tests our code,
      not the law. The value is the largest miss.
    source: &study DeltaSaber measurements, 2026-08-13
    tests: implementation
    sql: |
      SELECT max(abs(speed - (cruise + (top - cruise) * rt - (cruise - lowest) * lt)))
      FROM fighter_throttle, published_fighter_law
    expect: { atMost: 0.05 }
    unit: display units/s
  - slug: fighter-display-speeds
    statement: The game's own display agrees with the law within 5 %, a bound of ours.
    source: *study
    tests: source
    sql: |
      SELECT 100 * max(abs(display / law.speed - 1))
      FROM published_fighter_display JOIN fighter_throttle law ON "case" = trigger AND rt = pull
    expect: { atMost: 5 }
    unit: "%"
    ours: { equals: 9.867, tolerance: 0.005 }
    differs: >-
      At a quarter of the right trigger the display read 507, where the law gives 562.5. A dead zone in the trigger
      would do that, but none was measured.
  - slug: fighter-unit-factor
    statement: Over both triggers, positions move 1.2 to 1.3 times as fast as the law's display speed.
    source: *study
    tests: source
    sql: |
      SELECT avg(seen.speed / law.speed)
      FROM published_fighter_speeds seen JOIN fighter_throttle law ON "case" = trigger AND rt + lt = pull
    expect: { atLeast: 1.2, atMost: 1.3 }
  - slug: fighter-unit-factor-right-trigger
    statement: The right trigger's readings alone give a factor of 1.2 to 1.3.
    source: *study
    tests: source
    sql: |
      SELECT avg(seen.speed / law.speed)
      FROM published_fighter_windows seen JOIN fighter_throttle law ON "case" = trigger AND rt = pull
    expect: { atLeast: 1.2, atMost: 1.3 }
    ours: { equals: 1.145, tolerance: 0.005 }
    differs: >-
      Full right trigger read 1342 in that flight, and about 1530 and 1821 in two others, so
      flights differ by more than the range is wide.
  - slug: fighter-turn-caps
    statement: Our model's turn rates settle on the law's limits, at the lowest speed and at the top speed. This tests our code, not the law.
    source: *study
    tests: implementation
    sql: |
      SELECT max(abs(ours.rate - cap.rate)) FROM fighter_turns ours JOIN published_fighter_caps cap USING (axis)
      WHERE if(pace = 'slow', lt, rt) = 1
    expect: { atMost: 0.05 }
    unit: °/s
  - slug: fighter-settled-pitch
    statement: After a 5 s wait, our logged pitch rates are within 5 % of the measured ones, with no factor. The bound is ours.
    source: *study
    tests: source
    sql: |
      SELECT 100 * max(abs(turnRate / rate - 1)) FROM fighter_settling JOIN published_fighter_rates USING (axis)
      WHERE "case" = pace AND settling = 'long' AND settle = 5 AND clock = 1 AND axis = 'pitch-down'
    expect: { atMost: 5 }
    unit: "%"
  - slug: fighter-settled-roll
    statement: After a 5 s wait, our logged roll rates are within 5 % of the measured ones.
    source: *study
    tests: source
    sql: |
      SELECT 100 * max(abs(rollRate / rate - 1)) FROM fighter_settling JOIN published_fighter_rates USING (axis)
      WHERE "case" = pace AND settling = 'long' AND settle = 5 AND clock = 1 AND axis = 'roll'
    expect: { atMost: 5 }
    unit: "%"
    ours: { equals: 16.8, tolerance: 0.05 }
    differs: Roll at top speed was measured at 149.3°/s, against the published law's own 125. It is unexplained.
  - slug: fighter-short-settle
    statement: After a short wait, our logged rates are within 5 % of the measured ones.
    source: *study
    tests: source
    sql: |
      SELECT 100 * max(abs(greatest(turnRate, rollRate) / rate - 1))
      FROM fighter_settling JOIN published_fighter_rates USING (axis)
      WHERE "case" = pace AND settling = 'short' AND settle < 5 AND clock = 1
    expect: { atMost: 5 }
    unit: "%"
    ours: { equals: 48.01, tolerance: 0.05 }
    differs: >-
      Every short reading lies above its limit, even at the lowest speed, where the law allows no more. Something in the
      game, or in how those readings were taken, is missing from the published law.
  - slug: fighter-clock-claim-fails
    statement: A clock 1.2 times fast, the withdrawn claim, over-predicts both settled pitch rates by more than 10 %.
    source: *study
    tests: source
    sql: |
      SELECT 100 * min(turnRate / rate - 1) FROM fighter_settling JOIN published_fighter_rates USING (axis)
      WHERE "case" = pace AND settling = 'long' AND settle = 5 AND clock > 1 AND axis = 'pitch-down'
    expect: { above: 10 }
    unit: "%"

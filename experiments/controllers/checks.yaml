checks:
  - slug: turn-first-full-forward
    statement: >-
      At full forward, the Duel Longinus gets at least 99 % of its greatest forward acceleration.
    source: Aetheria's tests of its ThrustAllocator
    tests: source
    sql: |
      SELECT 100 * min(totalForward) / (53.94 + 61.19) FROM controllers_game_tests WHERE "case" = 'full forward'
    expect: { atLeast: 99 }
    unit: "%"
  - slug: turn-first-full-forward-is-straight
    statement: >-
      At full forward, its yaw rate is under 1e-5 of its fastest turn.
    source: Aetheria's tests of its ThrustAllocator
    tests: source
    sql: |
      SELECT max(abs(totalYaw)) / (49.24 + 166.26) FROM controllers_game_tests WHERE "case" = 'full forward'
    expect: { below: 0.00001 }
  - slug: turn-first-turn-alone
    statement: >-
      A turn alone is delivered to within 1e-4 of the fastest turn that way. The value is the worst of 41 turns.
    source: Aetheria's tests of its ThrustAllocator
    tests: source
    sql: |
      SELECT max(abs(totalYaw / if(turn > 0, 49.24 + 166.26, 55.86 + 124.63) - turn))
      FROM controllers_game_tests WHERE "case" = 'turn alone'
    expect: { below: 0.0001 }
  - slug: turn-first-left-drive-waits
    statement: >-
      In a clockwise turn, the left drive's throttle stays under 3e-4 up to a turn of 0.7715.
    source: Aetheria's tests of its ThrustAllocator
    tests: source
    sql: |
      SELECT max(throttle) FROM controllers_game_tests JOIN published_turn_first_joins p USING (thruster)
      WHERE thruster = 'left drive' AND moveY = 0 AND controllers_game_tests.turn BETWEEN 0 AND p.turn
    expect: { below: 0.0003 }
  - slug: turn-first-left-drive-joins
    statement: >-
      In a clockwise turn, the left drive joins at the published 0.7715. The value is how far from that it first passes 3e-4, in steps of 0.0001.
    source: Aetheria's tests of its ThrustAllocator
    tests: source
    sql: |
      SELECT abs(min(abs(t.turn)) - any_value(abs(p.turn)))
      FROM controllers_game_tests t JOIN published_turn_first_joins p USING (thruster)
      WHERE thruster = 'left drive' AND moveY = 0 AND throttle > 0.0003 AND sign(t.turn) = sign(p.turn)
    expect: { below: 0.00025 }
  - slug: turn-first-right-drive-joins
    statement: >-
      In an anticlockwise turn, the right drive joins at the published 0.6905. The value is how far from that it first passes 3e-4, in steps of 0.0001.
    source: Aetheria's tests of its ThrustAllocator
    tests: source
    sql: |
      SELECT abs(min(abs(t.turn)) - any_value(abs(p.turn)))
      FROM controllers_game_tests t JOIN published_turn_first_joins p USING (thruster)
      WHERE thruster = 'right drive' AND moveY = 0 AND throttle > 0.0003 AND sign(t.turn) = sign(p.turn)
    expect: { below: 0.00025 }
  - slug: turn-first-turn-beats-forward
    statement: >-
      Full forward with a full turn, either way, delivers the whole turn to within 1e-4.
    source: Aetheria's tests of its ThrustAllocator
    tests: source
    sql: |
      SELECT max(abs(totalYaw / if(turn > 0, 49.24 + 166.26, 55.86 + 124.63) - turn))
      FROM controllers_game_tests WHERE "case" = 'full forward and full turn'
    expect: { below: 0.0001 }
  - slug: turn-first-strafe-sideways
    statement: >-
      The sideways speeds after the Longinus's one-second strafe are as given, for turn-first and for the allocator at w = 3 and 12. The value is the largest miss.
    source: The description of turn-first
    tests: source
    sql: |
      SELECT max(abs(gainRight - value))
      FROM published_turn_first_reference p JOIN controllers_reference r USING (controller, w)
      WHERE r."case" = p.flight AND measure = 'gainRight' HAVING count(gainRight) = 3
    expect: { atMost: 0.05 }
    unit: m/s
  - slug: turn-first-strafe-forward
    statement: >-
      The forward speeds after that strafe are as given, for turn-first and for the allocator at w = 3 and 12. The value is the largest miss.
    source: The description of turn-first
    tests: source
    sql: |
      SELECT max(abs(gainForward - value))
      FROM published_turn_first_reference p JOIN controllers_reference r USING (controller, w)
      WHERE r."case" = p.flight AND measure = 'gainForward' HAVING count(gainForward) = 3
    expect: { atMost: 0.05 }
    unit: m/s
  - slug: turn-first-damaged-strafe
    statement: >-
      The worst heading errors in that strafe without Th.CCW, its anticlockwise nose thruster, are as given, for turn-first and for the allocator at w = 3 and 12. The value is the largest miss.
    source: The description of turn-first
    tests: source
    sql: |
      SELECT max(abs(worstError - value))
      FROM published_turn_first_reference p JOIN controllers_reference r USING (controller, w)
      WHERE r."case" = p.flight AND measure = 'worstError' HAVING count(worstError) = 3
    expect: { atMost: 0.05 }
    unit: °
  - slug: turn-first-turn-time
    statement: >-
      The times of its 90° turn are as given, for turn-first and for the allocator at w = 3 and 12. The value is the largest miss.
    source: The description of turn-first
    tests: source
    sql: |
      SELECT max(abs(alignTime - value))
      FROM published_turn_first_reference p JOIN controllers_reference r USING (controller, w)
      WHERE r."case" = p.flight AND measure = 'alignTime' HAVING count(alignTime) = 3
    expect: { atMost: 0.005 }
    unit: s
  - slug: turn-first-turn-drift
    statement: >-
      Its speeds at the end of that turn are as given, for turn-first and for the allocator at w = 3 and 12. The value is the largest miss.
    source: The description of turn-first
    tests: source
    sql: |
      SELECT max(abs(speed - value))
      FROM published_turn_first_reference p JOIN controllers_reference r USING (controller, w)
      WHERE r."case" = p.flight AND measure = 'speed' HAVING count(speed) = 3
    expect: { atMost: 0.05 }
    unit: m/s
  - slug: turn-first-no-weight-refuses-the-strafe
    statement: >-
      No yaw weight from 0.5 to 1000 makes the allocator refuse the Longinus's strafe. The value is the lowest speed that it ends with.
    source: The description of turn-first
    tests: source
    sql: |
      SELECT min(speed) FROM controllers_weights WHERE "case" = 'strafe'
    expect: { above: 1 }
    unit: m/s
  - slug: turn-first-never-fails
    statement: >-
      All three controllers fly every stock ship, intact or with any one thruster lost. The value is how many flights fail.
    source: Our own requirement
    tests: implementation
    sql: |
      SELECT count(error), count(*) AS rows
      FROM (SELECT error FROM controllers_strafes UNION ALL SELECT error FROM controllers_turns)
    expect: { equals: 0 }
    unit: flights

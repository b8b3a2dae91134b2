checks:
  - slug: swivel-sideways
    statement: With each of three gimbals, a strafe gains the sideways speed that a separate implementation gives. The value is the largest gap.
    source: a separate implementation
    tests: source
    sql: |
      SELECT max(100 * abs(o.gainRight / p.sideways - 1)) FROM swivel_reference o JOIN published_swivel_reference p
        ON o."ship.gimbals[*].range" = p."range" AND o."ship.gimbals[*].rate" = p.rate
      WHERE o."case" = 'strafe' HAVING count(*) = 3
    expect: { atMost: 2 }
    unit: "%"
  - slug: swivel-forward
    statement: It gains the same forward speed too. The value is the largest gap.
    source: a separate implementation
    tests: source
    sql: |
      SELECT max(100 * abs(o.gainForward / p.forward - 1)) FROM swivel_reference o JOIN published_swivel_reference p
        ON o."ship.gimbals[*].range" = p."range" AND o."ship.gimbals[*].rate" = p.rate
      WHERE o."case" = 'strafe' HAVING count(*) = 3
    expect: { atMost: 2 }
    unit: "%"
    ours: { equals: 5.9, tolerance: 0.05 }
    differs: >-
      We fire thrusters one after another, as the game does. The swung mains turn the hull before the nose thruster fires
      and turns it back, so part of that thruster's push goes forward. Fired together, our throttles give their figures.
  - slug: swivel-damaged-heading
    statement: Without Th.CCW, its worst heading error is the same, to the digit given. The value is the largest gap.
    source: a separate implementation
    tests: source
    sql: |
      SELECT max(abs(o.worstError - p.error)) FROM swivel_reference o JOIN published_swivel_reference p
        ON o."ship.gimbals[*].range" = p."range" AND o."ship.gimbals[*].rate" = p.rate
      WHERE o."case" = 'damaged strafe' HAVING count(*) = 3
    expect: { atMost: 0.1 }
    unit: "°"
  - slug: swivel-turn-time
    statement: A 90° turn takes the same number of ticks. The value is the largest gap.
    source: a separate implementation
    tests: source
    sql: |
      SELECT max(abs(o.alignTime - p.turnTime)) FROM swivel_reference o JOIN published_swivel_reference p
        ON o."ship.gimbals[*].range" = p."range" AND o."ship.gimbals[*].rate" = p.rate
      WHERE o."case" = 'turn' HAVING count(*) = 3
    expect: { atMost: 0.001 }
    unit: "s"
  - slug: swivel-turn-speed
    statement: It ends at the same speed. The value is the largest gap.
    source: a separate implementation
    tests: source
    sql: |
      SELECT max(100 * abs(o.speed / p.turnSpeed - 1)) FROM swivel_reference o JOIN published_swivel_reference p
        ON o."ship.gimbals[*].range" = p."range" AND o."ship.gimbals[*].rate" = p.rate
      WHERE o."case" = 'turn' HAVING count(*) = 3
    expect: { atMost: 2 }
    unit: "%"
    ours: { equals: 3.37, tolerance: 0.03 }
    differs: In a fast turn the hull swings several degrees between one thruster and the next, where theirs all push from one heading.
  - slug: lag-speed
    statement: From rest, an acceleration a behind a lag τ gives a speed of a·(T − τ·(1 − e^(−T/τ))) at time T. The value is the largest miss.
    source: closed form
    tests: implementation
    sql: |
      SELECT max(abs(gainForward - (SELECT gainForward FROM actuator_lag WHERE thrusterLag = 0 AND seconds = 1)
        * (seconds - thrusterLag * (1 - exp(-seconds / thrusterLag))))), count(gainForward) AS rows
      FROM actuator_lag WHERE thrusterLag > 0
    expect: { atMost: 1e-9 }
    unit: "m/s"
  - slug: pulse-impulse
    statement: An on/off thruster's impulse stays within one shortest pulse, or one tick, of its command's. The value is the largest gap, in pulses.
    source: closed form
    tests: implementation
    sql: |
      SELECT max(abs(gainForward / (SELECT gainForward FROM actuator_lag WHERE thrusterLag = 0 AND seconds = 1) - moveY * seconds)
        / greatest(dt, "ship.mounts[Main].minPulse")), count(gainForward) AS rows
      FROM actuator_pulses
    expect: { atMost: 1 }
  - slug: momentum-turn-time
    statement: With momentum, a turn through θ stops within 1.25 times the least possible time, 2·√(θ/α). The value is the largest ratio.
    source: closed form
    tests: implementation
    sql: |
      SELECT max(coalesce(alignTime, 1e9) / sqrt(2 * abs(look) * (1 / clockwiseAccel + 1 / anticlockwiseAccel))), count(*) AS rows
      FROM momentum_turns JOIN momentum_capacity USING (ship)
    expect: { atLeast: 1, atMost: 1.25 }
  - slug: momentum-overshoot
    statement: Those turns overshoot by under 2°.
    source: closed form
    tests: implementation
    sql: |
      SELECT max(overshoot), count(overshoot) AS rows FROM momentum_turns
    expect: { below: 2 }
    unit: "°"

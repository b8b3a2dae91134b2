q1_reading:
  source: >-
    Our reading of Q1, which names neither inputs nor sizes. A difference from the mixer is covered only if it lies
    from `least` to `most`, in per cent of full scale.
  rows:
    # One main is half of the forward thrust and under a fifth of the yaw. The turn may be no slower than the mixer's.
    - { ship: longinus, input: "look +90°", measure: accelRight, least: -20, most: 0, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look +90°", measure: accelForward, least: 0, most: 50, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look +90°", measure: yawRate, least: 0, most: 20, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look -90°", measure: accelRight, least: 0, most: 20, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look -90°", measure: accelForward, least: 0, most: 50, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look -90°", measure: yawRate, least: -20, most: 0, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look +30°", measure: accelRight, least: -20, most: 0, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look +30°", measure: accelForward, least: 0, most: 50, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look +30°", measure: yawRate, least: 0, most: 20, class: accepted divergence, because: spends its mains in a turn }
    # We take "weak" as up to a third of full scale, with one main firing, and no more yaw than a main could cancel.
    - { ship: longinus, input: "move 1,0", measure: accelRight, least: 0, most: 33, class: accepted divergence, because: gains a weak strafe }
    - { ship: longinus, input: "move 1,0", measure: accelForward, least: 0, most: 50, class: accepted divergence, because: gains a weak strafe }
    - { ship: longinus, input: "move 1,0", measure: yawRate, least: 0, most: 20, class: accepted divergence, because: gains a weak strafe }
    - { ship: longinus, input: "move -1,0", measure: accelRight, least: -33, most: 0, class: accepted divergence, because: gains a weak strafe }
    - { ship: longinus, input: "move -1,0", measure: accelForward, least: 0, most: 50, class: accepted divergence, because: gains a weak strafe }
    - { ship: longinus, input: "move -1,0", measure: yawRate, least: -20, most: 0, class: accepted divergence, because: gains a weak strafe }
    # "About 9 % harder".
    - { ship: djinni, input: "move 1,0", measure: accelRight, least: 0, most: 10, class: accepted divergence, because: strafes harder }
    - { ship: djinni, input: "move -1,0", measure: accelRight, least: -10, most: 0, class: accepted divergence, because: strafes harder }
    # The ship must turn at half of its fastest rate or more, with no more push than any other turn brings.
    - { ship: longinus, input: "look 180°", measure: accelRight, least: 0, most: 100, class: intended fix, because: a look astern turns the ship }
    - { ship: longinus, input: "look 180°", measure: accelForward, least: 0, most: 50, class: intended fix, because: a look astern turns the ship }
    - { ship: longinus, input: "look 180°", measure: yawRate, least: 50, most: 100, class: intended fix, because: a look astern turns the ship }
    - { ship: djinni, input: "look 180°", measure: accelRight, least: -5, most: 5, class: intended fix, because: a look astern turns the ship }
    - { ship: djinni, input: "look 180°", measure: accelForward, least: -5, most: 5, class: intended fix, because: a look astern turns the ship }
    - { ship: djinni, input: "look 180°", measure: yawRate, least: 50, most: 100, class: intended fix, because: a look astern turns the ship }

q1_reading:
  source: Our reading of Q1, which names no cells. A row with no measure covers all three.
  rows:
    - { ship: longinus, input: "look +90°", measure: null, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look -90°", measure: null, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "look +30°", measure: null, class: accepted divergence, because: spends its mains in a turn }
    - { ship: longinus, input: "move 1,0", measure: null, class: accepted divergence, because: gains a weak strafe }
    - { ship: longinus, input: "move -1,0", measure: null, class: accepted divergence, because: gains a weak strafe }
    - { ship: djinni, input: "move 1,0", measure: accelRight, class: accepted divergence, because: strafes harder }
    - { ship: djinni, input: "move -1,0", measure: accelRight, class: accepted divergence, because: strafes harder }
    - { ship: longinus, input: "look 180°", measure: null, class: intended fix, because: a look astern turns the ship }
    - { ship: djinni, input: "look 180°", measure: null, class: intended fix, because: a look astern turns the ship }

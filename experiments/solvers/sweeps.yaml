solver_flights:
  doc: Three manoeuvres of two seconds, flown with each stock solver.
  probe: hold
  cases:
    - { case: turn, look: 90 }
    - { case: strafe, moveX: 1 }
    - { case: diagonal turn, moveX: 1, moveY: 1, look: -90 }
  grid:
    ship: longinus,djinni
    solver: "@stock"
    physics: ideal
    seconds: 2

solver_reference:
  doc: The active set against the published reference, 20,000 steps of projected gradient, on the first 100 demands.
  probe: solve
  cases:
    - { case: centre-main, ship: centre-main }
    - { case: Longinus, ship: longinus }
    - { case: crab, ship: crab }
    - { case: Longinus X, ship: longinus-x }
    - { case: Djinni, ship: djinni }
    - { case: doubled Djinni, ship: djinni, copies: 2 }
  grid: { reference: projected-gradient, demands: 100 }

solver_starts:
  doc: The active set from zero and from its last answer, on random demands and on smooth ones.
  probe: solve
  cases:
    - { case: Longinus, ship: longinus }
    - { case: Djinni, ship: djinni }
    - { case: doubled Djinni, ship: djinni, copies: 2 }
  grid: { stream: "random,smooth", start: "cold,warm" }

solver_study:
  doc: Every stock solver on 2000 random demands, for five stock ships and a Djinni with each thruster twice.
  probe: solve
  cases:
    - { case: centre-main, ship: centre-main }
    - { case: Longinus, ship: longinus }
    - { case: crab, ship: crab }
    - { case: Longinus X, ship: longinus-x }
    - { case: Djinni, ship: djinni }
    - { case: doubled Djinni, ship: djinni, copies: 2 }
  grid: { solver: "@stock" }

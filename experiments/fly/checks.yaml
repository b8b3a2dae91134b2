checks:
  - slug: djinni-moves-every-way
    statement: Fly the box while pointing north. The Djinni moves ahead, astern and to either side without turning.
    source: Q1
    scenario: djinni-shakedown
  - slug: djinni-turns-in-place
    statement: From rest, point 90° to either side, then astern. The Djinni comes round each time and stays where it is.
    source: Q1
    scenario: djinni-shakedown
  - slug: dead-side-long-way
    statement: From rest, point 90° to port. The ship turns to starboard, the long way round, and settles within a second.
    source: Q2
    scenario: dead-side-turn
  - slug: dead-side-short-way
    statement: From rest, point 20° to port. The ship takes the short way on its main engines, and lurches forward as it does.
    source: Q2
    scenario: dead-side-turn
  - slug: dead-side-repair
    statement: Repair Th.CCW, and point 90° to port. The ship now takes the short way. The mixer's ghost still can't turn.
    source: The allocator's invariant that a repaired thruster rejoins
    scenario: dead-side-turn
  - slug: no-stern-arrives
    statement: Reach the gate on the side and bow thrusters. The AI, which has only the same controls, gets there too.
    source: R2
    scenario: no-stern
  - slug: no-nose-steers
    statement: Fly the gates. The ship steers either way on its main engines alone, while the mixer's ghost flies straight on.
    source: Q2
    scenario: no-nose
  - slug: arcs-bear
    statement: >-
      Hold still. The bow, starboard and stern guns each fire on their own hull, and the port gun is silent. Turn 45°,
      and all fall silent.
    source: R3
    scenario: arcs
  - slug: arcs-turret-stays-put
    statement: Fly toward the turret. It tracks you, fires once you are in range, and never moves.
    source: R3
    scenario: arcs
  - slug: duel-enemy-faces-you
    statement: Circle the gunship. It turns to keep its fixed gun on you, and its hits wear the thrusters that face it.
    source: R3
    scenario: duel
  - slug: duel-split-aim
    statement: >-
      Fight once aiming separately, and once aiming with the nose. Aiming separately, you can keep the guided weapon
      locked while you fly another way, and that is worth the extra control.
    source: Q4
    scenario: duel
  - slug: starved-thrust-sags
    statement: >-
      Hold full forward. The store of energy empties within two seconds, and thrust drops to a steady lower level with no flicker.
      Coast, and the store fills and full thrust returns.
    source: The allocator's invariant that a re-powered thruster rejoins
    scenario: starved-reactor
  - slug: q6-feels-right
    statement: >-
      Fly the course at w = 1, 3 and 5. At 3 the nose stays where you point while you strafe, and the turns feel no worse
      than at 5.
    source: Q6
    scenario: yaw-weight

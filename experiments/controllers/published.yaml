turn_first_joins:
  source: "Aetheria's tests of its ThrustAllocator (GameCult/Aetheria, at 1fc98bd)"
  rows:
    - { ship: duel-longinus, thruster: left drive, turn: 0.7715 }
    - { ship: duel-longinus, thruster: right drive, turn: -0.6905 }

turn_first_reference:
  source: >-
    The written description of turn-first from which ours was made. It took these from an implementation of its own,
    whose code we do not have.
  rows:
    - { flight: strafe, controller: allocator, w: 3, measure: gainRight, value: 10.7 }
    - { flight: strafe, controller: allocator, w: 12, measure: gainRight, value: 9.5 }
    - { flight: strafe, controller: turn-first, w: 3, measure: gainRight, value: 0 }
    - { flight: strafe, controller: allocator, w: 3, measure: gainForward, value: 59.0 }
    - { flight: strafe, controller: allocator, w: 12, measure: gainForward, value: 59.3 }
    - { flight: strafe, controller: turn-first, w: 3, measure: gainForward, value: 0 }
    - { flight: strafe without Th.CCW, controller: allocator, w: 3, measure: worstError, value: 18.5 }
    - { flight: strafe without Th.CCW, controller: allocator, w: 12, measure: worstError, value: 0.1 }
    - { flight: strafe without Th.CCW, controller: turn-first, w: 3, measure: worstError, value: 0 }
    - { flight: turn, controller: allocator, w: 3, measure: alignTime, value: 0.3 }
    - { flight: turn, controller: allocator, w: 12, measure: alignTime, value: 0.26 }
    - { flight: turn, controller: turn-first, w: 3, measure: alignTime, value: 0.26 }
    - { flight: turn, controller: allocator, w: 3, measure: speed, value: 16.8 }
    - { flight: turn, controller: allocator, w: 12, measure: speed, value: 16.7 }
    - { flight: turn, controller: turn-first, w: 3, measure: speed, value: 11.5 }

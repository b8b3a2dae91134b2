controllers_strafes:
  doc: A full strafe each way for one second, for every stock ship, intact and with each single thruster lost.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: strafe to port, moveX: -1 }
  grid:
    ship: &fleet [longinus, duel-longinus, djinni, centre-main, crab, longinus-x]
    lost: none,@each
    controller: &three [mixer, allocator, turn-first]
    physics: ideal

controllers_turns:
  doc: Turns of 90°, alone and with a move, for every stock ship, intact and with each single thruster lost.
  probe: hold
  cases:
    - { case: turn, look: 90 }
    - { case: turn to port, look: -90 }
    - { case: turn with strafe, look: 90, moveX: 1 }
    - { case: turn at full forward, look: 90, moveY: 1 }
  grid: { ship: *fleet, lost: "none,@each", controller: *three, physics: ideal, until: aligned, seconds: 10 }

controllers_joins:
  doc: Each thruster's throttle as a direct turn grows from nothing to full, each way.
  probe: throttles
  grid: { ship: longinus, controller: *three, turn: "-1:1:201" }

controllers_races:
  doc: The planner flies to a point 300 m away in four directions, intact and with each single thruster lost.
  probe: reach
  grid: { ship: longinus, lost: "none,@each", controller: *three, bearing: [-135, -45, 45, 135], seconds: 20 }

controllers_weights:
  doc: The allocator's strafe and 90° turn, over the whole range of its yaw weight.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: turn, look: 90, until: aligned, seconds: 10 }
  grid: { ship: longinus, physics: ideal, w: [0.5, 0.7, 1, 1.5, 2, 3, 4, 5, 7, 10, 12, 15, 20, 30, 50, 100, 300, 1000] }

controllers_gap:
  doc: The Duel Longinus's throttles for a grid of 225 inputs, under turn-first and under the allocator at several weights.
  probe: throttles
  cases:
    - { case: turn-first, controller: turn-first }
    - { case: allocator, controller: allocator, w: [1, 3, 12, 1000] }
  grid: { ship: duel-longinus, moveX: "-1:1:5", moveY: "-1:1:5", turn: "-1:1:9" }

controllers_game_tests:
  doc: The inputs of the game's own tests of turn-first, on the ship that they use.
  probe: throttles
  cases:
    - { case: full forward, moveY: 1 }
    - { case: turn alone, turn: "-1:1:41" }
    - { case: near the clockwise join, turn: "0.77:0.773:31" }
    - { case: near the anticlockwise join, turn: "-0.692:-0.689:31" }
    - { case: full forward and full turn, moveY: 1, turn: [-1, 1] }
  grid: { ship: duel-longinus, controller: turn-first }

controllers_reference:
  doc: The Longinus's flights for which the description of turn-first gives figures.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: strafe without Th.CCW, moveX: 1, lost: Th.CCW }
    - { case: turn, look: 90, until: aligned, seconds: 10 }
  grid: { ship: longinus, physics: ideal, controller: [allocator, turn-first], w: [3, 12] }

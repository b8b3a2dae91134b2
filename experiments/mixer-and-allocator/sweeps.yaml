intact_flights:
  doc: Whole turns and strafes of the intact ships, under the mixer and the allocator.
  probe: hold
  cases:
    - { case: turn, look: 90, seconds: 5, until: aligned }
    - { case: turn at full forward, look: 90, moveY: 1, seconds: 5, until: aligned }
    - { case: strafe, moveX: 1 }
  grid: { ship: "longinus,djinni", controller: "mixer,allocator", physics: ideal }

one_tick:
  doc: One tick from rest for each input of the published table, under the mixer and the allocator.
  probe: response
  cases:
    - { case: "move 0,1", moveX: 0, moveY: 1 }
    - { case: "move 0,-1", moveX: 0, moveY: -1 }
    - { case: "move 1,0", moveX: 1, moveY: 0 }
    - { case: "move -1,0", moveX: -1, moveY: 0 }
    - { case: "look +90°", look: 90 }
    - { case: "look -90°", look: -90 }
    - { case: "look +30°", look: 30 }
    - { case: "look 180°", look: 180 }
    - { case: "move 0.707,0.707", moveX: 0.707, moveY: 0.707 }
  grid: { ship: "longinus,djinni", controller: "mixer,allocator" }

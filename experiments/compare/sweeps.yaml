compare_allocator:
  doc: The Longinus under the allocator, turning and strafing, intact and after each single loss.
  probe: hold
  cases:
    - { case: turn, look: 90 }
    - { case: strafe, moveX: 1 }
  grid: { controller: allocator, lost: "none,@each", seconds: 1.5 }

compare_mixer:
  doc: The Longinus under the mixer, turning and strafing, intact and after each single loss.
  probe: hold
  cases:
    - { case: turn, look: 90 }
    - { case: strafe, moveX: 1 }
  grid: { controller: mixer, lost: "none,@each", seconds: 1.5 }

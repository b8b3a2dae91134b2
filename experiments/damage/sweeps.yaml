damage_atlas:
  doc: What is left to each hull after every possible set of losses.
  probe: authority
  grid: { ship: "longinus,djinni", lost: "@all" }

damage_cases:
  doc: Each damaged case that was published, under both scales.
  probe: hold
  cases:
    - { case: long way, lost: Th.CCW, look: -90, seconds: 30, until: aligned }
    - { case: short way, lost: Th.CCW, look: -20, seconds: 30, until: aligned }
    - { case: live side, lost: Th.CCW, look: 90, seconds: 30, until: aligned }
    - { case: centre main, ship: centre-main, lost: Th.CCW, look: -90, seconds: 30, until: aligned }
    # Thrust worn by 100/2900 gives the accelerations of a hull 100 kg heavier.
    - case: centre main at 2900 kg
      ship: centre-main
      lost: Th.CCW
      wear: Main:0.0344828+Th.CW:0.0344828
      look: -90
      seconds: 30
      until: aligned
    - { case: no nose, lost: Th.CW+Th.CCW, look: 20, seconds: 30, until: aligned }
    - { case: no nose under way, lost: Th.CW+Th.CCW, look: 20, moveY: 1, seconds: 30, until: aligned }
    - { case: one main, lost: Th.L, moveY: 1, seconds: 1 }
    - { case: one main for 2 s, lost: Th.L, moveY: 1, seconds: 2 }
    - { case: mixer, controller: mixer, lost: Th.CCW, look: -90, seconds: 30 }
  grid: { physics: ideal, scale: "larger,directional" }

damage_repair:
  doc: A turn to port in which Th.CCW is lost and then repaired.
  probe: hold
  grid:
    controller: mixer,allocator
    events: lose:Th.CCW@0.1+repair:Th.CCW@0.5
    look: -60
    physics: ideal
    seconds: 10
    until: aligned

damage_stick:
  doc: One second of each stick position while it tries to hold its heading, on the Longinus without Th.CCW.
  probe: hold
  grid: { lost: Th.CCW, physics: ideal, controller: "mixer,allocator", moveX: "-1:1:5", moveY: "-1:1:5" }

damage_turns:
  doc: The Longinus without Th.CCW, turning to face each direction under the mixer and under both of the allocator's scales.
  probe: hold
  cases:
    - { case: mixer, controller: mixer }
    - { case: larger, scale: larger }
    - { case: directional, scale: directional }
  grid: { lost: Th.CCW, physics: ideal, seconds: 10, until: aligned, look: "-180:180:181" }

damage_turns_intact:
  doc: The intact Longinus, turning to face each direction under the allocator.
  probe: hold
  grid: { physics: ideal, seconds: 10, until: aligned, look: "-180:180:181" }

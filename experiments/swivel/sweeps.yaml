swivel_mounts:
  doc: The Longinus's mains fixed, on one gimbal and on one each, intact and with each single loss.
  probe: hold
  cases: &manoeuvres
    - { case: strafe, moveX: 1 }
    - { case: turn, look: -90, seconds: 5, until: aligned }
    - { case: burn, moveY: 1 }
  grid:
    ship: [longinus-gimbal, longinus-two-gimbals]
    lost: [none, "@each"]
    ship.gimbals[*].range: [0, 15]
    ship.gimbals[*].rate: 60
    physics: ideal

swivel_range:
  doc: What a wider swing buys.
  probe: hold
  cases: *manoeuvres
  grid:
    ship: longinus-gimbal
    lost: &damage [none, Th.CCW, Th.L]
    ship.gimbals[*].range: [0, 2.5, 5, 7.5, 10, 15, 20, 25, 30, 40, 50, 60]
    ship.gimbals[*].rate: 60
    physics: ideal

swivel_rate:
  doc: What a faster swing buys.
  probe: hold
  cases: *manoeuvres
  grid:
    ship: longinus-gimbal
    lost: *damage
    ship.gimbals[*].range: 15
    ship.gimbals[*].rate: [3, 5, 10, 20, 30, 60, 100, 200, 500, 1000]
    physics: ideal

swivel_jam:
  doc: The gimbal jammed across its range, with the controller told at once and never.
  probe: hold
  cases: *manoeuvres
  grid:
    ship: longinus-gimbal
    stuck: ["mains:-15", "mains:-10", "mains:-5", "mains:0", "mains:5", "mains:10", "mains:15"]
    detect: [0, 1000]
    ship.gimbals[*].range: 15
    ship.gimbals[*].rate: 60
    physics: ideal

swivel_reference:
  doc: The flights that a separate implementation also made. A rate of 1,000,000 °/s stands for a swing at once.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: damaged strafe, moveX: 1, lost: Th.CCW }
    - { case: turn, look: 90, seconds: 5, until: aligned }
  grid:
    ship: longinus-gimbal
    ship.gimbals[*].range: [0, 15, 30]
    ship.gimbals[*].rate: [60, 1000000]
    physics: ideal

actuator_lag:
  doc: A straight burn on one thruster, behind a lag.
  probe: hold
  grid: { ship: centre-main, controller: mixer, moveY: 1, thrusterLag: [0, 0.005, 0.1, 0.3, 2], seconds: [0.1, 1, 3], physics: ideal }

actuator_pulses:
  doc: A straight burn on one on/off thruster, at part throttle.
  probe: hold
  grid:
    ship: centre-main
    controller: mixer
    moveY: [0.03, 0.3, 0.5, 0.9, 1]
    ship.mounts[Main].minPulse: [0, 0.05, 0.2]
    seconds: [0.1, 0.5, 1, 3]
    physics: ideal

momentum_capacity:
  doc: The angular acceleration of the stock ships that have thrusters, if they had momentum.
  probe: authority
  grid: { ship: &turners [longinus, djinni, centre-main, crab, duel-longinus], rotation: momentum }

momentum_turns:
  doc: Their turns, from rest to rest.
  probe: hold
  grid: { ship: *turners, rotation: momentum, controller: [allocator, turn-first], look: [-135, -45, 45, 90, 180], seconds: 5 }

yaw_fleet:
  doc: A one-second strafe by each of five ships, intact and with each single loss, at each yaw weight.
  probe: hold
  grid:
    ship: &fleet [longinus, djinni, longinus-x, centre-main, crab]
    lost: &damage [none, "@each"]
    physics: [engine, ideal]
    dt: &ticks [1/25, 1/50, 1/60]
    moveX: 1
    w: "0.5,0.7,1,1.5,2,2.5,3,4,5,6,7,8,9,10,12,15,20,30,50,100"

yaw_costs:
  doc: Manoeuvres in which a high yaw weight might cost the fleet something, from option A upward.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: turn, look: 90, seconds: 15, until: aligned }
    # A flight lasts at least one tick, so this is the first tick alone.
    - { case: turn at full thrust, look: 90, moveY: 1, seconds: 0.001 }
    - { case: strafe on 1 MW, moveX: 1, supply: 1, pool: 0 }
    - { case: turn on 1 MW, look: 90, seconds: 15, until: aligned, supply: 1, pool: 0 }
  grid: { ship: *fleet, lost: *damage, dt: *ticks, w: &high "3,5,10,20,100" }

yaw_chatter:
  doc: How much the fleet's throttles move, from option A upward.
  probe: chatter
  cases:
    - { case: turn, look: 90, seconds: 2 }
    - { case: shaky aim, moveY: 1, shake: 0.5 }
  grid: { ship: *fleet, lost: *damage, dt: *ticks, solver: active-set, w: *high }

yaw_weight:
  doc: A one-second strafe and a 90° turn, at each yaw weight.
  probe: hold
  cases: &manoeuvres
    - { case: strafe, moveX: 1 }
    - { case: turn, look: 90, seconds: 5, until: aligned }
  grid: { ship: "longinus,djinni", physics: ideal, w: &fine "0.5:8:76,9,10,12,15,20,30,50,100" }

yaw_mixer:
  doc: The same strafe and turn under the mixer, which has no yaw weight.
  probe: hold
  cases: *manoeuvres
  grid: { ship: "longinus,djinni", physics: ideal, controller: mixer }

yaw_tick_rate:
  doc: The strafe's heading error at each yaw weight, at four tick rates.
  probe: hold
  grid: { ship: longinus, physics: ideal, moveX: 1, dt: "0.04,0.02,0.01,0.005", w: *fine }

yaw_physics:
  doc: The fleet's strafe under physics that the proposal did not have, one change at a time.
  probe: hold
  cases:
    - { case: "the proposal's physics" }
    - { case: 20 Hz, dt: 1/20 }
    - { case: 15 Hz, dt: 1/15 }
    - { case: 0.1 s of lag on the mains, mainLag: 0.1 }
    - { case: 0.3 s of lag on the mains, mainLag: 0.3 }
    - { case: 0.1 s of lag on every thruster, thrusterLag: 0.1 }
    - { case: angular momentum, rotation: momentum }
    - { case: momentum with 0.1 s of lag, rotation: momentum, thrusterLag: 0.1 }
  grid: { ship: *fleet, lost: *damage, moveX: 1, w: "1,3,5,10,20,50,100" }

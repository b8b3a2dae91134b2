power_grant:
  doc: Two seconds of turning 90° at full forward with 1.5 MW of shields, under each way to share power.
  probe: hold
  cases:
    - { case: in proportion, grant: proportional }
    - { case: thrust first, grant: priority, first: thrust }
    - { case: shields first, grant: priority, first: shields }
  grid: { look: 90, moveY: 1, seconds: 2, shields: 1.5, supply: "0:8:33", pool: 0 }

power_pool:
  doc: The same strafe and turn on a short supply, at each pool size.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: turn, look: 90, seconds: 30, until: aligned }
  grid: { controller: "mixer,allocator", supply: 1, pool: "0:6:31" }

power_pool_trips:
  doc: The same trip on a short supply, at each pool size.
  probe: reach
  grid: { pilot: point, bearing: -90, controller: "mixer,allocator", supply: 1, pool: "0:6:31" }

power_supply:
  doc: A one-second strafe and a 90° turn, at each reactor supply.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: turn, look: 90, seconds: 30, until: aligned }
  grid: { controller: "mixer,allocator", supply: "0.25:8:32", pool: 0 }

power_supply_trips:
  doc: A simple AI pilot flies to a point 300 m to port, at each reactor supply.
  probe: reach
  grid: { pilot: point, bearing: -90, controller: "mixer,allocator", supply: "0.25:8:32", pool: 0 }

power_waste:
  doc: The energy that each controller spends on four manoeuvres, with ample power.
  probe: hold
  cases:
    - { case: forward, moveY: 1 }
    - { case: strafe, moveX: 1 }
    - { case: diagonal, moveX: 0.707, moveY: 0.707 }
    - { case: turn, look: 90, seconds: 30, until: aligned }
  grid: { ship: "longinus,djinni", controller: "mixer,allocator" }

power_weight:
  doc: The strafe and the turn at each yaw weight, with ample power (-1) and in four brownouts.
  probe: hold
  cases:
    - { case: strafe, moveX: 1, controller: allocator, w: "0.5:8:76,10,15,20,30,50,100" }
    - { case: turn, look: 90, seconds: 30, until: aligned, controller: allocator, w: "0.5:8:76,10,15,20,30,50,100" }
    - { case: mixer, look: 90, seconds: 30, until: aligned, controller: mixer }
  grid: { supply: "-1,4,2,1,0.5", pool: 0 }

power_yours:
  doc: The same strafe and turn with one reactor.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: turn, look: 90, seconds: 30, until: aligned }
  grid: { controller: "mixer,allocator", supply: 1, pool: 0 }

power_ample:
  doc: The strafe and the turn with more power than any ship can use.
  probe: hold
  cases:
    - { case: strafe, moveX: 1 }
    - { case: turn, look: 90, seconds: 30, until: aligned }
  grid: { controller: "mixer,allocator", supply: 1000000000 }

power_ample_trips:
  doc: The trip with more power than any ship can use.
  probe: reach
  grid: { pilot: point, bearing: -90, controller: "mixer,allocator", supply: 1000000000 }

route_cancel:
  doc: The route cancelled at every third second.
  probe: route
  grid: { gain: "0.05,0.1", cancelAt: "0:219:74" }

route_gains:
  doc: The route in still air, at each gain.
  probe: route
  grid: { gain: "0.04:0.4:73" }

route_runs:
  doc: The three published runs, flown on our model of the helicopter.
  probe: route
  cases:
    - { case: short, gain: 0.05, deadline: 90 }
    - { case: baseline, gain: 0.05, deadline: 160 }
    - { case: candidate, gain: 0.1, deadline: 160 }

route_sites:
  doc: Sites on either side of each rule that a route must meet.
  probe: route
  cases:
    - { case: A leg of 20.05 m, length: 20.05 }
    - { case: A leg of 20.1 m, length: 20.1 }
    - { case: A mound of 0.3 m, moundHeight: 0.3 }
    - { case: A mound of 0.4 m, moundHeight: 0.4 }
    - { case: A mast 41 m off, mastOffset: 41 }
    - { case: A mast 40 m off, mastOffset: 40 }
    - { case: A wire 61 m up, wireHeight: 61 }
    - { case: A wire 59 m up, wireHeight: 59 }
    - { case: Claimed after 2 s, claimDelay: 2 }
    - { case: Claimed after 2.1 s, claimDelay: 2.1 }

route_winds:
  doc: The route at each gain, over winds and seeds.
  probe: route
  grid: { gain: "0.04,0.05,0.06,0.07,0.08,0.1,0.14,0.2,0.3,0.4", wind: "2,5,10", seed: "1:40:40", dt: 0.25 }

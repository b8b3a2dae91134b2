craft_atmosphere:
  doc: Each planet's air, every kilometre.
  probe: atmosphere
  grid: { planet: "earth,moon,mars,venus", altitude: "0:150000:151" }

craft_audit:
  doc: Random craft on random inputs, with the invariants checked on every step.
  probe: craft-audit
  grid: { seed: "1:60:60", seconds: 20 }

craft_closed_forms:
  doc: Two flights whose results have closed forms.
  probe: craft
  cases:
    - { case: terminal, planet: venus, height: 500 }
    - { case: gyro, planet: moon, height: 5000, startSpeed: 50, em: 1, magneticField: 2, seconds: 5 }
  grid: { drive: 0 }

craft_curtailment:
  doc: How long a hover lasts, by supply and pool size.
  probe: hover
  grid: { supply: "0:2000:21", pool: "10000,30000,60000", seconds: 240, dt: 0.25 }

craft_entry:
  doc: Entry from low orbit at each angle, with and without plasma.
  probe: reentry
  grid: { entryAngle: "1:16:16", plasma: "0,1", supply: 1000 }

craft_lock:
  doc: A hover with ample power, whose oscillator is knocked off frequency for five seconds.
  probe: hover
  grid: { detuning: "0:2.5:26", supply: 4000, height: 1000, seconds: 50 }

craft_orbit:
  doc: One circular orbit, with the step halved again and again.
  probe: orbit
  grid: { dt: "160,80,40,20,10,5" }

craft_policy:
  doc: A hover with the plasma also asking for power, and no pool to draw on.
  probe: hover
  grid: { supply: "1600:3000:29", policy: "proportional,priority", plasma: 1, pool: 0, seconds: 60, dt: 0.25 }

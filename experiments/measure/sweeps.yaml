fighter_recovery:
  doc: What `measure` reads from 20 Hz logs of a 13 Hz game, with jitter and buffeting, over fifty seeds.
  probe: logged-flight
  cases:
    - { case: pitch, axis: pitch-up, rt: 1 }
    - { case: roll, axis: roll, rt: 1 }
  grid: { seed: "1:50:50" }

route:
  # Named as the route probe's columns. The short run's report gave only how far it got.
  source: The helicopter mod's route reports, one run for each setting
  rows:
    - { case: short, gain: 0.05, deadline: 90, outcome: failed, progress: 12.08, remaining: 8.14 }
    - case: baseline
      gain: 0.05
      deadline: 160
      outcome: complete
      distance: 20.2214
      translateTime: 155.365
      cruiseSpeed: 0.131
      routeTime: 170.542
      descentTime: 12.150
      landingTime: 15.177
      holdError: 0.546
      finalError: 0.130
      peakDemand: 0.0192
    - case: candidate
      gain: 0.1
      deadline: 160
      outcome: complete
      distance: 20.2311
      translateTime: 69.293
      cruiseSpeed: 0.322
      routeTime: 84.984
      descentTime: 11.640
      landingTime: 15.691
      holdError: 0.398
      finalError: 0.099

route_remarks:
  # What the reports say beside their figures. The speeds are in m/s, in the run at gain 0.05.
  source: The helicopter mod's route reports, one run for each setting
  rows:
    - { slowestReported: 0.15, fastestReported: 0.18, filesChanged: 9 }

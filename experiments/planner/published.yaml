planner_baseline:
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
  rows:
    - { lost: none, arriveTime: 4.34 }
    - { lost: Stern 2, arriveTime: 4.98 }
    - { lost: Port Aft, arriveTime: 4.40 }
    - { lost: Stern 1+Stern 2+Stern 3, arriveTime: null }

planner_miss:
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22: metres, over a one-second prediction"
  rows:
    - { substeps: 10, least: 3, most: 10 }

power_limits:
  # The proposal's limit on how far the nose may stray in a one-second strafe, in degrees.
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
  rows:
    - { maxError: 2 }

yaw_weight:
  source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
  rows:
    - { option: null, w: 0.5, strafeGain: 0.1, headingError: 179, turnTime: 1.62, mainPeak: 0.14 }
    - { option: B, w: 1, strafeGain: 46.4, headingError: 59, turnTime: 0.60, mainPeak: 0.37 }
    - { option: null, w: 2, strafeGain: 13.7, headingError: 3.8, turnTime: 0.36, mainPeak: 0.63 }
    - { option: A, w: 3, strafeGain: 10.7, headingError: 1.1, turnTime: 0.30, mainPeak: 0.73 }
    - { option: C, w: 5, strafeGain: 9.9, headingError: 0.4, turnTime: 0.28, mainPeak: 0.79 }

name: Duel
brief: >-
  Your Longinus has a fixed gun and a guided weapon, the seeker, which locks on to a target near where you aim. A
  hostile Djinni with a fixed gun comes at you from ahead. Hold Shift to aim without turning.
seed: 7
player: { preset: longinus-raider }
entities:
  - { name: Gunship, preset: djinni-gunship, position: [120, 520], direction: south, stance: hostile, piloted: true }

swivel_reference:
  source: A separate implementation of the same model, which applies a tick's thrusters together. w = 3, 50 Hz, no drag.
  rows:
    - { range: 0, rate: 60, sideways: 10.7, forward: 58.8, error: 18.5, turnTime: 0.3, turnSpeed: 16.9 }
    - { range: 15, rate: 1000000, sideways: 58.8, forward: 82.5, error: 1.1, turnTime: 0.2, turnSpeed: 12.4 }
    - { range: 30, rate: 60, sideways: 77.9, forward: 72.1, error: 1.9, turnTime: 0.2, turnSpeed: 15.0 }

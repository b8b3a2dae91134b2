hexarotor_margins:
  source: 'Du, Quan, Yang and Cai, "Controllability Analysis for Multirotor Helicopter Rotor Degradation and Failure" (2015)'
  rows:
    - { rotorsLost: 0, margin: 1.4861 }
    - { rotorsLost: 1, margin: 0 }

px4_demands:
  doc: Demands spread over lift, the size and direction of roll and pitch, and yaw, in each airmode.
  probe: saturation
  grid:
    vehicle: hexarotor
    airmode: "0,1,2"
    throttle: "0.1,0.3,0.5,0.7,0.9"
    tilt: "0.1,0.3,0.5,0.7"
    bearing: "0,52,104,156,208,260,312"
    yaw: "-0.3,0,0.3"

px4_map:
  doc: Lift against roll and pitch, at one direction and one yaw demand, in each airmode.
  probe: saturation
  grid: { vehicle: hexarotor, airmode: "0,1,2", throttle: "0:1:21", tilt: "0:1:21", bearing: 30, yaw: 0.1 }

px4_quad:
  doc: A quadrotor, whose four rotors leave an allocator no choice until one saturates.
  probe: saturation
  grid: { vehicle: x500, airmode: 2, throttle: "0.1:0.9:5", tilt: "0.1:0.7:4", bearing: "0,52,104", yaw: "0,0.3" }

px4_failures:
  doc: A flight through each rotor's failure, under the exact allocator and under PX4 in each mode.
  probe: station
  grid: { vehicle: hexarotor, fail: "none,@each", detect: 0.2, yawWeight: 0.03 }
  cases:
    - { case: exact, allocator: exact }
    - { case: told, allocator: px4, failureMode: 1, airmode: [0, 1, 2] }
    - { case: untold, allocator: px4, failureMode: 0, airmode: [0, 1, 2] }

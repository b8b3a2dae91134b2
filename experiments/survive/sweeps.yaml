survive_margins:
  doc: The margin at the trim, intact and after each single and double failure, with and without the heading.
  probe: margin
  grid: { vehicle: hexarotor, lost: "none,@each,@pairs", ignore: "none,mz" }

survive_flights:
  doc: A flight through each single and double failure.
  probe: station
  grid: { vehicle: hexarotor, fail: "none,@each,@pairs", detect: 0.2, yawWeight: 0.1 }

survive_map:
  doc: One failure, at each detection delay and yaw weight.
  probe: station
  grid: { vehicle: hexarotor, fail: r1, detect: "0,0.1,0.2,0.5,1", yawWeight: "0.01,0.03,0.1,0.3,1,3,10" }

survive_ships:
  doc: A one-second sideways move by two ships, intact and with each single loss, at each yaw weight.
  probe: hold
  grid: { ship: "longinus,djinni", lost: "none,@each", moveX: 1, w: "0.01,0.03,0.1,0.3,1,3,10" }

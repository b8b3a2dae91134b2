checks:
  - slug: harv-pseudo-inverse
    statement: The pseudo-inverse reaches the published share of the HARV's attainable volume. The value is ours less theirs.
    source: Bordignon 1996
    tests: source
    sql: SELECT ours.pseudoInverse - theirs.pseudoInverse FROM vehicle_sets ours JOIN published_vehicles theirs USING (vehicle) WHERE lost = 'none'
    expect: { equals: 0, tolerance: 0.05 }
    unit: "%"
  - slug: harv-volume
    statement: The HARV's attainable volume is 0.090129.
    source: Qhull
    tests: implementation
    sql: SELECT volume FROM vehicle_sets WHERE vehicle = 'harv' AND lost = 'none'
    expect: { equals: 0.090129, tolerance: 0.0000005 }
  - slug: atmos-volume
    statement: ATMOS's attainable volume is 21.074.
    source: Qhull
    tests: implementation
    sql: SELECT volume FROM vehicle_sets WHERE vehicle = 'atmos' AND lost = 'none'
    expect: { equals: 21.074, tolerance: 0.0005 }
  - slug: admire-volume
    statement: ADMIRE's attainable volume is 33.230.
    source: Qhull
    tests: implementation
    sql: SELECT volume FROM vehicle_sets WHERE vehicle = 'admire' AND lost = 'none'
    expect: { equals: 33.23, tolerance: 0.0005 }
  - slug: hexarotor-stays-quiet
    statement: Without rotors 0 and 1, the demand (0.01, 0.024, 0, −0.001) leaves every rotor of the hexarotor under 0.01.
    source: PX4
    tests: source
    sql: SELECT peak FROM vehicle_hexa WHERE solver = 'active-set'
    expect: { below: 0.01 }
  - slug: stern-drive-sway
    statement: A boat whose stern drive swings ±35° cannot sway without surging or yawing, tunnel thruster or not.
    source: closed form
    tests: implementation
    sql: SELECT mostAlone FROM vehicle_stern_drive WHERE "vehicle.gimbals.helm.range" = 35
    expect: { equals: 0 }
    unit: N
  - slug: stern-drive-sway-unlimited
    statement: With that limit ignored, it would be credited with twice its tunnel thruster's 400 N.
    source: closed form
    tests: implementation
    sql: SELECT mostAlone FROM vehicle_stern_drive WHERE "vehicle.gimbals.helm.range" = 180
    expect: { equals: 800, tolerance: 0.5 }
    unit: N
  - slug: twin-pod-sway
    statement: Two 5,000 N pods that may not thrust within 30° of the beam give a sway of 10,000·cos 30°.
    source: closed form
    tests: implementation
    sql: SELECT mostAlone FROM vehicle_twin_pod
    expect: { equals: 8660, tolerance: 0.5 }
    unit: N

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

# `wrenchbench checks --run` computes these verdicts, and so does the page.
checks:
  - slug: "__NAME__-overshoot"
    statement: The overshoot is that of a continuous second-order system, but for what the tick's length costs.
    source: The closed form, exp(−πζ / √(1 − ζ²))
    tests: implementation
    sql: |
      SELECT max(abs(overshoot - 100 * exp(-pi() * damping / sqrt(1 - damping ^ 2))))
      FROM "__TABLE__" WHERE damping < 1
    expect: { atMost: 1 }
    unit: points

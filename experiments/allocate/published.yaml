vehicles:
  source: "Bordignon's thesis (1996), Example 5-2, as cited in the demonstration vview_demo.m of Härkegård's QCAT 1.2.1"
  rows:
    - { vehicle: harv, pseudoInverse: 13.7 }

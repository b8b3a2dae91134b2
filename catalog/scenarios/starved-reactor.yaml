name: Starved reactor
brief: >-
  A Longinus whose reactor gives less than its main engines draw. A long burn empties its store of energy, and then you
  have only what the reactor gives. Coast to fill it again.
player:
  preset: longinus
  reactor: Starved Reactor
course:
  radius: 40
  gates: [[0, 300], [260, 420], [300, 120], [0, 0]]

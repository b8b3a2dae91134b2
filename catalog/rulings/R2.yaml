title: Players and computer pilots have the same inputs
state: ruled
says: >-
  A player and a computer pilot fly through the same two inputs: which way to thrust (move) and which way to face
  (look). The same inputs give the same throttles, whoever gives them.
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: planner

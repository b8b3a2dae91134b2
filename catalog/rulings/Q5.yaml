title: How hard to ask for a turn
state: dissolved
says: >-
  Should a ship ask for less than its fastest turn, to leave some thrust for moving? The question went away: the ship can
  ask for the full turn, because the allocator already weighs turning against moving.
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: yaw-weight

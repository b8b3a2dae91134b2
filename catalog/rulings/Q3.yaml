title: Test ships match the game
state: ruled
says: The ships in tests are built from the game's own data, in which the Longinus has two main drives.
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: mixer-and-allocator

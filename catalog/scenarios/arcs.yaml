name: Arcs
brief: >-
  A Djinni with a gun at the bow, one on each side and one at the stern. Three unarmed hulls lie ahead, to starboard and
  astern. A turret waits ahead and to port, just out of range.
player:
  preset: djinni-four-guns
entities:
  - { name: Bow target, preset: target-hulk, position: [0, 120], direction: east, stance: hostile }
  - { name: Beam target, preset: target-hulk, position: [120, 0], stance: hostile }
  - { name: Stern target, preset: target-hulk, position: [0, -120], direction: west, stance: hostile }
  - { name: Turret, preset: sentry, position: [-230, 230], stance: hostile }

combat_aim:
  doc: Duels between two identical ships, in which both have split aim, both have shared aim, or each has one kind.
  probe: duel
  cases:
    - { case: longinus-raider split, preset: longinus-raider, rival: longinus-raider, aim: split, rivalAim: [split, shared] }
    - { case: longinus-raider shared, preset: longinus-raider, rival: longinus-raider, aim: shared, rivalAim: shared }
    - { case: djinni-escort split, preset: djinni-escort, rival: djinni-escort, aim: split, rivalAim: [split, shared] }
    - { case: djinni-escort shared, preset: djinni-escort, rival: djinni-escort, aim: shared, rivalAim: shared }
    - { case: djinni-frigate split, preset: djinni-frigate, rival: djinni-frigate, aim: split, rivalAim: [split, shared] }
    - { case: djinni-frigate shared, preset: djinni-frigate, rival: djinni-frigate, aim: shared, rivalAim: shared }
  grid: { seed: "1:24:24", seconds: 40 }

combat_conduct:
  doc: Pairs of duels that start alike and differ in one thing, for the three behaviours that the source expects.
  probe: duel
  cases:
    - { case: gun, preset: djinni-gunship }
    - { case: gun unweighted, preset: djinni-gunship, damageWeight: 0 }
    - { case: turrets, preset: djinni-escort }
    - { case: gun circled, preset: djinni-gunship, rivalPilot: circle }
    - { case: turrets circled, preset: djinni-escort, rivalPilot: circle }
    - { case: turns to starboard, preset: longinus-gunship, lost: Th.CCW }
    - { case: turns to port, preset: longinus-gunship, lost: Th.CW }
  grid: { rival: longinus-gunship, seed: "1:24:24", seconds: 40 }

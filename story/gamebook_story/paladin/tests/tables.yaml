# Every row of the encounter and treasure tables.

- name: Challengers at rebellion 1
  at: lazar_house
  set: {rebellion: 1}
  give: [sword, mail, heater]
  steps:
    - {roll: challenger(), dice: [1], result: boy_knight}
    - {roll: challenger(), dice: [2], result: boy_knight}
    - {roll: challenger(), dice: [3], result: old_knight}
    - {roll: challenger(), dice: [4], result: debtor_knight}
    - {roll: challenger(), dice: [5], result: hedge_knight}
    - {roll: challenger(), dice: [6], result: brother_knight}

- name: Challengers at rebellion 6
  at: lazar_house
  set: {rebellion: 6}
  give: [sword, mail, heater]
  steps:
    - {roll: challenger(), dice: [1], result: brother_knight}
    - {roll: challenger(), dice: [2], result: merry_knight}
    - {roll: challenger(), dice: [3], result: hired_knight}
    - {roll: challenger(), dice: [4], result: sworn_knight}
    - {roll: challenger(), dice: [5], result: sworn_knight}
    - {roll: challenger(), dice: [6], result: sworn_knight}

- name: Minions by day at rebellion 1
  at: lazar_house
  set: {rebellion: 1}
  give: [sword, mail, heater]
  steps:
    - {roll: day_minions(), dice: [1], result: footpads}
    - {roll: day_minions(), dice: [2], result: footpads}
    - {roll: day_minions(), dice: [3], result: dogs}
    - {roll: day_minions(), dice: [4], result: levies}
    - {roll: day_minions(), dice: [5], result: levies}
    - {roll: day_minions(), dice: [6], result: deserters}

- name: Minions by day at rebellion 6
  at: lazar_house
  set: {rebellion: 6}
  give: [sword, mail, heater]
  steps:
    - {roll: day_minions(), dice: [1], result: deserters}
    - {roll: day_minions(), dice: [2], result: deserters}
    - {roll: day_minions(), dice: [3], result: outriders}
    - {roll: day_minions(), dice: [4], result: outriders}
    - {roll: day_minions(), dice: [5], result: outriders}
    - {roll: day_minions(), dice: [6], result: outriders}

- name: Minions by night
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: night_minions(), dice: [1], result: footpads}
    - {roll: night_minions(), dice: [2], result: footpads}
    - {roll: night_minions(), dice: [3], result: wolves}
    - {roll: night_minions(), dice: [4], result: wolves}
    - {roll: night_minions(), dice: [5], result: burners}
    - {roll: night_minions(), dice: [6], result: drowned}

- name: Monsters
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: road_monsters(), dice: [1], result: boar}
    - {roll: road_monsters(), dice: [2], result: boar}
    - {roll: road_monsters(), dice: [3], result: bear}
    - {roll: road_monsters(), dice: [4], result: destrier}
    - {roll: road_monsters(), dice: [5], result: black_dog}
    - {roll: road_monsters(), dice: [6], result: ogre}

- name: Lairs
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: lair_find(), dice: [1], result: nothing}
    - {roll: lair_find(), dice: [2], result: nothing}
    - {roll: lair_find(), dice: [3], result: salve}
    - {roll: lair_find(), dice: [4], result: spoon}
    - {roll: lair_find(), dice: [5], result: brooch}
    - {roll: lair_find(), dice: [6], result: chalice}

- name: Treasure
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: treasure_roll(-1), dice: [1], result: 0}
    - {roll: treasure_roll(0), dice: [1, 5], result: 5}
    - {roll: treasure_roll(0), dice: [2, 5], result: 5}
    - {roll: treasure_roll(0), dice: [3, 3, 4], result: 7}
    - {roll: treasure_roll(0), dice: [4, 3, 4], result: 7}
    - {roll: treasure_roll(0), dice: [5, 3, 4], result: 17}
    - {roll: treasure_roll(0), dice: [6, 3, 4], result: 17}
    - {roll: treasure_roll(1), dice: [6, 1, 2, 3], result: 26}

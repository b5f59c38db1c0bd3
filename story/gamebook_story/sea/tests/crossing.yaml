# A fight runs by itself, so a script that looks between two combats throws them with `combat`.
# Every row of the sea table. With no character made: Arms 3, Magic 2, Craft 3, Vitae 4 and 3 Gold.

- name: 2, a whirlpool sinks a ship
  at: sea
  give: [sea_ship]
  steps:
    - {choose: Sail to the City, dice: [1, 1, 3, 4]}
  expect: {page: sunken_city, turn: 2, pack: {sea_ship: 0}, stats: {wounds: 0}}

- name: 2, a whirlpool spares a ring
  at: sea
  give: [sea_ring]
  steps:
    - {choose: Sail to the City, dice: [1, 1, 3, 4]}
  expect: {page: sunken_city, turn: 2, pack: {sea_ring: 1}}

- name: 12, a storm sinks a ship
  at: sea
  give: [sea_ship]
  steps:
    - {choose: Sail to the City, dice: [6, 6, 3, 4]}
  expect: {page: sunken_city, turn: 2, pack: {sea_ship: 0}, stats: {wounds: 0}}

- name: 12, a storm spares a ring
  at: sea
  give: [sea_ring]
  steps:
    - {choose: Sail to the City, dice: [6, 6, 3, 4]}
  expect: {page: sunken_city, turn: 2, pack: {sea_ring: 1}}

- name: 3, a die equal to Craft gains the vacationer
  at: sea
  give: [sea_ticket]
  set: {craft: 4}
  steps:
    - {choose: Sail to the City, dice: [1, 2, 4]}
  expect: {page: city, turn: 2, pack: {vacationer: 1}}

- name: 3, a die above Craft does not
  at: sea
  give: [sea_ticket]
  set: {craft: 4}
  steps:
    - {choose: Sail to the City, dice: [1, 2, 5]}
  expect: {page: city, turn: 2, pack: {vacationer: 0}}

- name: 3, Craft 6 cannot fail
  at: sea
  give: [sea_ticket]
  set: {craft: 6}
  steps:
    - {choose: Sail to the City, dice: [1, 2, 6]}
  expect: {page: city, turn: 2, pack: {vacationer: 1}}

- name: 3, there is never a second vacationer
  at: sea
  give: [sea_ticket, vacationer]
  set: {craft: 6}
  steps:
    - {choose: Sail to the City, dice: [1, 2]}
  expect: {page: city, turn: 2, pack: {vacationer: 1}}

- name: 11, a die equal to Craft gains the tourist
  at: sea
  give: [sea_ticket]
  set: {craft: 4}
  steps:
    - {choose: Sail to the City, dice: [5, 6, 4]}
  expect: {page: city, turn: 2, pack: {tourist: 1}}

- name: 11, a die above Craft does not
  at: sea
  give: [sea_ticket]
  set: {craft: 4}
  steps:
    - {choose: Sail to the City, dice: [5, 6, 5]}
  expect: {page: city, turn: 2, pack: {tourist: 0}}

- name: 11, Craft 6 cannot fail
  at: sea
  give: [sea_ticket]
  set: {craft: 6}
  steps:
    - {choose: Sail to the City, dice: [5, 6, 6]}
  expect: {page: city, turn: 2, pack: {tourist: 1}}

- name: 11, there is never a second tourist
  at: sea
  give: [sea_ticket, tourist]
  set: {craft: 6}
  steps:
    - {choose: Sail to the City, dice: [5, 6]}
  expect: {page: city, turn: 2, pack: {tourist: 1}}

- name: 4, Splash costs 1 Gold
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [1, 3]}
    - Learn Splash
  expect: {page: city, turn: 2, pack: {splash: 1}, stats: {gold: 2}}

- name: 4, Splash can be declined
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [2, 2]}
    - Decline
  expect: {page: city, turn: 2, pack: {splash: 0}, stats: {gold: 3}}

- name: 4, Splash needs the Gold
  at: sea
  give: [sea_ticket]
  set: {gold: 0}
  steps:
    - choose: Sail to the City
      dice: [3, 1]
      expect: {choices: [Decline politely]}
    - Decline
  expect: {page: city, turn: 2, pack: {splash: 0}}

- name: 4, an elf learns Splash free
  at: sea
  give: [sea_ticket]
  set: {people: elf}
  steps:
    - {choose: Sail to the City, dice: [1, 3]}
  expect: {page: city, turn: 2, pack: {splash: 1}, stats: {gold: 3}}

- name: 4, even a penniless elf
  at: sea
  give: [sea_ticket]
  set: {people: elf, gold: 0}
  steps:
    - {choose: Sail to the City, dice: [1, 3]}
  expect: {page: city, turn: 2, pack: {splash: 1}}

- name: 4, Splash is not taught twice
  at: sea
  give: [sea_ticket, splash]
  steps:
    - {choose: Sail to the City, dice: [1, 3]}
  expect: {page: city, turn: 2, pack: {splash: 1}, stats: {gold: 3}}

- name: The attributes of the sea lion
  at: sea
  give: [sea_ticket]
  steps:
    - {roll: sea_lion.arms, result: 4}
    - {roll: sea_lion.magic, result: 2}
    - {roll: sea_lion.craft, result: 1}
    - {roll: sea_lion.vitae, result: 3}

- name: 5, a die above Arms is a Wound before the first combat
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [2, 3, 4]}
  expect: {holds: [opponent is sea_lion, opponent.mode == melee], stats: {wounds: 1}}

- name: 5, a die equal to Arms is not
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [1, 4, 3]}
  expect: {holds: opponent is sea_lion, stats: {wounds: 0}}

- name: 5, the sea lion pounces only once, and falls to three Wounds
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [2, 3, 1]}
    - run: ~ combat(opponent)
      dice: [4, 3]
      expect: {holds: [opponent.wounds == 0, wounds == 0]}
    - {run: ~ combat(opponent), dice: [5, 3]}
    - run: ~ combat(opponent)
      dice: [5, 3]
      expect: {holds: opponent.wounds == 2}
    - {choose: Fight it out, dice: [5, 3]}
  expect: {page: city, turn: 2, stats: {wounds: 0, experience: 3}}

- name: 5, there is no pounce in magical combat
  at: sea
  give: [sea_ticket]
  set: {arms: 0}
  steps:
    - run: "~ fight(new sea_lion, magical)"
    - {run: ~ combat(opponent), dice: [3, 2]}
  expect: {holds: opponent.wounds == 1, stats: {wounds: 0}}

- name: 5, breaking off still reaches the destination
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [2, 3, 1]}
    - {choose: Trade one blow, dice: [1, 6]}
  expect: {page: city, turn: 2, stats: {wounds: 1, experience: 0}}

- name: The attributes of the winged seahorse
  at: sea
  give: [sea_ticket]
  steps:
    - {roll: winged_seahorse.arms, result: 2}
    - {roll: winged_seahorse.magic, result: 2}
    - {roll: winged_seahorse.craft, result: 1}
    - {roll: winged_seahorse.vitae, result: 2}

- name: 6, the seahorse is fought with Magic, and there is no breaking off
  at: sea
  give: [sea_ticket]
  set: {arms: 6}
  steps:
    - {choose: Sail to the City, dice: [3, 3]}
    - run: ~ combat(opponent)
      dice: [3, 4]
      expect: {stats: {wounds: 1}, not_offered: [Break off, Trade one blow]}
    - run: ~ combat(opponent)
      dice: [4, 4]
      expect: {stats: {wounds: 1}, not_offered: [Break off, Trade one blow]}
    - run: ~ combat(opponent)
      dice: [4, 3]
      expect: {not_offered: [Break off, Trade one blow]}
    - {choose: Fight it out, dice: [4, 3]}
  expect: {page: city, turn: 2, stats: {wounds: 1, experience: 2}}

- name: 7, nothing happens
  at: sea
  give: [sea_ticket]
  set: {wounds: 1}
  steps:
    - {choose: Sail to the City, dice: [3, 4]}
  expect: {page: city, turn: 2, stats: {wounds: 1, gold: 3, experience: 0}, holds: count(pack) == 0}

- name: The attributes of the kelpie
  at: sea
  give: [sea_ticket]
  steps:
    - {roll: kelpie.arms, result: 2}
    - {roll: kelpie.magic, result: 2}
    - {roll: kelpie.craft, result: 1}
    - {roll: kelpie.vitae, result: 2}

- name: 8, the kelpie is fought with Arms
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - run: ~ combat(opponent)
      dice: [3, 3]
      expect: {holds: opponent is kelpie, offered: Trade one blow}
    - {choose: Fight it out, dice: [3, 3]}
  expect: {page: city, turn: 2, stats: {wounds: 0, experience: 2}}

- name: 9, the spray heals one Wound
  at: sea
  give: [sea_ticket]
  set: {wounds: 2}
  steps:
    - {choose: Sail to the City, dice: [4, 5]}
  expect: {page: city, turn: 2, stats: {wounds: 1}}

- name: 9, the spray heals the only Wound
  at: sea
  give: [sea_ticket]
  set: {wounds: 1}
  steps:
    - {choose: Sail to the City, dice: [6, 3]}
  expect: {page: city, turn: 2, stats: {wounds: 0}}

- name: 9, the spray wounds the unhurt
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [5, 4]}
  expect: {page: city, turn: 2, stats: {wounds: 1}}

- name: 10, a tear costs 1 Gold
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [5, 5]}
    - Buy a mermaid
  expect: {page: city, turn: 2, pack: {mermaid_tear: 1}, stats: {gold: 2}}

- name: 10, a tear can be declined
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [4, 6]}
    - Decline
  expect: {page: city, turn: 2, pack: {mermaid_tear: 0}, stats: {gold: 3}}

- name: 10, a tear needs the Gold
  at: sea
  give: [sea_ticket]
  set: {gold: 0}
  steps:
    - choose: Sail to the City
      dice: [6, 4]
      expect: {choices: [Decline politely]}
    - Decline
  expect: {page: city, turn: 2, pack: {mermaid_tear: 0}}

- name: 5, Witchfire makes the first combat magical, so there is no pounce
  at: sea
  set: {arms: 1}
  give: [sea_ticket, witchfire]
  steps:
    - {choose: Sail to the Coast, dice: [2, 3]}
    - Light your Witchfire
  expect: {text: Magical combat, no_text: pounces, stats: {wounds: 0}}

# The exchange, Splash, the tear, and falling. A sea roll of 4 and 4 is a kelpie: Arms 2, Vitae 2.
# A fight runs by itself, so a script that looks between two combats throws them with `combat`.

- name: The lower total takes a Wound, and a tie hurts nobody
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - run: ~ combat(opponent)
      dice: [2, 3]
      expect: {holds: [wounds == 0, opponent.wounds == 0]}
    - run: ~ combat(opponent)
      dice: [2, 4]
      expect: {holds: [wounds == 1, opponent.wounds == 0]}
    - run: ~ combat(opponent)
      dice: [6, 1]
      expect: {holds: [wounds == 1, opponent.wounds == 1]}

- name: You may break off after a combat, but not before the first
  at: sea
  give: [sea_ticket]
  steps:
    - choose: Sail to the City
      dice: [4, 4]
      expect: {not_offered: Break off}
    - {choose: Trade one blow, dice: [2, 3]}
  expect: {page: city, turn: 2}

- name: A fight left to run pauses one Wound short of a fall
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - {choose: Fight it out, dice: [1, 6, 1, 6, 1, 6]}
  expect: {stats: {wounds: 3}, offered: [Break off, Fight it out]}

- name: Only the best weapon for the mode counts
  at: sea
  give: [sea_ticket, cutlass, coral_trident, narwhal_wand]
  steps:
    - {roll: combat_strength(melee), result: 5}
    - {roll: combat_strength(magical), result: 3}

- name: Splash heals you and wounds an unhurt monster
  at: sea
  give: [sea_ticket, splash]
  set: {wounds: 2}
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - Cast Splash
  expect: {holds: [wounds == 1, opponent.wounds == 1], pack: {splash: 1}}

- name: Splash wounds the monster though you are unhurt
  at: sea
  give: [sea_ticket, splash]
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - Cast Splash
  expect: {holds: [wounds == 0, opponent.wounds == 1]}

- name: Splash in a later combat heals you, but spares a wounded monster
  at: sea
  give: [sea_ticket, splash]
  set: {wounds: 1}
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - {run: ~ combat(opponent), dice: [6, 1]}
    - choose: Cast Splash
      expect: {not_offered: Break off}
  expect: {holds: [wounds == 0, opponent.wounds == 1]}

- name: Splash works in magical combat
  at: sea
  give: [sea_ticket, splash]
  steps:
    - {choose: Sail to the City, dice: [3, 3]}
    - Cast Splash
    - {choose: Fight it out, dice: [6, 1]}
  expect: {page: city, turn: 2, stats: {experience: 2}}

- name: Splash works once a turn
  at: sea
  give: [sea_ship, splash]
  set: {wounds: 2}
  steps:
    - {choose: Stay out, dice: [4, 4]}
    - choose: Cast Splash
      expect: {not_offered: Cast Splash}
    - run: ~ combat(opponent)
      dice: [2, 3]
      expect: {not_offered: Cast Splash}
    - {choose: Fight it out, dice: [6, 1]}
    - {choose: Stay out, dice: [4, 4]}
  expect: {turn: 2, offered: Cast Splash}

- name: Splash is not renewed by a second monster on the same turn
  at: coast
  give: [splash]
  dice: [4, 5]
  steps:
    - Cast Splash
    - {choose: Fight it out, dice: [6, 1]}
    - kelpie pools
  expect: {turn: 1, holds: opponent is kelpie, not_offered: Cast Splash}

- name: Splash can fell a monster before any die is thrown
  at: sea
  give: [sea_ticket, splash]
  steps:
    - run: |
        ~ let weakling = new kelpie
        ~ weakling.vitae = 1
        ~ weakling.worth = 1
        ~ fight(weakling)
    - Cast Splash
  expect: {stats: {experience: 1}, offered: Sail to the Coast}

- name: Neither Splash nor a tear is offered outside a combat
  at: sea
  give: [sea_ticket, splash, mermaid_tear]
  set: {wounds: 2}
  expect: {not_offered: [Cast Splash, Spend a mermaid]}

- name: A tear heals 1 Wound, and is spent
  at: sea
  give: [sea_ticket, mermaid_tear]
  set: {wounds: 2}
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - Spend a mermaid
  expect: {holds: [wounds == 1, opponent.wounds == 0], pack: {mermaid_tear: 0}}

- name: A tear needs the monster to have fewer Wounds than you
  at: sea
  give: [sea_ticket, mermaid_tear]
  steps:
    - choose: Sail to the City
      dice: [4, 4]
      expect: {not_offered: Spend a mermaid}
    - run: ~ combat(opponent)
      dice: [6, 1]
      expect: {not_offered: Spend a mermaid}
    - run: ~ combat(opponent)
      dice: [1, 6]
      expect: {not_offered: Spend a mermaid}
    - {run: ~ combat(opponent), dice: [1, 6]}
    - choose: Spend a mermaid
      expect: {not_offered: Break off}
  expect: {stats: {wounds: 1}}

- name: Witchfire turns a melee magical
  at: sea
  give: [sea_ticket, witchfire]
  set: {magic: 5}
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - {choose: Cast Witchfire, dice: [1, 3, 1, 3]}
  expect: {page: city, stats: {wounds: 0, experience: 2}}

- name: Grog heals 2 Wounds, but not in a fight
  at: sea
  give: [sea_ticket, grog, grog]
  set: {vitae: 6, wounds: 4}
  steps:
    - choose: Drink your grog
      expect: {stats: {wounds: 2}}
    - {choose: Sail to the City, dice: [4, 4]}
  expect: {not_offered: Drink your grog, pack: {grog: 1}}

- name: A fall costs a life and half your Gold
  at: sea
  give: [sea_ticket]
  set: {wounds: 3, gold: 7}
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - {choose: Fight it out, dice: [1, 6, 3, 4]}
  expect: {page: coast, turn: 2, stats: {wounds: 0, lives: 2, gold: 4}}

- name: The third fall is the last
  at: sea
  give: [sea_ticket]
  set: {wounds: 3, lives: 1}
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - {choose: Fight it out, dice: [1, 6]}
  expect: {ending: The Sea Keeps the Third}

- name: Experience buys an attribute at three times its score
  at: city
  set: {experience: 11}
  steps:
    - Train
    - expect: {not_offered: Raise Vitae}
    - Raise Arms
  expect: {stats: {arms: 4, experience: 2}}

# Each script plays the book and checks what happens. Run them with: gamebook test FOLDER
# `at` starts on a page, and `dice` gives the faces to come: in a fight, your two and then the enemy's two.

- name: Three good blows and some Luck fell the troll
  at: loft
  set: {skill: 9, luck: 9}
  steps:
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - {choose: press your blow, dice: [1, 1]}
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - {choose: press your blow, dice: [1, 1]}
    - {choose: Attack, dice: [6, 6, 1, 1]}
  expect:
    stats: {luck: 7}
    ending: The bell is rung

- name: Running from the troll costs 2 Stamina
  at: loft
  set: {stamina: 14}
  steps:
    - Escape
  expect:
    stats: {stamina: 12}
    ending: A wet night

# The three scores, tests of Luck, and meals.

- name: The lowest scores
  dice: [1, 1, 1, 1]
  expect: {stats: {skill: 7, stamina: 14, luck: 7}}

- name: The highest scores
  dice: [6, 6, 6, 6]
  expect: {stats: {skill: 12, stamina: 24, luck: 12}}

- name: No score rises above where it began
  dice: [2, 3, 4, 5]
  steps:
    - run: |
        ~ skill += 5
        ~ stamina += 5
        ~ luck += 5
  expect: {stats: {skill: 8, stamina: 19, luck: 11}}

- name: A roll equal to Luck is lucky, and every test costs 1
  at: camp
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - expect: {chance: {Gamble: 7/12}}
    - choose: Gamble
      dice: [3, 3]
      expect: {stats: {luck: 6}, pack: {sword: 1}}
    - choose: Gamble
      dice: [3, 3]
      expect: {stats: {luck: 5}, pack: {sword: 2}}
    - choose: Gamble
      dice: [3, 3]
      expect: {stats: {luck: 4}, pack: {sword: 2}}

- name: Luck stops at 0
  at: camp
  set: {skill: 7, stamina: 14, luck: 0}
  steps:
    - choose: Gamble
      dice: [1, 1]
      expect: {stats: {luck: 0}, pack: {sword: 0}}

- name: A meal restores 4, up to the first Stamina, and is not offered to the unhurt
  dice: [1, 1, 1, 1]
  steps:
    - run: ~ gain 3 provisions
      expect: {not_offered: Eat a meal}
    - run: ~ stamina -= 6
    - choose: Eat a meal
      expect: {stats: {stamina: 12}, pack: {provisions: 2}}
    - choose: Eat a meal
      expect: {stats: {stamina: 14}, pack: {provisions: 1}, not_offered: Eat a meal}

- name: No meals in a fight, nor between foes, but after it
  at: queue
  set: {skill: 7, stamina: 5, luck: 7}
  give: [provisions]
  steps:
    - choose: Attack
      dice: [1, 1, 6, 6]
      expect: {stats: {stamina: 3}, not_offered: Eat a meal}
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {not_offered: Eat a meal}
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {offered: Eat a meal}

- name: Meals are offered after an escape
  at: gate
  set: {skill: 7, stamina: 5, luck: 7}
  give: [provisions]
  steps:
    - choose: Escape
      expect: {offered: Eat a meal}

- name: Stamina 0 ends the game anywhere
  at: camp
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - run: ~ stamina -= 20
    - expect: {ending: Your strength gives out}

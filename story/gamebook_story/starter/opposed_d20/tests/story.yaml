- name: One good charge, and mercy after it
  steps:
    - Lower your visor
    # The knight's d20, the foe's d20, then 6d6 of damage.
    - {choose: Charge with your lance, dice: [9, 18, 5, 5, 5, 5, 5, 5]}
    - {choose: Help him up, dice: [7]}
  expect:
    stats: {glory: 75, honour: 11}
    ending: Delivered

- name: Loyalty makes the river easier
  steps:
    - expect: {chance: {Swim: 9/20}}
    - {choose: Call on Loyalty, dice: [6]}
    - choose: Horsemanship
      expect: {chance: {Swim: 7/10}}
    - {choose: Swim, dice: [12]}
  expect:
    ending: Delivered

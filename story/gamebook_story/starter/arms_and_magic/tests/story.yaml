# Run these with `gamebook test`. In each combat your die is thrown first, then the monster's.

- name: With the axe, three good blows fell the troll
  steps:
    - Borrow the woodcutter's axe
    - Go to the bridge
    - Draw your weapon
    - choose: Fight it out
      dice: [4, 3, 4, 3, 4, 3]
  expect:
    stats: {wounds: 0, experience: 3}
    ending: Over the river

- name: A failed trick costs a Wound
  at: bridge
  steps:
    - choose: someone much fatter
      dice: [4]
  expect:
    stats: {wounds: 1}
    choices: [Draw your weapon]

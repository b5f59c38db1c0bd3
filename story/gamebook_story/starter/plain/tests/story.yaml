# Each script plays the book and checks what happens. Run them with: gamebook test FOLDER
# A step is a choice's label, or enough of it to tell it from the others.

- name: Selling the lantern pays the fare
  steps:
    - Search the boathouse
    - choose: Sell her the lantern
      expect:
        stats: {coins: 3}
        pack: {lantern: 0}
    - Pay the fare
  expect:
    ending: win

- name: A bad roll on the stones ends in the river
  steps:
    - choose: stepping stones
      dice: [3, 4]    # the faces that the dice will show
  expect:
    ending: The wrong bank

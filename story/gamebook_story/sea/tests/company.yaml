# Several players: each makes a character, and turns pass.

- name: Each player has a character and a page of their own
  players: [Ann, Bo]
  steps:
    - the long form
    - Dwarf
    - Marine
    - run: ~ move_on()
    - choose: Walk to the Port City
      expect: {player: 2, turn: 1}
    - the long form
    - Elf
    - choose: Weather-witch
      expect: {stats: {arms: 2, magic: 4}}
    - run: ~ move_on()
    - Stay another day
  expect: {player: 1, turn: 2, page: port_city, stats: {arms: 4, magic: 2}}

- name: A pocket picked yields 2 Gold, once a day
  players: [Ann, Bo]
  steps:
    - the long form
    - Human
    - Marine
    - run: ~ move_on()
    - Stay another day
    - the long form
    - Goblin
    - Smuggler
    - {choose: Pick Ann, dice: [4]}
  expect: {holds: [gold == 3, "players[1].gold == 4"], not_offered: Pick Ann}

- name: A thief caught pays what he can
  players: [Ann, Bo]
  steps:
    - the long form
    - Human
    - Marine
    - run: ~ move_on()
    - Stay another day
    - the long form
    - Goblin
    - Smuggler
    - {choose: Pick Ann, dice: [5]}
  expect: {holds: [gold == 0, "players[1].gold == 7"]}

- name: One who takes the hat is out, and the race goes on
  players: [Ann, Bo]
  at: belfry
  give: [bell_rope, clapper, peal]
  steps:
    - what she would give
    - Accept
  expect: {ending: none, player: 2}

- name: The first to ring ends the game for all
  players: [Ann, Bo]
  at: belfry
  give: [bell_rope, clapper, peal, hush_wax]
  steps:
    - hush wax
  expect: {ending: win, text: Your rivals}

- name: The flood takes everyone
  players: [Ann, Bo]
  set: {last_day: 1}
  steps:
    - the long form
    - Human
    - Marine
    - run: ~ move_on()
    - Stay another day
    - the long form
    - Human
    - Marine
    - run: ~ move_on()
    - Stay another day
  expect: {ending: High Water}

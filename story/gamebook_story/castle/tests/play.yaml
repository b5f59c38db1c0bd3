# The opening, waiting, the choices in a fight, and the remaining endings and achievements.

- name: Three answers lead to the walls, with the usual tools
  steps: [Free Edda, Take the usual, At night]
  expect: {page: ditch, pack: {picks: 1, rope: 1}, stats: {pence: 3, stealth: 2, fingers: 1}}

- name: Another trade replaces the first
  steps: [another trade, Staying upright, Free Edda]
  expect: {stats: {stealth: 1, fingers: 0, health: 16}}

- name: Buying gets a word, and what is too dear says so
  at: back_room
  set: {pence: 5}
  steps:
    - {choose: "Lockpicks:", expect: {text: One careful owner, reasons: {Rope and hook: 3 Pence}}}

- name: The ditch tells of the alert once, and of no spears at a shut gate
  at: ditch
  set: {hour: evening, alert: wary}
  steps:
    - expect: {text: [The gate is shut, go in pairs], no_text: spears, reasons: {Go in by: until full day}}
    - {choose: Wait, expect: {text: no stars, no_text: go in pairs}}

- name: A wait inside is one answer
  at: bailey
  set: {hour: dusk, alert: lax, since_check: -9}
  steps: [Wait for evening (5 turns)]
  expect: {stats: {hour: evening, turns_left: 54}, offered: Look into the stables}

- name: In a doorway one guard strikes, and needs 14
  steps:
    - run: |
        ~ company = 2 of guard
        ~ fight()
    - {choose: Back into a doorway, dice: [11, 6]}
  expect: {stats: {health: 12, alarms: 0}, reasons: {Break away: bolted}, foes: [guard, guard]}

- name: A trick ignores armour once, and a half-beaten guard calls it quits
  steps:
    - run: |
        ~ company = 1 of heavy_guard
        ~ company[1].hp = 12
        ~ company[1].full_hp = 12
        ~ fight()
      expect: {chance: {Strike: 2/5}, reasons: {Call it quits: not half beaten}}
    - choose: Fight dirty
      dice: [3, 3, 3, 3, 1, 6]
      expect: {foes: {heavy guard: 6}, reasons: {Fight dirty: twice}}
    - {choose: Call it quits, dice: [3, 3, 6], expect: {foes: [], stats: {felled: 0}}}

- name: A lone archer is fought without a menu
  steps:
    - run: |
        ~ company = 1 of archer
        ~ company[1].hp = 5
        ~ fight()
      dice: [1, 1, 6, 20, 5, 6]
  expect: {stats: {felled: 1}, foes: []}

- name: Cut down
  set: {health: 1}
  steps:
    - run: |
        ~ company = 1 of guard
        ~ fight()
    - {choose: Strike, dice: [1, 20, 1]}
  expect: {ending: Cut down, text: never knew that you had called}

- name: A long drop
  at: ditch
  set: {health: 1}
  steps: [{choose: Climb, dice: [1, 1, 1]}]
  expect: {ending: A long drop}

- name: A whole skin
  at: ditch
  set: {alert: alarmed}
  steps: [Give it up]
  expect: {ending: A whole skin, text: cellars have a draught}

- name: The mastiff knows his name
  at: garden
  set: {hour: night, alert: lax}
  give: [dog_lore]
  steps: [Call him by his name]
  expect: {awards: [good_bishop]}

- name: The horses are let out
  at: stables
  set: {alert: lax}
  steps: [Turn the horses loose]
  expect: {awards: [stable_door]}

- name: Over by the crane
  at: scaffold
  set: {hour: night, alert: lax}
  steps: [{choose: Go out along the crane, dice: [6, 6]}]
  expect: {page: keep_roof, awards: [long_stride]}

- name: Three pieces of plunder
  at: ditch
  give: [edda, spurs, pepper, garnets]
  steps: [Go and be paid]
  expect: {awards: [magpie]}

- name: An empty purse ends the shopping
  at: back_room
  set: {pence: 4}
  steps: ["Lockpicks:"]
  expect: {offered: At dawn}

- name: A hiding place says what it would do for you
  at: chapel
  set: {alert: lax, suspicion: 2}
  expect: {offered: (6 turns; clears Suspicion)}

- name: The way to the iron door says who is in it
  at: solar
  set: {alert: lax, hour: day}
  expect: {offered: "muniment room, past the lady (locked)"}

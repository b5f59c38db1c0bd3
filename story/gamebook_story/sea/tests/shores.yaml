# The opening, markets, evenings, and what an ending remembers.

- name: One answer makes a character
  steps: [Hitting things]
  expect: {page: city, stats: {arms: 4, gold: 6, calling: marine}, pack: {grog: 1}}

- name: A market in which nothing can be done says why
  at: port_city
  set: {gold: 1}
  expect: {reasons: {"Browse the chandlers' quay": prices start at 2 Gold}}

- name: A market opens for a seller, and closes when the money is gone
  at: port_city
  set: {gold: 0}
  give: [amber]
  steps:
    - chandlers
    - "Sell: Lump"
    - "Buy: Flask"
  expect: {stats: {gold: 1}, offered: mend nets, not_offered: Leave the market}

- name: A march that goes well leads straight to the next
  at: jungle_island
  dice: [3, 4]
  steps:
    - to the river
    - {choose: Rig a line, dice: [1, 3, 4]}
  expect: {turn: 2, offered: to the stair}

- name: The badly hurt are asked whether to stay
  at: jungle_island
  set: {wounds: 3}
  dice: [3, 4]
  steps:
    - to the river
    - {choose: Rig a line, dice: [1]}
  expect: {turn: 1, offered: Stay another day}

- name: The treasury gives one thing
  at: sunken_city
  dice: [3, 4]
  steps:
    - treasury
    - {choose: Fight it out, dice: [6, 1, 6, 1, 6, 1], expect: {awards: [one_thing]}}
    - coral trident
  expect: {pack: {coral_trident: 1, sea_ring: 0}}

- name: A win remembers friends, and names one who was missed
  at: belfry
  give: [bell_rope, clapper, peal, hush_wax]
  set: {tom_found: true, ape_is_dry: true}
  steps: [hush wax]
  expect: {text: [with a saucepan, puts up his umbrella, dressed in goat], no_text: [swamp, hold her wool]}

- name: A loss remembers how far you got
  at: city
  give: [bell_rope, peal]
  set: {last_day: 1}
  steps: [carry pianos, Stay another day]
  expect: {ending: High Water, text: "You had got the rope, and the peal."}

- name: The cup pays the debt, and the Doctor's promise is remembered
  at: king
  give: [cup, owned]
  steps:
    - Say nothing
    - Try some other way
    - Give him back the cup
    - Keep walking
    - Go towards the barking
    - {choose: Go through flat, dice: [1, 1]}
  expect: {ending: Paid in full, text: Dr Pell stands up in church, no_text: Jem Stubbs}

- name: The shears bring the roof down, and Jem holds the door
  at: other_ways
  give: [shears, jem]
  steps:
    - Cut the cord
    - Holler for Jem
    - Go towards the barking
    - {choose: Reach out, dice: [1, 1]}
  expect: {ending: Cold iron, stats: {stamina: 12}}

- name: The knot is picked
  at: other_ways
  give: [armlet]
  steps:
    - {choose: Pick the knot, dice: [1, 1]}
    - Go towards the barking
    - {choose: Go through flat, dice: [6, 6]}
  expect: {ending: A stool over, text: The armlet pays, stats: {stamina: 8}}

- name: The knot is fumbled
  at: other_ways
  steps:
    - {choose: Pick the knot, dice: [6, 6]}
  expect: {ending: Two over}

- name: The bell reminds him, and he is refused
  at: other_ways
  give: [bell]
  steps:
    - Ring the lamb's bell
    - Take Wat home
    - Go towards the barking
    - {choose: Go through flat, dice: [1, 1]}
  expect: {ending: One of your own}

- name: You stay in Wat's place
  at: other_ways
  steps: [Offer to stay]
  expect: {ending: One is one, awards: [one_is_one]}

- name: What answers is counted
  at: king
  steps: [Tell him your name]
  expect: {ending: Counted}

- name: The daylight is not day
  at: way_out
  steps: [Go towards the daylight]
  expect: {ending: A fine May morning}

- name: The yew keeps its sleepers
  at: yew
  steps: [Creep in]
  expect: {ending: Five minutes}

- name: The weir
  at: coracle
  steps: [Take the smooth water, Sit tight]
  expect: {ending: The smooth water}

- name: The last door is too much for a hurt shepherd
  at: last_crawl
  set: {stamina: 4}
  steps:
    - {choose: Go through flat, dice: [6, 6]}
  expect: {ending: Your strength gives out}

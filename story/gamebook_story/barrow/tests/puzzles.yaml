- name: The three pens give 64, 37 and 11, and their sum opens the gate
  at: ewe_pen
  give: [fleece, jem]
  steps:
    - choose: Go in on all fours
      expect: {text: "three deep notches, and four nicks"}
    - choose: Ask Jem
      expect: {text: "Two score, lacking three"}
    - choose: Ask him about the lambs
      expect: {text: [A dozen were born, one of the twelve has never been in there]}
    - Give it the number
    - answer: 112
  expect: {page: inner_ring, awards: [good_count]}

- name: Counting the strayed lamb earns a whipping, and leaves the wall
  at: gate_answer
  steps:
    - answer: 113
  expect: {page: ring_wall, stats: {stamina: 9}}

- name: A wrong name hurts, and is not asked for again
  at: naming
  steps:
    - answer: Robin
  expect: {page: other_ways, stats: {stamina: 9}, not_offered: Tell him who is wanting}

- name: The name still serves after the cup is paid
  at: last_name
  steps:
    - answer: LINNET!
  expect: {page: remembering, awards: [her_name]}

- name: A wrong name after the cup is paid keeps you there
  at: last_name
  steps:
    - answer: Wren
  expect: {ending: One is one}

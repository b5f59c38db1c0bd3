# The ways in, the three errands, and the endings.

- name: In by the gate
  at: ditch
  set: {hour: day, alert: lax}
  steps: [Go in by the gatehouse, {choose: Slip past, dice: [4, 5]}]
  expect: {page: gatehouse}

- name: In by the hay cart
  at: ditch
  set: {hour: dawn, alert: lax}
  steps: [{choose: Burrow, dice: [3, 3]}]
  expect: {page: stables}

- name: In over the wall, which is all there is on an alarmed day
  at: ditch
  set: {hour: day, alert: alarmed}
  give: [rope]
  steps:
    - expect: {choices: [Climb to the wall-walk (a fall costs 1-4 hit points), Wait for dusk (5 turns), Give it up]}
    - {choose: Climb, dice: [4, 4, 6]}
  expect: {page: wall_walk}

- name: In by the drain, which ruins a disguise
  at: ditch
  set: {hour: night, alert: lax, guise: smock}
  steps: [Crawl up the drain, {choose: Pick the lock, dice: [5, 5]}]
  expect: {page: wash_house, stats: {guise: own_clothes}}

- name: Edda is freed, dressed and replaced with straw
  at: dungeon
  set: {alert: lax, hour: night, guise: habit}
  give: [keys]
  steps:
    - Get Edda Tansy
    - {choose: Try the turnkey's keys, dice: [1], expect: {stats: {errand_done: true, in_tow: 1}}}
    - {choose: Give Edda your disguise, expect: {stats: {in_tow: 0, guise: own_clothes}}}
    - {choose: Build a straw Edda, dice: [20], expect: {stats: {missed_in: 7}, awards: [very_like]}}

- name: The charter is missed three turns later
  at: muniment_room
  set: {alert: lax, hour: night, errand: theft}
  give: [keys, shelf_mark]
  steps:
    - Open the goose chest
    - {choose: Try the turnkey's keys, dice: [1], expect: {stats: {errand_done: true}}}
    - {run: ~ tick(), expect: {stats: {alert: lax}}}
    - {run: ~ tick(), expect: {stats: {alert: normal}}}

- name: Unless a forgery takes its place
  at: counting_room
  set: {alert: lax, hour: night}
  give: [keys, shelf_mark]
  steps:
    - {choose: Forge a charter, dice: [20]}
    - run: -> muniment_room
    - Open the goose chest
    - {choose: Try the turnkey's keys, dice: [1]}
  expect: {pack: {charter: 1, forgery: 0}, stats: {missed_in: 0}, awards: [law_for_centuries]}

- name: Lady Isaut opens three locks
  at: solar
  set: {alert: lax, hour: day}
  steps:
    - {choose: Tell Lady Isaut, dice: [4, 4], expect: {awards: [friend_at_court]}}
    - Go through the iron door
    - {choose: Open the goose chest, dice: [10]}
  expect: {pack: {charter: 1}}

- name: The postern needs both the light and the lock
  at: keep_roof
  set: {alert: lax, hour: night, errand: treachery}
  give: [lantern, keys, grease]
  steps:
    - Show a light
    - {choose: Slip past, dice: [6, 6], expect: {stats: {errand_done: false}}}
    - {run: -> postern, dice: [20]}
    - Set to work on the lock
    - {choose: Try the turnkey's keys, dice: [2], expect: {stats: {errand_done: true, suspicion: 0}}}
    - Leave by the goat path
    - Go and be paid
  expect: {ending: Never there}

- name: All three errands, and plunder
  at: ditch
  set: {signalled: true}
  give: [edda, charter, garnets, spurs]
  steps:
    - run: ~ opened += postern_lock
    - {choose: Go and be paid, expect: {text: 400 shillings}}
  expect: {ending: The whole castle}

- name: A first capture costs everything but the picks, and can be escaped
  at: taken
  give: [edda, picks, rope]
  steps:
    - {choose: Work at the hinge pins, dice: [4, 5], expect: {awards: [out_of_the_hole]}}
  expect: {page: dungeon, pack: {edda: 0, rope: 0, picks: 1}, stats: {pence: 0}}

- name: A thief who has felled someone is hanged
  at: taken
  set: {felled: 1}
  expect: {ending: Hanged}

- name: The goat path is under the archers by day
  at: postern
  set: {alert: lax, hour: day, felled: 2}
  give: [edda]
  steps:
    - run: |
        ~ opened += postern_lock
        -> postern
    - {choose: Leave by the goat path, dice: [1, 1, 5], expect: {stats: {health: 7}}}
    - {choose: Go and be paid, expect: {text: There are two at the castle}}
  expect: {ending: "Out, and paid"}

- name: A blind hunt for the charter leaves traces
  at: muniment_room
  set: {alert: lax}
  steps:
    - {choose: Hunt through the labels, dice: [3], expect: {stats: {suspicion: 1}, pack: {shelf_mark: 0}}}

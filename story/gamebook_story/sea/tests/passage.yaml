# Where a ticket, a ship or a ring will take you, and what becomes of each.

- name: A ticket offers six destinations
  at: sea
  give: [sea_ticket]
  expect:
    choices:
      - Sail to the City
      - Sail to the Port City
      - Sail to the Coast
      - Sail to the Island
      - Sail to the Jungle Island
      - Sail to the Distant Lands

- name: A ship also offers the sea itself
  at: sea
  give: [sea_ship]
  expect:
    choices:
      - Sail to the City
      - Sail to the Port City
      - Sail to the Coast
      - Sail to the Island
      - Sail to the Jungle Island
      - Sail to the Distant Lands
      - Stay out on the Sea

- name: A ring also offers the sea itself
  at: sea
  give: [sea_ring]
  expect:
    choices:
      - Sail to the City
      - Sail to the Port City
      - Sail to the Coast
      - Sail to the Island
      - Sail to the Jungle Island
      - Sail to the Distant Lands
      - Stay out on the Sea

- name: A ticket to the City is spent
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [3, 4]}
  expect: {page: city, turn: 2, pack: {sea_ticket: 0}}

- name: A ticket to the Port City is spent
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the Port City, dice: [3, 4]}
  expect: {page: port_city, turn: 2, pack: {sea_ticket: 0}}

- name: A ticket to the Coast is spent
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the Coast, dice: [3, 4, 3, 4]}
  expect: {page: coast, turn: 2, pack: {sea_ticket: 0}}

- name: A ticket to the Island is spent
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the Island, dice: [3, 4, 3, 4]}
  expect: {page: island, turn: 2, pack: {sea_ticket: 0}}

- name: A ticket to the Jungle Island is spent
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the Jungle Island, dice: [3, 4, 3, 4]}
  expect: {page: jungle_island, turn: 2, pack: {sea_ticket: 0}}

- name: A ticket to the Distant Lands is kept
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the Distant Lands, dice: [3, 4]}
  expect: {page: distant_lands, turn: 2, pack: {sea_ticket: 1}}

- name: The kept ticket pays for the way back, and no further
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the Distant Lands, dice: [3, 4]}
    - run: ~ move_on()
    - choose: Put to sea
      expect: {pack: {sea_ticket: 1}}
    - {choose: Sail to the City, dice: [3, 4]}
  expect: {page: city, turn: 4, pack: {sea_ticket: 0}, stats: {gold: 3}}

- name: A whirlpool on the way to the Distant Lands costs the ticket
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the Distant Lands, dice: [1, 1, 3, 4]}
  expect: {page: sunken_city, pack: {sea_ticket: 0}}

- name: A storm on the way to the Distant Lands costs the ticket
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the Distant Lands, dice: [6, 6, 3, 4]}
  expect: {page: sunken_city, pack: {sea_ticket: 0}}

- name: A fall on the way to the Distant Lands costs the ticket
  at: sea
  give: [sea_ticket]
  set: {wounds: 3}
  steps:
    - {choose: Sail to the Distant Lands, dice: [2, 3, 6, 3, 4]}
  expect: {page: coast, pack: {sea_ticket: 0}, stats: {lives: 2}}

- name: A ticket is spent even on your own ship
  at: sea
  give: [sea_ticket, sea_ship]
  steps:
    - {choose: Stay out, dice: [3, 4]}
  expect: {page: sea, turn: 2, pack: {sea_ticket: 0, sea_ship: 1}}

- name: A ring is not used up
  at: sea
  give: [sea_ring]
  steps:
    - choose: Stay out
      dice: [3, 4]
      expect: {page: sea}
    - {choose: Sail to the City, dice: [3, 4]}
  expect: {page: city, turn: 3, pack: {sea_ring: 1}}

- name: A ticket keeps on land
  at: city
  give: [sea_ticket]
  steps:
    - run: ~ move_on()
    - Walk to the Port City
  expect: {turn: 2, pack: {sea_ticket: 1}}

- name: With no passage you drift to the Coast
  at: sea
  dice: [3, 4, 3, 4]
  expect: {page: coast, turn: 2}

- name: A drifter rolls on the table too
  at: sea
  dice: [1, 1, 3, 4]
  expect: {page: sunken_city, turn: 2}

- name: A pauper can leave the Island
  at: island
  set: {gold: 0}
  dice: [3, 4]
  steps:
    - run: ~ move_on()
    - {choose: Build a raft, dice: [3, 4, 3, 4]}
  expect: {page: coast, stats: {gold: 0}}

- name: A pauper can leave the Jungle Island
  at: jungle_island
  set: {gold: 0}
  dice: [3, 4]
  steps:
    - run: ~ move_on()
    - {choose: Build a raft, dice: [3, 4, 3, 4]}
  expect: {page: coast, stats: {gold: 0}}

- name: A pauper can leave the Sunken City
  at: sunken_city
  set: {gold: 0}
  dice: [3, 4]
  steps:
    - sweep the gutters
    - {choose: Ride a bubble, dice: [3, 4, 3, 4]}
  expect: {page: coast, stats: {gold: 1}}

- name: A pauper can leave the Distant Lands
  at: distant_lands
  set: {gold: 0}
  steps:
    - run: ~ move_on()
    - {choose: Build a raft, dice: [3, 4, 3, 4]}
  expect: {page: coast, stats: {gold: 0}}

- name: The worst day of work pays a fare
  at: city
  set: {gold: 0}
  steps:
    - {choose: carry pianos, dice: [6]}
    - Buy a ticket
  expect: {page: sea, stats: {gold: 0}, pack: {sea_ticket: 1}}

- name: A selkie swims to the Island for nothing
  at: coast
  set: {people: selkie}
  dice: [3, 4]
  steps:
    - run: ~ move_on()
    - {choose: Swim, dice: [3, 4]}
  expect: {page: island, turn: 2, stats: {gold: 3}}

- name: The whale goes to the City, once
  at: sunken_city
  give: [whales_thanks]
  dice: [3, 4]
  steps:
    - sweep the gutters
    - {choose: favour, expect: {awards: [inside_passage]}}
    - Ask for the City
  expect: {page: city, pack: {whales_thanks: 0}}

- name: The whale goes to the Port City, once
  at: sunken_city
  give: [whales_thanks]
  dice: [3, 4]
  steps:
    - sweep the gutters
    - favour
    - Ask for the Port City
  expect: {page: port_city, pack: {whales_thanks: 0}}

- name: The whale goes to the Coast, once
  at: sunken_city
  give: [whales_thanks]
  dice: [3, 4]
  steps:
    - sweep the gutters
    - favour
    - {choose: Ask for the Coast, dice: [3, 4]}
  expect: {page: coast, pack: {whales_thanks: 0}}

- name: The whale goes to the Island, once
  at: sunken_city
  give: [whales_thanks]
  dice: [3, 4]
  steps:
    - sweep the gutters
    - favour
    - {choose: Ask for the Island, dice: [3, 4]}
  expect: {page: island, pack: {whales_thanks: 0}}

- name: The whale goes to the Jungle Island, once
  at: sunken_city
  give: [whales_thanks]
  dice: [3, 4]
  steps:
    - sweep the gutters
    - favour
    - {choose: Ask for the Jungle Island, dice: [3, 4]}
  expect: {page: jungle_island, pack: {whales_thanks: 0}}

- name: The whale goes to the Distant Lands, once
  at: sunken_city
  give: [whales_thanks]
  dice: [3, 4]
  steps:
    - sweep the gutters
    - favour
    - Ask for the Distant Lands
  expect: {page: distant_lands, pack: {whales_thanks: 0}}

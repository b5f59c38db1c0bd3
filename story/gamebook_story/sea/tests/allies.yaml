# A passenger pays when a turn ends on the page, which is a day after you arrive there.

- name: The vacationer pays as a turn ends in the Distant Lands
  at: sea
  give: [sea_ticket, vacationer]
  steps:
    - choose: Sail to the Distant Lands
      dice: [3, 4]
      expect: {pack: {vacationer: 1}, stats: {gold: 3}}
    - run: ~ move_on()
    - Stay another day
  expect: {pack: {vacationer: 0}, stats: {gold: 4}}

- name: The vacationer pays as you leave, too
  at: distant_lands
  give: [sea_ticket, vacationer]
  steps:
    - run: ~ move_on()
    - Put to sea
  expect: {page: sea, pack: {vacationer: 0}, stats: {gold: 4}}

- name: The vacationer stays with you elsewhere
  at: port_city
  give: [vacationer]
  steps:
    - run: ~ move_on()
    - Stay another day
  expect: {turn: 2, pack: {vacationer: 1}, stats: {gold: 3}}

- name: The tourist pays as a turn ends in the Port City
  at: sea
  give: [sea_ticket, tourist]
  steps:
    - choose: Sail to the Port City
      dice: [3, 4]
      expect: {pack: {tourist: 1}, stats: {gold: 3}}
    - run: ~ move_on()
    - Stay another day
  expect: {pack: {tourist: 0}, stats: {gold: 4}, awards: [all_ashore]}

- name: The tourist pays as you leave, too
  at: port_city
  give: [sea_ticket, tourist]
  steps:
    - run: ~ move_on()
    - Put to sea
  expect: {page: sea, pack: {tourist: 0}, stats: {gold: 4}}

- name: The tourist stays with you elsewhere
  at: distant_lands
  give: [tourist]
  steps:
    - run: ~ move_on()
    - Stay another day
  expect: {turn: 2, pack: {tourist: 1}, stats: {gold: 3}}

# Every cell of the passion table, at both ends of each column, called on at the ford.
# An exalted passion is given -5 where it has to fail.

- name: A passion of 2, on a critical, brings +5
  at: the_ford
  set: {family: 2}
  steps:
    - {choose: Call on Family, dice: [2]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 5
    stats: {family.value: 2, glory: 0}

- name: A passion of 2, on a success, brings +5
  at: the_ford
  set: {family: 2}
  steps:
    - {choose: Call on Family, dice: [1]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 5
    stats: {family.value: 2, glory: 0}

- name: A passion of 2, on a failure, brings nothing
  at: the_ford
  set: {family: 2}
  steps:
    - {choose: Call on Family, dice: [3]}
  expect:
    stats: {family.value: 2, inspiration: 0, melancholy_due: false}

- name: A passion of 2, on a fumble, brings melancholy
  at: the_ford
  set: {family: 2}
  steps:
    - {choose: Call on Family, dice: [20]}
  expect:
    stats: {family.value: 1, inspiration: 0, melancholy_due: true}

- name: A passion of 15, on a critical, brings +5
  at: the_ford
  set: {family: 15}
  steps:
    - {choose: Call on Family, dice: [15]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 5
    stats: {family.value: 15, glory: 0}

- name: A passion of 15, on a success, brings +5
  at: the_ford
  set: {family: 15}
  steps:
    - {choose: Call on Family, dice: [1]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 5
    stats: {family.value: 15, glory: 0}

- name: A passion of 15, on a failure, brings nothing
  at: the_ford
  set: {family: 15}
  steps:
    - {choose: Call on Family, dice: [16]}
  expect:
    stats: {family.value: 15, inspiration: 0, melancholy_due: false}

- name: A passion of 15, on a fumble, brings melancholy
  at: the_ford
  set: {family: 15}
  steps:
    - {choose: Call on Family, dice: [20]}
  expect:
    stats: {family.value: 14, inspiration: 0, melancholy_due: true}

- name: A passion of 16, on a critical, brings +10
  at: the_ford
  set: {family: 16}
  steps:
    - {choose: Call on Family, dice: [16]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 10
    stats: {family.value: 16, glory: 0}

- name: A passion of 16, on a success, brings +5
  at: the_ford
  set: {family: 16}
  steps:
    - {choose: Call on Family, dice: [1]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 5
    stats: {family.value: 16, glory: 0}

- name: A passion of 16, on a failure, brings melancholy
  at: the_ford
  set: {family: 16}
  steps:
    - {choose: Call on Family, dice: [17]}
  expect:
    stats: {family.value: 15, inspiration: 0, melancholy_due: true}

- name: A passion of 16, on a fumble, brings madness
  at: the_ford
  set: {family: 16}
  steps:
    - {choose: Call on Family, dice: [20, 2]}
  expect:
    stats: {family.value: 15, glory: 100, today: 8}
    page: chapel

- name: A passion of 19, on a critical, brings +10
  at: the_ford
  set: {family: 19}
  steps:
    - {choose: Call on Family, dice: [19]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 10
    stats: {family.value: 19, glory: 0}

- name: A passion of 19, on a success, brings +5
  at: the_ford
  set: {family: 19}
  steps:
    - {choose: Call on Family, dice: [1]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 5
    stats: {family.value: 19, glory: 0}

- name: A passion of 19, on a failure, brings melancholy
  at: the_ford
  set: {family: 19}
  steps:
    - run: ~ family.edge = -1
    - {choose: Call on Family, dice: [19]}
  expect:
    stats: {family.value: 18, inspiration: 0, melancholy_due: true}

- name: A passion of 19, on a fumble, brings madness
  at: the_ford
  set: {family: 19}
  steps:
    - {choose: Call on Family, dice: [20, 2]}
  expect:
    stats: {family.value: 18, glory: 100, today: 8}
    page: chapel

- name: A passion of 20, on a critical, brings +10
  at: the_ford
  set: {family: 20}
  steps:
    - {choose: Call on Family, dice: [20]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 10
    stats: {family.value: 20, glory: 0}

- name: A passion of 20, on a success, brings +10
  at: the_ford
  set: {family: 20}
  steps:
    - {choose: Call on Family, dice: [1]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 10
    stats: {family.value: 20, glory: 0}

- name: A passion of 20, on a failure, brings +5
  at: the_ford
  set: {family: 20}
  steps:
    - run: ~ family.edge = -5
    - {choose: Call on Family, dice: [16]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 5
    stats: {family.value: 20, glory: 0}

- name: A passion of 20, on a fumble, brings madness
  at: the_ford
  set: {family: 20}
  steps:
    - run: ~ family.edge = -5
    - {choose: Call on Family, dice: [20, 2]}
  expect:
    stats: {family.value: 19, glory: 100, today: 13}
    page: the_wild_knight

- name: A passion of 22, on a critical, brings +10
  at: the_ford
  set: {family: 22}
  steps:
    - {choose: Call on Family, dice: [18]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 10
    stats: {family.value: 22, glory: 0}

- name: A passion of 22, on a success, brings +10
  at: the_ford
  set: {family: 22}
  steps:
    - {choose: Call on Family, dice: [1]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 10
    stats: {family.value: 22, glory: 0}

- name: A passion of 22, on a failure, brings +5
  at: the_ford
  set: {family: 22}
  steps:
    - run: ~ family.edge = -5
    - {choose: Call on Family, dice: [18]}
    - Horsemanship
  expect:
    holds: rating(horsemanship) == 5 + 5
    stats: {family.value: 22, glory: 0}

- name: A passion of 22, on a fumble, brings madness
  at: the_ford
  set: {family: 22}
  steps:
    - run: ~ family.edge = -5
    - {choose: Call on Family, dice: [20, 2]}
  expect:
    stats: {family.value: 21, glory: 100, today: 13}
    page: the_wild_knight

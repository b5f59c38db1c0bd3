# One corner of every cell of the verdict, and the ways of leaving early.

- name: 299 Glory and 8 Honour
  at: afterwards
  set: {glory: 299, honour: 8}
  expect: {ending: "Not Asked Again"}
- name: 299 Glory and 9 Honour
  at: afterwards
  set: {glory: 299, honour: 9}
  expect: {ending: "Also Present"}
- name: 299 Glory and 13 Honour
  at: afterwards
  set: {glory: 299, honour: 13}
  expect: {ending: "Also Present"}
- name: 299 Glory and 17 Honour
  at: afterwards
  set: {glory: 299, honour: 17}
  expect: {ending: "Remembered in Small Places"}
- name: 300 Glory and 8 Honour
  at: afterwards
  set: {glory: 300, honour: 8}
  expect: {ending: "Not Asked Again"}
- name: 300 Glory and 9 Honour
  at: afterwards
  set: {glory: 300, honour: 9}
  expect: {ending: "Also Present"}
- name: 300 Glory and 13 Honour
  at: afterwards
  set: {glory: 300, honour: 13}
  expect: {ending: "Remembered in Small Places"}
- name: 300 Glory and 17 Honour
  at: afterwards
  set: {glory: 300, honour: 17}
  expect: {ending: "Remembered in Small Places"}
- name: 500 Glory and 8 Honour
  at: afterwards
  set: {glory: 500, honour: 8}
  expect: {ending: "A Great Name, Slightly Foxed"}
- name: 500 Glory and 9 Honour
  at: afterwards
  set: {glory: 500, honour: 9}
  expect: {ending: "A Great Name, Slightly Foxed"}
- name: 500 Glory and 13 Honour
  at: afterwards
  set: {glory: 500, honour: 13}
  expect: {ending: "A Knight of Good Report"}
- name: 500 Glory and 17 Honour
  at: afterwards
  set: {glory: 500, honour: 17}
  expect: {ending: "A Knight of Good Report"}
- name: 650 Glory and 8 Honour
  at: afterwards
  set: {glory: 650, honour: 8}
  expect: {ending: "A Great Name, Slightly Foxed"}
- name: 650 Glory and 9 Honour
  at: afterwards
  set: {glory: 650, honour: 9}
  expect: {ending: "A Knight of Good Report"}
- name: 650 Glory and 13 Honour
  at: afterwards
  set: {glory: 650, honour: 13}
  expect: {ending: "A Knight of Good Report"}
- name: 650 Glory and 17 Honour
  at: afterwards
  set: {glory: 650, honour: 17}
  expect: {ending: "The Flower of the Year"}

- name: A knight may sink to 4 Honour
  at: village_dusk
  set: {honour: 8}
  steps: [Take the seed corn]
  expect: {ending: none, stats: {honour: 4}}

- name: But not below
  at: village_dusk
  set: {honour: 7}
  steps: [Take the seed corn]
  expect: {ending: A Knight No More}

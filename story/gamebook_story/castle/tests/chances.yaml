# Every encounter chance: the last face that brings someone, the first that does not, and the same doubled.

- name: "dawn, lax: 1 in 12"
  set: {hour: dawn, alert: lax}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 12]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [12], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "dawn, normal: 1 in 12"
  set: {hour: dawn, alert: normal}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 12]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [12], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "dawn, wary: 1 in 10"
  set: {hour: dawn, alert: wary}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 10]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [10], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "dawn, alarmed: 1 in 8"
  set: {hour: dawn, alert: alarmed}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 8]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [8], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "day, lax: 1 in 10"
  set: {hour: day, alert: lax}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 10]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [10], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "day, normal: 1 in 8"
  set: {hour: day, alert: normal}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 8]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [8], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "day, wary: 2 in 6"
  set: {hour: day, alert: wary}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [2, 6]
    - {roll: anyone_comes(), dice: [2], result: true}
    - {roll: anyone_comes(), dice: [3], result: false}
    - {roll: anyone_comes(), dice: [6], result: false}
    - {roll: anyone_comes(2), dice: [4], result: true}
    - {roll: anyone_comes(2), dice: [5], result: false}

- name: "day, alarmed: 3 in 6"
  set: {hour: day, alert: alarmed}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [3, 6]
    - {roll: anyone_comes(), dice: [3], result: true}
    - {roll: anyone_comes(), dice: [4], result: false}
    - {roll: anyone_comes(), dice: [6], result: false}
    - {roll: anyone_comes(2), dice: [6], result: true}

- name: "dusk, lax: 1 in 8"
  set: {hour: dusk, alert: lax}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 8]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [8], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "dusk, normal: 1 in 6"
  set: {hour: dusk, alert: normal}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 6]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [6], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "dusk, wary: 1 in 6"
  set: {hour: dusk, alert: wary}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 6]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [6], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "dusk, alarmed: 1 in 6"
  set: {hour: dusk, alert: alarmed}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 6]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [6], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "evening, lax: 1 in 10"
  set: {hour: evening, alert: lax}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 10]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [10], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "evening, normal: 1 in 6"
  set: {hour: evening, alert: normal}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 6]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [6], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "evening, wary: 1 in 6"
  set: {hour: evening, alert: wary}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 6]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [6], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "evening, alarmed: 2 in 6"
  set: {hour: evening, alert: alarmed}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [2, 6]
    - {roll: anyone_comes(), dice: [2], result: true}
    - {roll: anyone_comes(), dice: [3], result: false}
    - {roll: anyone_comes(), dice: [6], result: false}
    - {roll: anyone_comes(2), dice: [4], result: true}
    - {roll: anyone_comes(2), dice: [5], result: false}

- name: "night, lax: 1 in 20"
  set: {hour: night, alert: lax}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 20]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [20], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "night, normal: 1 in 20"
  set: {hour: night, alert: normal}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 20]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [20], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "night, wary: 1 in 8"
  set: {hour: night, alert: wary}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 8]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [8], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

- name: "night, alarmed: 1 in 6"
  set: {hour: night, alert: alarmed}
  steps:
    - expect:
        holds: encounter_chance(hour, alert) == [1, 6]
    - {roll: anyone_comes(), dice: [1], result: true}
    - {roll: anyone_comes(), dice: [2], result: false}
    - {roll: anyone_comes(), dice: [6], result: false}
    - {roll: anyone_comes(2), dice: [2], result: true}
    - {roll: anyone_comes(2), dice: [3], result: false}

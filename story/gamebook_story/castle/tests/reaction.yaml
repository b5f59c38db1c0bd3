# Every cell of the reaction table.

- name: reaction(lax) on 2
  steps:
    - {roll: reaction(lax), dice: [1, 1], result: hostile (alarm)}

- name: reaction(normal) on 2
  steps:
    - {roll: reaction(normal), dice: [1, 1], result: hostile}

- name: reaction(wary) on 2
  steps:
    - {roll: reaction(wary), dice: [1, 1], result: hostile}

- name: reaction(alarmed) on 2
  steps:
    - {roll: reaction(alarmed), dice: [1, 1], result: hostile}

- name: reaction(lax) on 3
  steps:
    - {roll: reaction(lax), dice: [1, 2], result: hostile}

- name: reaction(normal) on 3
  steps:
    - {roll: reaction(normal), dice: [1, 2], result: hostile (alarm)}

- name: reaction(wary) on 3
  steps:
    - {roll: reaction(wary), dice: [1, 2], result: hostile}

- name: reaction(alarmed) on 3
  steps:
    - {roll: reaction(alarmed), dice: [1, 2], result: hostile}

- name: reaction(lax) on 4
  steps:
    - {roll: reaction(lax), dice: [1, 3], result: neutral}

- name: reaction(normal) on 4
  steps:
    - {roll: reaction(normal), dice: [1, 3], result: hostile}

- name: reaction(wary) on 4
  steps:
    - {roll: reaction(wary), dice: [1, 3], result: hostile}

- name: reaction(alarmed) on 4
  steps:
    - {roll: reaction(alarmed), dice: [1, 3], result: hostile}

- name: reaction(lax) on 5
  steps:
    - {roll: reaction(lax), dice: [1, 4], result: neutral}

- name: reaction(normal) on 5
  steps:
    - {roll: reaction(normal), dice: [1, 4], result: neutral}

- name: reaction(wary) on 5
  steps:
    - {roll: reaction(wary), dice: [1, 4], result: hostile (alarm)}

- name: reaction(alarmed) on 5
  steps:
    - {roll: reaction(alarmed), dice: [1, 4], result: hostile}

- name: reaction(lax) on 6
  steps:
    - {roll: reaction(lax), dice: [1, 5], result: neutral}

- name: reaction(normal) on 6
  steps:
    - {roll: reaction(normal), dice: [1, 5], result: neutral}

- name: reaction(wary) on 6
  steps:
    - {roll: reaction(wary), dice: [1, 5], result: neutral}

- name: reaction(alarmed) on 6
  steps:
    - {roll: reaction(alarmed), dice: [1, 5], result: hostile}

- name: reaction(lax) on 7
  steps:
    - {roll: reaction(lax), dice: [1, 6], result: neutral}

- name: reaction(normal) on 7
  steps:
    - {roll: reaction(normal), dice: [1, 6], result: neutral}

- name: reaction(wary) on 7
  steps:
    - {roll: reaction(wary), dice: [1, 6], result: neutral}

- name: reaction(alarmed) on 7
  steps:
    - {roll: reaction(alarmed), dice: [1, 6], result: hostile (alarm)}

- name: reaction(lax) on 8
  steps:
    - {roll: reaction(lax), dice: [2, 6], result: neutral}

- name: reaction(normal) on 8
  steps:
    - {roll: reaction(normal), dice: [2, 6], result: neutral}

- name: reaction(wary) on 8
  steps:
    - {roll: reaction(wary), dice: [2, 6], result: neutral}

- name: reaction(alarmed) on 8
  steps:
    - {roll: reaction(alarmed), dice: [2, 6], result: neutral}

- name: reaction(lax) on 9
  steps:
    - {roll: reaction(lax), dice: [3, 6], result: friendly}

- name: reaction(normal) on 9
  steps:
    - {roll: reaction(normal), dice: [3, 6], result: neutral}

- name: reaction(wary) on 9
  steps:
    - {roll: reaction(wary), dice: [3, 6], result: neutral}

- name: reaction(alarmed) on 9
  steps:
    - {roll: reaction(alarmed), dice: [3, 6], result: neutral}

- name: reaction(lax) on 10
  steps:
    - {roll: reaction(lax), dice: [4, 6], result: friendly}

- name: reaction(normal) on 10
  steps:
    - {roll: reaction(normal), dice: [4, 6], result: friendly}

- name: reaction(wary) on 10
  steps:
    - {roll: reaction(wary), dice: [4, 6], result: neutral}

- name: reaction(alarmed) on 10
  steps:
    - {roll: reaction(alarmed), dice: [4, 6], result: neutral}

- name: reaction(lax) on 11
  steps:
    - {roll: reaction(lax), dice: [5, 6], result: friendly}

- name: reaction(normal) on 11
  steps:
    - {roll: reaction(normal), dice: [5, 6], result: friendly}

- name: reaction(wary) on 11
  steps:
    - {roll: reaction(wary), dice: [5, 6], result: friendly}

- name: reaction(alarmed) on 11
  steps:
    - {roll: reaction(alarmed), dice: [5, 6], result: friendly}

- name: reaction(lax) on 12
  steps:
    - {roll: reaction(lax), dice: [6, 6], result: friendly}

- name: reaction(normal) on 12
  steps:
    - {roll: reaction(normal), dice: [6, 6], result: friendly}

- name: reaction(wary) on 12
  steps:
    - {roll: reaction(wary), dice: [6, 6], result: friendly}

- name: reaction(alarmed) on 12
  steps:
    - {roll: reaction(alarmed), dice: [6, 6], result: friendly}

# The unopposed test, at the edges of every band, and the opposed test, outcome by outcome.

- name: Every face against 15
  steps:
    - {roll: test(15), dice: [1], result: success}
    - {roll: test(15), dice: [2], result: success}
    - {roll: test(15), dice: [3], result: success}
    - {roll: test(15), dice: [4], result: success}
    - {roll: test(15), dice: [5], result: success}
    - {roll: test(15), dice: [6], result: success}
    - {roll: test(15), dice: [7], result: success}
    - {roll: test(15), dice: [8], result: success}
    - {roll: test(15), dice: [9], result: success}
    - {roll: test(15), dice: [10], result: success}
    - {roll: test(15), dice: [11], result: success}
    - {roll: test(15), dice: [12], result: success}
    - {roll: test(15), dice: [13], result: success}
    - {roll: test(15), dice: [14], result: success}
    - {roll: test(15), dice: [15], result: critical}
    - {roll: test(15), dice: [16], result: failure}
    - {roll: test(15), dice: [17], result: failure}
    - {roll: test(15), dice: [18], result: failure}
    - {roll: test(15), dice: [19], result: failure}
    - {roll: test(15), dice: [20], result: fumble}

- name: A value of 1 succeeds only by a critical
  steps:
    - {roll: test(1), dice: [1], result: critical}
    - {roll: test(1), dice: [2], result: failure}
    - {roll: test(1), dice: [19], result: failure}
    - {roll: test(1), dice: [20], result: fumble}

- name: A value of 19 fails only by a fumble
  steps:
    - {roll: test(19), dice: [1], result: success}
    - {roll: test(19), dice: [18], result: success}
    - {roll: test(19), dice: [19], result: critical}
    - {roll: test(19), dice: [20], result: fumble}

- name: A value of 20 cannot fumble
  steps:
    - {roll: test(20), dice: [1], result: success}
    - {roll: test(20), dice: [19], result: success}
    - {roll: test(20), dice: [20], result: critical}

- name: What is over 20 is added to the die
  steps:
    - {roll: test(25), dice: [1], result: success}
    - {roll: test(25), dice: [14], result: success}
    - {roll: test(25), dice: [15], result: critical}
    - {roll: test(25), dice: [16], result: critical}
    - {roll: test(25), dice: [20], result: critical}

- name: A value of 39 is always critical
  steps:
    - {roll: test(39), dice: [1], result: critical}
    - {roll: test(39), dice: [20], result: critical}

- name: A value of 0 never succeeds
  steps:
    - {roll: test(0), dice: [1], result: failure}
    - {roll: test(0), dice: [19], result: failure}
    - {roll: test(0), dice: [20], result: fumble}

- name: Nor does one below 0
  steps:
    - {roll: test(-4), dice: [1], result: failure}
    - {roll: test(-4), dice: [20], result: fumble}

# The knight's die is thrown first.
- name: The higher success wins, and the lower is a partial success
  steps:
    - run: ~ opposed(15, 12)
      dice: [11, 7]
  expect:
    stats: {last_opposed: winner, rival_opposed: partial_success}

- name: The same, the other way about
  steps:
    - run: ~ opposed(15, 12)
      dice: [4, 9]
  expect:
    stats: {last_opposed: partial_success, rival_opposed: winner}

- name: A lone success wins, however low
  steps:
    - run: ~ opposed(15, 12)
      dice: [1, 13]
  expect:
    stats: {last_opposed: winner, rival_opposed: loser}

- name: A failure against a success loses
  steps:
    - run: ~ opposed(15, 12)
      dice: [16, 2]
  expect:
    stats: {last_opposed: loser, rival_opposed: winner}

- name: Equal successes tie
  steps:
    - run: ~ opposed(15, 12)
      dice: [8, 8]
  expect:
    stats: {last_opposed: tie, rival_opposed: tie}

- name: Two criticals tie, whatever their faces
  steps:
    - run: ~ opposed(15, 12)
      dice: [15, 12]
  expect:
    stats: {last_opposed: tie, rival_opposed: tie}

- name: A critical counts as 20
  steps:
    - run: ~ opposed(5, 20)
      dice: [5, 19]
  expect:
    stats: {last_opposed: winner, rival_opposed: partial_success}

- name: Both fail
  steps:
    - run: ~ opposed(15, 12)
      dice: [17, 13]
  expect:
    stats: {last_opposed: mutual_failure, rival_opposed: mutual_failure}

- name: A fumble against a success
  steps:
    - run: ~ opposed(15, 12)
      dice: [20, 3]
  expect:
    stats: {last_opposed: fumbled, rival_opposed: winner}

- name: A fumble against a failure
  steps:
    - run: ~ opposed(15, 12)
      dice: [20, 14]
  expect:
    stats: {last_opposed: fumbled, rival_opposed: mutual_failure}

- name: Both fumble
  steps:
    - run: ~ opposed(15, 12)
      dice: [20, 20]
  expect:
    stats: {last_opposed: fumbled, rival_opposed: fumbled}

- name: It is the final roll that is compared
  steps:
    - run: ~ opposed(24, 15)
      dice: [9, 12]
  expect:
    stats: {last_opposed: winner, rival_opposed: partial_success}

- name: Final rolls can tie
  steps:
    - run: ~ opposed(24, 15)
      dice: [8, 12]
  expect:
    stats: {last_opposed: tie, rival_opposed: tie}

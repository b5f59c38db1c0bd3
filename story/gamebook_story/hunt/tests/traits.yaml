# All at the gatehouse, where the dilemma is Proud against Modest.

- name: The player picks the order of ordinary traits, and a success is acted on
  at: gatehouse
  set: {proud: 15}
  steps:
    - expect: {offered: [Tell him to move (Proud 15), Take the bench (Modest 5)]}
    - {choose: Take the bench, dice: [4]}
  expect: {pack: {lymer: 1}, stats: {acted_strongly: false, folklore.edge: 0}}

- name: A failure rolls the opposite
  at: gatehouse
  set: {proud: 15}
  steps:
    - {choose: Take the bench, dice: [6, 14]}
  expect: {pack: {slighted_bertran: 1}}

- name: When both fail the player chooses
  at: gatehouse
  set: {proud: 15}
  steps:
    - choose: Tell him to move
      dice: [16, 6]
      expect: {choices: [Tell him to move, Take the bench]}
    - Take the bench
  expect: {pack: {lymer: 1}}

- name: A famous trait is rolled first, unasked
  at: gatehouse
  set: {proud: 16}
  dice: [10]
  expect: {text: famously Proud, pack: {slighted_bertran: 1}}

- name: So is a famous opposite, and it can still fail
  at: gatehouse
  set: {modest: 16}
  dice: [17, 3]
  expect: {text: famously Modest, pack: {slighted_bertran: 1}}

- name: An unmodified exalted trait never fails
  at: gatehouse
  set: {modest: 20}
  dice: [20]
  expect: {pack: {lymer: 1}}

- name: A melancholy knight's exalted trait can
  at: gatehouse
  set: {modest: 20, melancholy_days: 3}
  dice: [16, 10]
  expect: {text: Your nature has no opinion}

- name: A critical gives +5 on one related roll
  at: gatehouse
  set: {modest: 12, folklore: 9}
  steps:
    - choose: Take the bench
      dice: [12]
      expect: {stats: {acted_strongly: true}}
    - Look at the family tapestry
    - expect: {chance: {Ask the woman: 3/5}}        # 9 + 5, at -2
    - {choose: Ask the woman, dice: [11]}
  expect: {pack: {forelock: 1}, holds: rating(folklore) == 9}

- name: A fumble acts strongly on the opposite, and leaves -5
  at: gatehouse
  set: {modest: 12, folklore: 9}
  steps:
    - {choose: Take the bench, dice: [20]}
  expect:
    pack: {slighted_bertran: 1}
    stats: {acted_strongly: true}
    holds: rating(folklore) == 4

# Proud: 15 faces, then 4 failures on which Modest takes over 5 times in 20. Modest: 5, then 14 and 15 in 20.
- name: Each deed shows the chance of coming to do it
  at: gatehouse
  set: {proud: 15}
  expect: {offered: ["(Proud 15) — 90% that you do", "(Modest 5) — 43% that you do"]}

- name: A passion is offered only when its object is at stake
  at: the_ford
  set: {family: 14, rivalry: 14}
  expect: {offered: Call on Family, not_offered: Call on Hatred}

- name: Each passion once a day
  at: the_ford
  set: {family: 14, charity: 14}
  steps:
    - choose: Call on Family
      dice: [17]
      expect: {not_offered: Call on Family, offered: Call on Duty}
    - run: ~ situation([family])
    - expect: {holds: not can_invoke(family)}
    - run: ~ pass_days()
    - expect: {holds: can_invoke(family)}

- name: The bonus may go to any one skill or trait, and ends with the situation
  at: the_ford
  set: {family: 14, prudent: 12, battle: 10}
  steps:
    - {choose: Call on Family, dice: [3]}
    - Something else
    - choose: Prudent
      expect: {offered: Get the rope (Prudent 17), holds: rating(battle) == 10}
    - {choose: Get the rope, dice: [16]}
    - {choose: Make a chain, dice: [1]}
  expect:
    page: the_beeches
    holds: rating(prudent) == 12

- name: Melancholy waits for the action to end, gives 25 Glory and -5, and lifts after d6+5 days
  at: the_ford
  set: {charity: 17, family: 14, prudent: 12, battle: 10, appeal: 11}
  steps:
    - choose: Call on Duty
      dice: [18]
      expect: {stats: {glory: 0, charity.value: 16}, holds: rating(battle) == 10}
    - {choose: Get the rope, dice: [2]}
    - choose: Make a chain
      dice: [19, 3]
      expect:
        stats: {glory: 25, melancholy_days: 8}
        holds: [rating(battle) == 5, rating(prudent) == 7, rating(family) == 9, rating(appeal) == 11]
    - run: ~ pass_days(7)
      expect: {holds: rating(battle) == 5}
    - run: ~ pass_days()
      expect: {holds: rating(battle) == 10, text: The melancholy has lifted}

- name: An exalted passion takes a 20 as a critical
  at: the_countess
  set: {adoration: 20}
  steps:
    - {choose: Call on Love, dice: [20]}
  expect: {text: impassioned}

- name: What the Countess tells Sir Florian is enough to let his passion fumble
  at: the_countess
  set: {adoration: 20, appeal: 17}
  steps:
    - {choose: Be charming, dice: [5]}
    - Join the young men
    - {choose: Call on Love, dice: [20, 1]}
  expect:
    stats: {today: 12, adoration.value: 19}
    ending: The Wild Knight of the Umber

- name: A short madness in the lists ends at the chapel, with the lances sharp again
  at: the_joust
  set: {rivalry: 17, today: 2}
  steps:
    - {choose: Call on Hatred, dice: [20, 1]}
  expect:
    page: chapel
    stats: {today: 8, blunted: false, glory: 100}

# Raising the alarm, who answers it, and how guards behave at each alert.

- name: Each alarm is one step, and alarmed is the top
  set: {alert: lax}
  steps:
    - {run: ~ raise_alarm(), expect: {stats: {alert: normal}}}
    - {run: ~ raise_alarm(), expect: {stats: {alert: wary}}}
    - {run: ~ raise_alarm(), expect: {stats: {alert: alarmed}}}
    - {run: ~ raise_alarm(), expect: {stats: {alert: alarmed}}}

- name: A cry fails on 6, is tried again next round, and succeeds on 5
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of churl)
    - {choose: Show yourself, dice: [1, 1]}
    - choose: Talk fast
      dice: [1, 1, 6]
      expect: {text: squeak, stats: {alert: lax}}
    - choose: Talk fast
      dice: [1, 1, 5, 3]
      expect: {stats: {alert: normal, help_due: 3}}

- name: Help is checked for d4 rounds after the cry, at twice the chance, and comes armed
  set: {alert: normal, hour: day}
  steps:
    - run: ~ stumble_on(1 of guard)
    - {choose: Show yourself, dice: [1, 2]}
    # A failed story, the cry, two rounds to wait, and the guard's hit points by the generator.
    - choose: Talk fast
      dice: [1, 1, 1, 2]
      expect: {stats: {alert: wary, help_due: 2}}
    # Each round: your miss, his miss, and nobody hears.
    - choose: Strike
      dice: [1, 1, 5]
      expect: {no_text: answered, stats: {help_due: 1}}
    # By day and wary, 2 in 6 becomes 4 in 6.
    - choose: Strike
      dice: [1, 1, 5, 4, 4, 4]
      expect:
        text: "The shout is answered: a squire"
        holds: ["count(company) == 2", "company[2].ready"]

- name: Above twice the chance, nobody answers
  set: {alert: wary, hour: day, help_due: 1}
  steps:
    - run: ~ end_round()
      dice: [5]
      expect: {text: left it to someone else, stats: {help_due: 0}}

- name: Running does not stop the cry, and the answer finds you in the next area
  at: stables
  set: {alert: lax, hour: day}
  steps:
    - Go out to the bailey
    - run: ~ stumble_on(1 of churl)
    - {choose: Show yourself, dice: [1, 1]}
    - choose: Run
      dice: [6, 6, 5, 4, 2, 4, 4]
      expect: {page: stables, text: [fetched somebody, A light guard, a mail coat], stats: {alert: normal}}

- name: Every round of a fight raises the alarm on 1 to 4
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of guard)
    - {choose: Attack, dice: [1, 5], expect: {stats: {alert: lax}}}
    - {choose: Strike, dice: [1, 1, 4], expect: {stats: {alert: normal}}}
    - {choose: Strike, dice: [1, 1, 6], expect: {stats: {alert: normal}}}
    - {choose: Strike, dice: [1, 1, 1], expect: {stats: {alert: wary}}}

- name: A calm, hostile guard shouts before he attacks
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of guard)
    - {choose: Show yourself, dice: [2, 2], expect: {stats: {crying: true}}}
    - choose: Talk fast
      dice: [1, 1, 6]
      expect: {offered: Run, not_offered: Strike, stats: {health: 12}}

- name: A wary, hostile guard simply attacks
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of guard)
    - {choose: Show yourself, dice: [2, 2], expect: {stats: {crying: false}}}
    - {choose: Talk fast, dice: [1, 1], expect: {offered: Yield, stats: {alert: wary}}}

- name: A calm, neutral guard bars the way and questions you without calling out
  at: stables
  set: {alert: lax}
  steps:
    - run: ~ get_past(1 of guard)
    - {choose: Walk up openly, dice: [3, 4, 4]}
    - choose: Tell a story
      dice: [1, 1]
      expect: {text: Nobody calls out, stats: {alert: lax, alarms: 0}}

- name: Or he may not trouble to
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of guard)
    - {choose: Show yourself, dice: [3, 4, 5], expect: {not_offered: Tell a story, stats: {alarms: 0}}}

- name: A wary, friendly guard may pay to be spared a fight
  set: {alert: wary, pence: 0}
  steps:
    - run: ~ stumble_on(1 of guard)
    - {choose: Show yourself, dice: [5, 6, 3, 4], expect: {stats: {pence: 4}}}

- name: So may an alarmed one
  set: {alert: alarmed, pence: 0}
  steps:
    - run: ~ stumble_on(1 of guard)
    - {choose: Show yourself, dice: [6, 6, 1, 2], expect: {stats: {pence: 2}}}

- name: A calm, friendly guard gives news instead
  set: {alert: normal, pence: 0}
  steps:
    - run: ~ stumble_on(1 of guard)
    - {choose: Show yourself, dice: [5, 5], expect: {stats: {pence: 0}, holds: count(whisper) == 1}}

- name: Three marks of suspicion raise the alarm
  set: {alert: normal, suspicion: 2}
  steps:
    - {run: ~ suspicion += 1, expect: {stats: {alert: wary, suspicion: 0}}}

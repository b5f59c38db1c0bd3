# Bystanders are never fought, however they take you.

- name: No blows for the child
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of child)
      expect: {choices: [Get out of sight (+1 Suspicion if seen), Show yourself (over half take it badly)]}
    - choose: Show yourself
      dice: [1, 1]
      expect: {choices: [Talk fast, Buy silence (8 pence), Run (+1 Suspicion), Step round and keep going (+1 Suspicion)]}
    - choose: Step round
      expect: {stats: {health: 12, felled: 0, suspicion: 1}}

- name: No blows for the page
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of page_boy)
      expect: {choices: [Get out of sight (+1 Suspicion if seen), Show yourself (over half take it badly)]}
    - choose: Show yourself
      dice: [1, 1]
      expect: {choices: [Talk fast, Buy silence (8 pence), Run (+1 Suspicion), Step round and keep going (+1 Suspicion)]}
    - choose: Step round
      expect: {stats: {health: 12, felled: 0, suspicion: 1}}

- name: No blows for the churl
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of churl)
      expect: {choices: [Get out of sight (+1 Suspicion if seen), Show yourself (over half take it badly)]}
    - choose: Show yourself
      dice: [1, 1]
      expect: {choices: [Talk fast, Buy silence (8 pence), Run (+1 Suspicion), Step round and keep going (+1 Suspicion)]}
    - choose: Step round
      expect: {stats: {health: 12, felled: 0, suspicion: 1}}

- name: No blows for the lackey
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of lackey)
      expect: {choices: [Get out of sight (+1 Suspicion if seen), Show yourself (over half take it badly)]}
    - choose: Show yourself
      dice: [1, 1]
      expect: {choices: [Talk fast, Buy silence (8 pence), Run (+1 Suspicion), Step round and keep going (+1 Suspicion)]}
    - choose: Step round
      expect: {stats: {health: 12, felled: 0, suspicion: 1}}

- name: No blows for the washerwoman
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of washerwoman)
      expect: {choices: [Get out of sight (+1 Suspicion if seen), Show yourself (over half take it badly)]}
    - choose: Show yourself
      dice: [1, 1]
      expect: {choices: [Talk fast, Buy silence (8 pence), Run (+1 Suspicion), Step round and keep going (+1 Suspicion)]}
    - choose: Step round
      expect: {stats: {health: 12, felled: 0, suspicion: 1}}

- name: No blows for the labourer
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of labourer)
      expect: {choices: [Get out of sight (+1 Suspicion if seen), Show yourself (over half take it badly)]}
    - choose: Show yourself
      dice: [1, 1]
      expect: {choices: [Talk fast, Buy silence (8 pence), Run (+1 Suspicion), Step round and keep going (+1 Suspicion)]}
    - choose: Step round
      expect: {stats: {health: 12, felled: 0, suspicion: 1}}

- name: No blows for the artisan
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of artisan)
      expect: {choices: [Get out of sight (+1 Suspicion if seen), Show yourself (over half take it badly)]}
    - choose: Show yourself
      dice: [1, 1]
      expect: {choices: [Talk fast, Buy silence (8 pence), Run (+1 Suspicion), Step round and keep going (+1 Suspicion)]}
    - choose: Step round
      expect: {stats: {health: 12, felled: 0, suspicion: 1}}

- name: No blows for the mason
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of mason)
      expect: {choices: [Get out of sight (+1 Suspicion if seen), Show yourself (over half take it badly)]}
    - choose: Show yourself
      dice: [1, 1]
      expect: {choices: [Talk fast, Buy silence (8 pence), Run (+1 Suspicion), Step round and keep going (+1 Suspicion)]}
    - choose: Step round
      expect: {stats: {health: 12, felled: 0, suspicion: 1}}

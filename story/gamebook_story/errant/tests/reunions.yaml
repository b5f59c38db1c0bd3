- name: Each of several beaten knights has a fate of his own
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ dispose_of(knights(3), earnest)
    - Have him ride with you
    - expect: {offered: let them both go}
    - Let this one go
    - expect: {offered: let him go}
    - Some other fate
    - Declare a feud
    - expect: {holds: [count(knight) == 1, count(judged) == 1, count(feuds) == 1]}

- name: A knight who was spared is met again, and is one point friendlier
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  picks: [1, 1, 1, 1, 1, 1, 1]
  steps:
    - run: ~ judge(plain_knight())
    - Raise him up
    - run: ~ meet_knights(1)
      expect: {text: You spared him once}
    - {choose: Greet, dice: [3, 3]}
    - expect: {offered: Decline the joust, holds: ["judged == []"]}

- name: A knight who was robbed is one point less friendly, and fights without his gear
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  picks: [6, 1, 1, 1, 1, 1, 1]
  steps:
    - run: ~ judge(plain_knight())
    - Some other fate
    - Rob him
    - run: ~ meet_knights(1)
      expect: {text: "do without his horse, shield, lance and sword"}
    - {choose: Greet, dice: [3, 4]}
    - expect: {offered: Give up your advantage, holds: ["adversary.gear == []"]}

- name: A banished knight is not met in that land
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  picks: [1, 1, 1, 1, 1, 1, 1]
  steps:
    - run: ~ judge(plain_knight())
    - Some other fate
    - Banish him
    - {roll: old_acquaintance(1), result: false}
    - run: |
        ~ set_down(wales)
        ~ meet_knights(1)
      expect: {text: You banished him from Arden}

- name: A knight sworn to spare the beaten does not kill
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.honour = 12
        ~ judge(adversary)
    - Some other fate
    - {choose: swear an oath, dice: [3, 4]}
    - {run: ~ fate(adversary), dice: [6, 2]}
    - expect: {stats: {fallen: false, poison: 2}}

- name: A knight sworn to refuse no plea grants one at the next meeting
  at: road
  set: {spot: arden, country: arden, luck: 6, chivalry: 100, virtue: 50}
  picks: [1, 1, 1, 1, 1, 1, 1]
  steps:
    - run: ~ judge(plain_knight())
    - Some other fate
    - {choose: swear an oath, dice: [2, 3]}
    - run: ~ meet_knights(1)
      expect: {text: bound to refuse you nothing, chance: {Ask for an adventure: 1}}

- name: A knight sworn to ride alone will not join you
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.vow = oath_alone
        ~ judge(adversary)
    - Have him ride with you
    - expect: {text: sworn to ride alone, holds: [not has knight]}

- name: A keeper at feud with you is met in his own hall
  at: road
  set: {spot: beaudesert, country: arden, luck: 4, chivalry: 100, virtue: 50, welcome: [beaudesert]}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ feuds += keeper_of(beaudesert)
        ~ hall()
    - expect: {text: one of you is not going home, not_offered: Yield}

- name: A captive is let out of your dungeon
  at: road
  set: {spot: beaudesert, country: arden, luck: 4, my_castle: beaudesert, welcome: [beaudesert]}
  steps:
    - run: ~ judge(plain_knight())
    - Some other fate
    - dungeon
    - run: ~ hall()
    - out of your dungeon
    - expect: {text: a good deal thinner, holds: ["captives == []", count(judged) == 1]}

- name: One knight in three is your enemy if you have one
  at: road
  picks: [6, 1, 1, 1, 1, 1]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ feuds += plain_knight()
        ~ meet_knights(1)
    - expect: {text: not going home, not_offered: Yield}

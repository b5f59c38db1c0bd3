- name: The Knight's Fate 1
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 1
        ~ fate(victor)
      dice: [1]
    - expect: {offered: Ask for an adventure}

- name: The Knight's Fate 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 1
        ~ fate(victor)
      dice: [2]
    - expect: {holds: [errand_of(sent_to_shrine) != nothing]}

- name: The Knight's Fate 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 1
        ~ fate(victor)
      dice: [3]
    - expect: {stats: {chivalry: 103}}

- name: The Knight's Fate 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 1
        ~ fate(victor)
      dice: [4]
    - expect: {stats: {virtue: 50, chivalry: 100}, text: Go with God}

- name: The Knight's Fate 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 1
        ~ fate(victor)
      dice: [5]
    - expect: {holds: [has oath]}

- name: The Knight's Fate 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 1
        ~ fate(victor)
      dice: [6]
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {text: who beat you, holds: [not has errand]}

- name: The Knight's Fate 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 2
        ~ fate(victor)
      dice: [6]
    - expect: {holds: ["errands()[1].tale is adventure", "errands()[1].grace == 0"]}

- name: The Knight's Fate 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 3
        ~ fate(victor)
      dice: [6]
    - expect: {holds: [has knight]}

- name: The Knight's Fate 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 4
        ~ fate(victor)
      dice: [6]
    - expect: {holds: ["errands()[1].tale is adventure"]}

- name: The Knight's Fate 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 5
        ~ fate(victor)
      dice: [6]
    - expect: {pack: {horse: 0, shield: 0, lance: 0, sword: 0}}

- name: The Knight's Fate 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 6
        ~ fate(victor)
      dice: [6]
    - expect: {holds: [arden in exiles]}
    - run: |
        ~ spot = wales
        ~ travel(arden)
      dice: [6]
    - expect: {stats: {virtue: 38}}

- name: The Knight's Fate 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 7
        ~ fate(victor)
      dice: [6]
    - expect: {holds: [count(feuds) == 1]}

- name: The Knight's Fate 13
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 8
        ~ fate(victor)
      dice: [6]
    - expect: {stats: {plight: jailed}}

- name: The Knight's Fate 14
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 9
        ~ fate(victor)
      dice: [6]
    - expect: {holds: [poison in 1..3]}

- name: The Knight's Fate 15
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let victor = plain_knight()
        ~ victor.honour = 10
        ~ fate(victor)
      dice: [6]
    - expect: {stats: {fallen: true}}

- name: "The rarer fates stay off the common menu"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - expect: {not_offered: [dungeon, serve you unpaid]}
    - Think again
    - expect: {offered: Raise him up, not_offered: [Praise, Banish, feud]}

- name: "A beaten knight is praised"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - Praise
    - expect: {text: never so hard pressed, stats: {chivalry: 100, virtue: 50}}

- name: "A beaten knight swears an oath"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - {choose: swear an oath, dice: [3, 4]}
    - expect: {text: to spare every knight, holds: [not has oath]}

- name: "A beaten knight reports to a lord"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - {choose: report to a lord, dice: [4, 5]}
    - expect: {text: tell King Mark}

- name: "A beaten knight serves for one adventure, whatever your luck"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ bind(charge(robbers_den))
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - serve you unpaid
    - run: |
        ~ luck = 7
        ~ keep_companions()
    - expect: {holds: [adversary in pack]}
    - run: |
        ~ achieve(errands()[1])
        ~ keep_companions()
    - expect: {stats: {virtue: 56, chivalry: 112}, holds: [not has knight]}

- name: "A beaten knight is sent on an adventure"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - {choose: adventure of his own, dice: [6, 2]}
    - expect: {text: Slay a monster, holds: [not has errand, adversary.might == 6]}

- name: "A beaten knight is banished"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - Banish him
    - expect: {text: last look at Arden, holds: ["exiles == []"]}

- name: "A beaten knight is at feud with you"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - Declare a feud
    - expect: {holds: [adversary in feuds]}

- name: "A beaten knight is imprisoned"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, my_castle: beaudesert}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - dungeon
    - expect: {text: note for the jailor, stats: {virtue: 50}}

- name: "A beaten knight is poisoned"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ adversary = plain_knight()
        ~ adversary.might = 5
        ~ judge(adversary)
    - Some other fate
    - {choose: poisoned wounds, dice: [2]}
    - expect: {holds: [adversary.might == 3]}

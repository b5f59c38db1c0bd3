- name: A small fight costs one answer, and its stakes are on the label
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 50, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ meet_brigands(2)
    - choose: "Stand and fight two brigands (easy: win 2 Chivalry, or lose all your gear)"
      dice: [1, 1, 1, 6, 6, 5, 5, 5, 1, 1, 5, 5, 5, 1, 1]
    - expect: {stats: {chivalry: 52, wounds: 1}, foes: []}

- name: A lance that is left out of a fight cannot break, and is back for the next
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 50, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ meet_brigands(1)
    - {choose: Use your sword, dice: [6, 6, 6, 5]}
    - expect: {pack: {lance: 1}, stats: {chivalry: 51}}
    - {run: "~ fight([new brigand])", dice: [6, 6, 6, 1, 1]}
    - expect: {pack: {lance: 0}}

# Evenly armed, the chance of giving n wounds before taking five is 97%, 77%, 50%, 19% and 6% for n = 1, 3, 5, 8, 11.
- name: The odds are put into words
  at: road
  steps:
    - roll: "[race(5, n, 50) for n in [1, 3, 5, 8, 11]]"
      result: [sure_thing, good_odds, even_odds, poor_odds, forlorn]

- name: A fight asks when it turns, and not again until it is worse
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 50, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.label = "Sir Odo"
        ~ foe.might = 5
        ~ foe.honour = 7
        ~ fight([foe])
      dice: [5, 5, 5, 1, 1, 1, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5]
    - expect:
        foes: {Sir Odo: 4}
        offered: "Fight on (poor odds: win, or be at his mercy)"
        chance: {Flee: 1/2}
    - {choose: Flee, dice: [3, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5]}
    - expect: {stats: {wounds: 4}, offered: Fight on (next to hopeless, reasons: {Flee: You have tried that}}
    # 4 + 7 - 1 would be 10, robbed; for yielding it is 7
    - {choose: Yield, dice: [4]}
    - expect: {text: I have an adventure in hand, pack: {horse: 1}}

- name: A monster gives no quarter, and a dwarf looks until he finds
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 50, virtue: 50, spares: [lance]}
  give: [horse, shield, lance, sword, dwarf]
  steps:
    - {run: "~ fight([new lion])", dice: [6, 6, 6, 1, 1, 1]}
    - expect: {reasons: {Yield: No quarter}, foes: {lion: 4}}
    - choose: Call to your dwarf
      dice: [3, 6, 6, 1, 1, 1, 4, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1]
    - expect: {pack: {lance: 1}, stats: {chivalry: 55}, awards: [well_served, monster_slayer]}

- name: A mascot is offered when the fight is in doubt
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 20, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain new boar
    - run: |
        ~ let beast = new lion
        ~ beast.might = 2
        ~ fight([beast])
      dice: [1, 1, 1, 5, 5, 5]
    - {choose: Send in your boar, dice: [4, 6, 6, 1, 1, 1, 6, 6, 1, 1, 1]}
    - expect: {stats: {outcome: victory}, pack: {boar: 1}}

- name: An advantage is a temptation only when it would help
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 20, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 2
        ~ foe.lacks = [lance]
        ~ fight([foe])
    - expect: {text: "On equal terms it is even odds; as you stand, good odds"}
    - {choose: Give up your advantage, dice: [6, 6, 1, 1, 6, 6, 1, 1]}
    - expect: {stats: {chivalry: 22}, awards: [even_handed]}

- name: A friendly lord's boons are asked from the hall
  at: road
  set: {spot: warwick, country: arden, luck: 4, my_lord: warwick, welcome: [warwick], friends: [warwick]}
  steps:
    - run: ~ hall()
    - expect: {chance: {Ask for a dwarf: 1/2}, not_offered: [Ask a boon, Ask the household]}
    - {choose: Ask for a dwarf, dice: [4]}
    - expect: {pack: {dwarf: 1}, stats: {asked: true}}

- name: A knight who has braved a monster is still asked before his last wound
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 30, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ beset([new giant])
    - {choose: "Stand and fight a giant (next to hopeless: win 20 Chivalry, or die)", dice: [1, 1, 1, 5, 5, 5]}
    - {choose: Fight on, dice: [1, 1, 1, 5, 5, 5]}
    - expect: {stats: {wounds: 2}}
    - {choose: Flee, dice: [4]}
    - expect: {stats: {outcome: flight, fallen: false}}

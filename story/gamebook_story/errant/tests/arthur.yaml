- name: Arthur answers 2
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [1, 1]}
    - expect: {holds: [wessex in exiles, spot.hub != wessex]}

- name: Arthur answers 3
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [1, 2]}
    - Take up
    - expect: {holds: [errand_of(arthurs_monster) != nothing]}
    - run: "~ achieve(errands()[1])"
    - expect: {stats: {standing: 2}}

- name: Arthur answers 4
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [2, 2, 4, 3]}
    - Take up
    - expect: {holds: [errand_of(road_to_rome) != nothing]}
    - run: "~ achieve(errands()[1])"
    - expect: {stats: {standing: 1}}

- name: Arthur answers 5
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [2, 3]}
    - Take up
    - expect: {holds: [errand_of(lost_madman) != nothing]}
    - run: "~ achieve(errands()[1])"
    - expect: {stats: {standing: 1}}

- name: Arthur answers 6
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [3, 3]}
    - expect: {stats: {virtue: 44}, ending: none}

- name: Arthur answers 7
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 290, virtue: 290}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [3, 4]}
    - expect: {ending: A knight of the Round Table}

- name: Arthur answers 8
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [4, 4]}
    - expect: {holds: [errand_of(arthurs_letter) != nothing]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5]
    - run: |
        ~ spot = camelot
        ~ arrive()
      dice: [2]
    - expect: {ending: A knight of the Round Table}

- name: Arthur answers 9
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [4, 5]}
    - expect: {holds: [errand_of(robbers_den) != nothing]}
    - run: "~ achieve(errands()[1])"
    - expect: {stats: {owed: table_boon}}

- name: Arthur answers 10
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [5, 5, 1]}
    - expect: {stats: {delay: 2}, ending: none, text: the wood is bare}

- name: Arthur answers 11
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [5, 6, 1]}
    - expect: {stats: {delay: 1}}

- name: Arthur answers 12
  at: road
  set: {spot: camelot, country: wessex, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [6, 6, 2]}
    - expect: {ending: A knight of the Round Table}

- name: A good word and tasks done add to the answer
  at: road
  set: {spot: camelot, country: arden, luck: 4, chivalry: 100, virtue: 50, standing: 2}
  give: [good_word]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [4, 5, 2]}
    - expect: {ending: A knight of the Round Table}

- name: Asking with 99 Chivalry means exile
  at: road
  set: {spot: camelot, country: arden, luck: 4, chivalry: 99, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - Ask for a seat
    - expect: {holds: [wessex in exiles]}

- name: Asking with Virtue Level 6 means exile
  at: road
  set: {spot: camelot, country: arden, luck: 4, chivalry: 100, virtue: 19}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - Ask for a seat
    - expect: {holds: [wessex in exiles]}

- name: An open prophecy bars the Table
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 20}
  give: [horse, shield, lance, sword]
  steps:
    - expect: {holds: [worthy]}
    - {run: ~ prophecy(), dice: [5, 4]}
    - expect: {holds: [not worthy]}

- name: "Camelot is friendly for one visit, until Arthur is"
  at: road
  set: {spot: camelot, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [5, 5]}
    - expect: {holds: [camelot in welcome]}
    - run: ~ set_down(wessex)
    - expect: {holds: [camelot not in welcome]}
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: |
        ~ spot = camelot
        ~ set_down(wessex)
    - expect: {holds: [camelot in welcome]}

- name: "Merlin cures, and prophesies"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, poison: 2}
  give: [stripped]
  steps:
    - run: ~ wizard_meeting()
    - {choose: Go up, dice: [3, 5, 4]}
    - expect: {stats: {poison: 0}, pack: {stripped: 0}, holds: ["errands()[1].foretold"]}

- name: Morgan casts at 5 more
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ wizard_meeting()
    - {choose: Go up, dice: [4, 6, 4, 5]}
    - expect: {stats: {poison: 1}}

- name: The advanced game is won with the quest
  at: road
  set: {spot: camelot, country: arden, luck: 4, chivalry: 200, virtue: 67, scenario: advanced, degree: 1}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: quest of the Grail, dice: [6, 6]}
    - expect: {ending: The quest is granted}

- name: The quest needs Virtue Level 3
  at: road
  set: {spot: camelot, country: arden, luck: 4, chivalry: 200, virtue: 66, scenario: advanced, degree: 1}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - expect: {not_offered: quest of the Grail}

- name: The Grail is won at Carbonek and brought home
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 70, scenario: grail_quest, degree: 2}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ spot = carbonek
        ~ arrive()
    - Fight him
    - expect: {pack: {grail: 1}}
    - run: |
        ~ spot = camelot
        ~ arrive()
    - expect: {ending: The Grail comes to Camelot}

- name: The campaign has three stages in order
  at: road
  set: {spot: camelot, country: arden, luck: 4, chivalry: 100, virtue: 50, scenario: campaign}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [camelot]
        ~ friends = [camelot]
    - run: ~ request(keeper_of(camelot))
    - {choose: Ask for a seat, dice: [6, 6, 2]}
    - expect: {stats: {degree: 1, my_lord: camelot}, ending: none}
    - run: |
        ~ chivalry = 200
        ~ virtue = 70
        ~ asked = false
    - run: ~ request(keeper_of(camelot))
    - {choose: quest of the Grail, dice: [6, 6]}
    - expect: {stats: {degree: 2}, ending: none}
    - run: |
        ~ spot = carbonek
        ~ arrive()
    - Fight him
    - expect: {pack: {grail: 1}}
    - run: |
        ~ spot = camelot
        ~ arrive()
    - expect: {ending: The Grail comes to Camelot}

- name: "The bearer ignores prophecies, and any defeat takes the Grail"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, degree: 2}
  give: [grail]
  steps:
    - run: ~ bearer = me
    - run: ~ prophecy()
    - expect: {holds: [not has errand]}
    - run: "~ vanquished(new brigand, earnest)"
    - expect: {stats: {bearer: nothing}, pack: {grail: 0}}

- name: Slaying Arthur's monster softens him by 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ kings_task(charge(arthurs_monster), nothing, 2)
    - Take up
    - run: |
        ~ errands()[1].patron.might = 1
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5, 5, 1, 1, 1]
    - expect: {stats: {standing: 2, virtue: 56, chivalry: 101}}

- name: The Grail's door stays shut to a failed test of virtue
  at: road
  set: {unabridged: true, spot: carbonek, country: arden, luck: 4, chivalry: 100, virtue: 50, degree: 2}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ seek_grail()
    - {choose: Fight him, dice: [5, 5, 5, 1, 1, 1]}
    - run: ~ adversary.left = 1
    - {choose: finish, dice: [5, 5, 5, 1, 1, 1, 1]}
    - expect: {text: like a furnace, pack: {grail: 0}}

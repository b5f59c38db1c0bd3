- name: The attack depends on the gear
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ gird(earnest)
        ~ take_field(body, earnest)
    - {roll: "blow(body, ogre, earnest)", result: 9, dice: [2, 3, 4]}
    - run: ~ body.gear -= lance
    - {roll: "blow(body, ogre, earnest)", result: 6, dice: [2, 3]}
    - run: ~ body.gear -= horse
    - {roll: "blow(body, ogre, earnest)", result: 5, dice: [2, 3]}
    - run: ~ body.gear -= sword
    - {roll: "blow(body, ogre, earnest)", result: 2, dice: [2]}
    - {roll: "blow(ogre, body, earnest)", result: 9, dice: [2, 3, 4]}
    - run: ~ body.gear -= shield
    - {roll: "blow(ogre, body, earnest)", result: 11, dice: [2, 3, 4]}
    - {roll: "blow(brigand, body, earnest)", result: 7, dice: [2, 3]}
    - {roll: "blow(highwayman, body, earnest)", result: 8, dice: [2, 3]}

- name: Wound Levels of beasts and monsters
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {roll: "[beast.might for beast in all(animal)]", result: [1, 1, 2, 2, 3, 4]}
    - {roll: "[beast.might for beast in all(monster)]", result: [5, 6, 8, 10, 12, 18, 20, 22, 25]}
    - run: ~ gentle = true
    - {roll: "monsters(1, ogre)[1].might", result: 5}

- name: A lance breaks on 16
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ fight([new brigand])", dice: [5, 5, 5, 1, 1]}
    - expect: {pack: {lance: 1}}
    - {run: "~ fight([new brigand])", dice: [6, 5, 5, 1, 1]}
    - expect: {pack: {lance: 0}, stats: {chivalry: 102, virtue: 52}}

- name: A monster pays its Wound Level and 6 Virtue
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ fight([new lion])", dice: [5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1]}
    - expect: {stats: {chivalry: 105, virtue: 56}}

- name: A tie brings event 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 1, 1]
    - expect: {pack: {dwarf: 0}}

- name: A tie brings event 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 1, 2]
    - expect: {pack: {shield: 0}}

- name: A tie brings event 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 2, 2]
    - expect: {pack: {lance: 0, sword: 1}}

- name: A tie brings event 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 2, 3]
    - expect: {pack: {horse: 0}}

- name: A tie brings event 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 3, 3, 3]
    - expect: {pack: {horse: 1}, holds: [horse not in body.gear]}

- name: A tie brings event 7
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 3, 4]
    - {choose: Offer a truce, dice: [3]}
    - expect: {stats: {outcome: truce, chivalry: 100}}

- name: A tie brings event 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 4, 4]
    - expect: {holds: [horse not in adversary.gear]}

- name: A tie brings event 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 4, 5]
    - expect: {holds: [horse not in adversary.gear]}

- name: A tie brings event 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 5, 5]
    - expect: {holds: [lance not in adversary.gear]}

- name: A tie brings event 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 5, 6]
    - expect: {holds: [shield not in adversary.gear]}

- name: A tie brings event 12
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 6, 6]
    - expect: {holds: [has knight]}

- name: Luck remounts
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 3, 3, 4]
    - expect: {holds: [horse in body.gear]}

- name: A far better knight keeps his saddle
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, fine_points: true}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 3, 3]
    - expect: {stats: {wounds: 1}, holds: [horse in body.gear]}

- name: Keeping an advantage forfeits the award
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 1
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2, 2, 2, 2, 2, 2, 5, 6]
    - one more blow
    - {choose: Keep your advantage, dice: [5, 5, 5, 1, 1, 1]}
    - expect: {stats: {chivalry: 100, virtue: 44}}

- name: A foe gives up his advantage on his test of virtue
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [3]
    - expect: {holds: [shield not in adversary.gear]}

- name: A foe who fails it keeps his advantage
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [2]
    - expect: {holds: [shield in adversary.gear]}

- name: One try at fleeing
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [5, 5, 5, 1, 1, 1]
    - {choose: Flee, dice: [3, 5, 5, 5, 1, 1, 1]}
    - expect: {not_offered: Flee, offered: Yield}

- name: "Arthur's knight pays for fleeing, and his men leave"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, degree: 1}
  give: [horse, shield, lance, sword, man_at_arms]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [5, 5, 5, 1, 1, 1]
    - {choose: Flee, dice: [4]}
    - expect: {stats: {virtue: 44, chivalry: 100}, pack: {man_at_arms: 0}}

- name: A spare needs luck
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: "~ spares = [lance]"
    - {run: "~ fight([new lion])", dice: [6, 6, 6, 1, 1, 1]}
    - {choose: Call to your dwarf, dice: [4, 5, 5, 5, 1, 1, 1]}
    - expect: {pack: {lance: 1}, holds: ["spares == []"]}

- name: A beaten mascot dies
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain new badger
    - {run: "~ fight([new lion])", dice: [5, 5, 5, 1, 1, 1]}
    - {choose: Send in, dice: [4, 1, 1, 5, 5, 5, 5, 5, 5, 1, 1, 1]}
    - expect: {pack: {badger: 0}}

- name: A defeat loses the dwarf
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [1, 1, 1, 5, 5, 5]
    - {choose: Yield, dice: [2]}
    - expect: {pack: {dwarf: 0}, stats: {outcome: defeat}}

- name: "Companions fight on, and there is no Fate"
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let friend = plain_knight()
        ~ friend.might = 5
        ~ gain friend
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 5
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [1, 1, 1, 5, 5, 5]
    - {choose: Yield, dice: [4, 4, 3, 4]}
    - expect: {stats: {outcome: victory, chivalry: 100}, no_text: stands over you}

- name: Brigands rob
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ fight([new brigand])", dice: [1, 1, 1, 6, 6]}
    - Yield
    - expect: {pack: {horse: 0, shield: 0, lance: 0, sword: 0}}

- name: "Pirates wreck, unless the crew holds"
  at: road
  set: {unabridged: true, spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ fight([new pirate])", dice: [1, 1, 6, 6]}
    - Yield
    - expect: {holds: [spot is land]}

- name: A crew fights last
  at: road
  set: {unabridged: true, spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, fine_points: true}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ fight([new pirate])", dice: [1, 1, 6, 6]}
    - {choose: Yield, dice: [6, 6, 1, 1]}
    - expect: {stats: {spot: channel}}

- name: "A monster kills, and a new knight begins"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 10, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ fight([new lion])", dice: [1, 1, 1, 5, 5, 5]}
    - expect: {stats: {fallen: true}}
    - run: "-> evening"
    - expect: {stats: {chivalry: 50, virtue: 10}, pack: {lance: 1}}

- name: The gentle game only leaves you for dead
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, gentle: true}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ perish()
    - run: ~ rise_again()
    - expect: {stats: {chivalry: 90, virtue: 50, delay: 2}}

- name: Slaying a beaten knight
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 1
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [5, 5, 5, 1, 1, 1]
    - Strike off
    - expect: {stats: {virtue: 44, chivalry: 101}}

- name: A beaten knight may guard your castle
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, my_castle: sarum}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let foe = plain_knight()
        ~ foe.might = 1
        ~ foe.honour = 3
        ~ fight([foe])
      dice: [5, 5, 5, 1, 1, 1]
    - Send him to guard
    - expect: {holds: [count(garrison) == 1]}

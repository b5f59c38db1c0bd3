- name: "A follower speaks for himself, and leaves"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        -> road
    - Hear what Kit has to say
    - expect: {player: 2}
    - Part company with Ash
    - expect: {player: 1, holds: ["fellows == []"]}

- name: A follower gives up his own errand
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        ~ as players[2]: ~ bind(charge(robbers_den))
        -> road
    - Hear what Kit has to say
    - "Give up: Clear the robbers' den"
    - expect: {stats: {virtue: 50}, holds: ["players[2].virtue == 38"]}

- name: A leader's detour costs the follower his adventure
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        ~ as players[2]: ~ bind(charge(robbers_den, nothing, kent))
        -> road
    - {choose: "Ride to Strangore (a detour", dice: [6]}
    - expect: {stats: {virtue: 50}, holds: ["players[2].virtue == 38"]}

- name: A follower need not sit out his leader's lost days
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        ~ lose_days(3, "You sleep")
        -> morning
    - expect: {player: 2, turn: 1}
    - Wait for Ash
    - expect: {player: 2, turn: 2}
    - Ride on without Ash
    - expect: {player: 2, turn: 2, offered: Roam Arden}

- name: "One reaction makes a friend for both, and each has a request"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
    - {run: "~ greet([keeper_of(sorhaut)])", dice: [5, 5]}
    - Ask for men-at-arms
    - expect: {player: 2, holds: [sorhaut in friends]}
    - Ask for a dwarf
    - expect: {holds: [has soldier, not has dwarf, "players[2] has dwarf", "not players[2] has soldier"]}

- name: One dwarf cannot join two knights
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
    - {run: "~ greet([any_dwarf()])", dice: [5, 5]}
    - expect: {player: 1, offered: Roam Arden, holds: [has dwarf, "not players[2] has dwarf"]}

- name: "A follower has his turn in the hall, but no second audience"
  at: road
  players: [Ash, Kit]
  set: {spot: beaudesert, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        ~ open_doors(spot)
        ~ at_castle(false)
    - expect: {offered: Seek an audience}
    - Sup, and go to bed
    - expect: {player: 2, offered: Ask the household, not_offered: Seek an audience}

- name: A follower collects what Arthur promised him
  at: road
  players: [Ash, Kit]
  set: {spot: camelot, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        ~ open_doors(spot)
        ~ players[2].owed = table_boon
        ~ at_castle(false)
    - {choose: "Sup, and go to bed", dice: [2]}
    - expect: {text: "is written: Kit", ending: A knight of the Round Table}

- name: "Arthur banishes one knight, and not his fellow"
  at: road
  players: [Ash, Kit]
  set: {spot: camelot, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        ~ presumption()
    - expect: {stats: {spot: arden}, holds: ["players[2].spot == camelot", "fellows == []"]}

- name: The priest at a shrine tends a follower
  at: road
  players: [Ash, Kit]
  set: {spot: canterbury, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        ~ players[2].poison = 2
        ~ at_shrine()
    - expect: {player: 2}
    - cured of poison
    - expect: {holds: ["players[2].poison == 0"]}

- name: A follower may try for the Grail
  at: road
  players: [Ash, Kit]
  set: {spot: carbonek, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        ~ players[2].degree = 2
        ~ at_shrine()
    - expect: {player: 2, offered: Fight him for the stair}

- name: A leader may wait for a follower who loses a day
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ players[2].here = morning
        ~ as players[2]: ~ lose_days(2, "You sleep")
        -> morning
    - expect: {player: 1, text: Kit will be going nowhere for two days}
    - Wait for Kit
    - expect: {player: 1, turn: 2, text: nowhere for a day}
    - Ride on without Kit
    - expect: {player: 1, turn: 2, offered: Roam Arden, holds: ["fellows == []", "players[2].delay == 1"]}

- name: Joining a band gains no second move in a day
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: "~ players[2].here = morning"
    - Seek out Kit
    - Offer to follow Kit
    - expect: {player: 2, text: Ash offers to go wherever you go}
    - Ride together
    - expect: {player: 2, turn: 2, text: riding enough for one day}

- name: When a leader joins another band his followers are asked
  at: road
  players: [Ash, Kit, Robin]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[3].leader = players[2]
        ~ players[2].here = morning
        ~ players[3].here = morning
        -> road
    - Seek out Kit
    - ride with you
    - Ride together
    - expect: {player: 3}
    - Follow Ash too
    - expect: {player: 1, holds: [count(fellows) == 2]}

- name: Joining a band breaks an oath to ride alone
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ gain oath_alone
        ~ players[2].here = morning
    - Seek out Kit
    - "under your lead (breaks your oath"
    - Ride together
    - expect: {stats: {virtue: 38}, pack: {oath_alone: 0}}

- name: Swearing to ride alone parts a band
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: "~ players[2].leader = me"
    - {run: ~ swear(), dice: [5, 5]}
    - expect: {holds: ["fellows == []"]}

- name: The one who beat a knight judges him
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        ~ as players[2]: ~ equip(all(harness))
        ~ let foe = plain_knight()
        ~ foe.might = 1
        ~ fight([foe])
    - {choose: Kit meets, dice: [5, 5, 5, 1, 1, 1]}
    - expect: {player: 2, text: ["your fight now, Kit", hear his fate from Kit]}

- name: A tournament that was cried to everyone is lost without shame
  at: road
  players: [Ash, Kit]
  set: {unabridged: true, spot: camelot, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bind(charge(camelot_tourney))
        ~ hold_great_tournament()
    - Withdraw from the lists
    - Withdraw from the lists
    - expect: {holds: ["players[1].virtue == 38", "players[2].virtue == 50"]}

- name: Both sides of a duel are named
  at: road
  players: [Ash, Kit]
  set: {unabridged: true, spot: arden, country: arden, luck: 1, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: "~ as players[2]: ~ equip(all(harness))"
    - {run: "~ challenge(players[2])", dice: [5, 5, 5, 1, 1, 1]}
    - expect: {no_text: [Your lance, You come]}
    - Try one more blow
    - expect: {player: 2, text: "Ash means to go on, Kit.", foes: {Ash: 10, Kit: 9}}
    - Yield
    - expect: {text: Kit lowers a hand}
    - {choose: poisoned wounds, dice: [1]}
    - expect: {text: ["your sentence, Kit", Ash draws a little green knife]}

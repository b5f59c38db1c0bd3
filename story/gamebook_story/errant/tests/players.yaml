- name: Finding another knight takes luck
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {choose: Seek out Kit, dice: [3]}
    - expect: {text: ashes, player: 2}

- name: "Two ride together, and split an adventure"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: "~ players[2].here = morning"
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - {choose: Seek out Kit, dice: [4]}
    - ride with you
    - expect: {player: 2}
    - Ride together
    - expect: {player: 1, turn: 2}
    - {choose: Ride to Wales, dice: [6]}
    - expect: {holds: ["players[2].spot == wales"]}
    - run: |
        ~ bind(charge(royal_tourney))
        ~ achieve(errands()[1])
    - expect: {stats: {virtue: 62, chivalry: 108}, holds: ["players[2].virtue == 62", "players[2].chivalry == 107"]}

- name: "A fellow takes over a fight, and the award"
  at: road
  players: [Ash, Kit]
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - run: "~ players[2].leader = me"
    - run: "~ fight([new lion])"
    - {choose: Kit meets, dice: [5, 5, 5, 1, 1, 1]}
    - expect: {player: 2}
    - {choose: finish, dice: [5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1]}
    - expect: {stats: {chivalry: 100}, holds: ["players[2].chivalry == 105"]}

- name: Fellows part
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].leader = me
        -> road
    - Consider
    - Part company
    - expect: {holds: ["fellows == []"]}

- name: "A duel, prison and a rescue by storm"
  at: road
  players: [Ash, Kit, Robin]
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ my_castle = beaudesert
        ~ garrison = [plain_knight()]
        ~ garrison[1].might = 1
        ~ as players[3]: ~ equip(all(harness))
    - run: "~ players[2].here = morning"
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - {choose: Seek out Kit, dice: [4]}
    - {choose: Challenge Kit, dice: [5, 5, 5, 1, 1, 1]}
    - finish
    - expect: {player: 2}
    - Yield
    - expect: {player: 1, stats: {chivalry: 110, virtue: 53}}
    - {choose: dungeon, dice: [1, 3, 4]}
    - expect: {player: 3, holds: ["players[1].virtue == 50", "players[2].plight == jailed", "players[2].spot == beaudesert"]}
    - Knock at Beaudesert
    - {choose: Storm the castle for Kit, dice: [5, 5, 5, 1, 1, 1]}
    - Raise him up
    - expect: {holds: ["players[2].plight == at_large", "players[2] has lance", "players[1].garrison == []"]}

- name: "A duel, prison and release, for two"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ my_castle = beaudesert
    - run: "~ players[2].here = morning"
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - {choose: Seek out Kit, dice: [4]}
    - {choose: Challenge Kit, dice: [5, 5, 5, 1, 1, 1]}
    - expect: {player: 2}
    - Yield
    - {choose: dungeon, dice: [1, 3, 4, 1]}
    - expect: {player: 1, turn: 2, stats: {virtue: 50}, holds: ["players[2].plight == jailed"]}
    - Consider
    - set Kit free
    - expect: {holds: ["players[2].plight == at_large"]}

- name: "A duel, then prison, and the loser rescues the winner"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: "~ players[2].here = morning"
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - {choose: Seek out Kit, dice: [4]}
    - {choose: Challenge Kit, dice: [5, 5, 5, 1, 1, 1]}
    - expect: {player: 2}
    - Yield
    - expect: {not_offered: dungeon}
    - go free
    - expect: {player: 2}
    - run: |
        ~ as players[1]: ~ imprison(plain_knight())
        -> road
    - Knock at Beaudesert
    - {choose: Appeal to the jailor for Ash, dice: [5, 5, 6, 6, 6]}
    - expect: {holds: ["players[1].plight == at_large", "players[1] has horse"]}

- name: The winner chooses where the adventure lies
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: "~ players[2].here = morning"
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - {choose: Seek out Kit, dice: [4]}
    - {choose: Challenge Kit, dice: [5, 5, 5, 1, 1, 1]}
    - expect: {player: 2}
    - Yield
    - {choose: on an adventure, dice: [2, 5]}
    - lie in Ireland
    - expect: {player: 2, holds: ["errands()[1].goal.hub == ireland"]}

- name: A lady may be the stake
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ as players[2]:
            ~ my_lady = any_lady()
            ~ my_lady.award = 5
    - run: "~ players[2].here = morning"
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - {choose: Seek out Kit, dice: [4]}
    - Challenge Kit
    - {choose: for the service, dice: [5, 5, 5, 1, 1, 1]}
    - Yield
    - go free
    - expect: {stats: {my_lady: nothing, chivalry: 95}, holds: ["players[1].my_lady != nothing", "players[1].chivalry == 115"]}

- name: The Grail passes to a fair victor
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, degree: 2}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bearer = players[2]
        ~ as bearer: ~ gain grail
    - run: "~ players[2].here = morning"
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - {choose: Seek out Kit, dice: [4]}
    - {choose: Challenge Kit, dice: [5, 5, 5, 1, 1, 1]}
    - expect: {player: 2}
    - Yield
    - expect: {pack: {grail: 1}, holds: [bearer == me]}

- name: A rival answers an offer of truce
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: "~ players[2].here = morning"
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - {choose: Seek out Kit, dice: [4]}
    - {choose: Challenge Kit, dice: [2, 2, 2, 2, 2, 2, 3, 4]}
    - Offer a truce
    - expect: {player: 2}
    - Accept the truce
    - expect: {stats: {chivalry: 100}, text: part with honour, holds: ["players[1].chivalry == 100"]}

- name: One player prays for another
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, poison: 1}
  give: [horse, shield, lance, sword]
  steps:
    - run: "~ players[2].here = morning"
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - {choose: Seek out Kit, dice: [4]}
    - {choose: Pray for Kit, dice: [2]}
    - expect: {player: 2, stats: {poison: 0}, holds: ["players[1].poison == 1"]}

- name: A madman attacks a fellow player
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        -> road
    - run: |
        ~ go_mad()
        ~ spot = warwick
        ~ mad_day()
      dice: [1, 1, 5, 5, 5]
    - expect: {text: You fly at it, player: 2}

- name: The great tournament is open to all
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ bind(charge(camelot_tourney))
    - expect: {stats: {tourney_day: 7}, holds: ["players[2] has quest"]}

- name: "With no winner, the year ends in a draw"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, last_day: 1}
  give: [horse, shield, lance, sword]
  steps:
    - run: "-> evening"
    - run: "-> evening"
    - expect: {ending: The year turns on you all}

- name: "The foes' Wound Levels are shared too, and the odd point goes to the first hearer"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ as players[2]: ~ equip(all(harness))
        ~ players[2].leader = me
        ~ let task = charge(monster_hunt)
        ~ task.patron = new lion
        ~ bind(task)
        ~ fire attempt(task.tale, task)
    - {choose: Kit meets, dice: [5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1]}
    - expect: {stats: {chivalry: 103, virtue: 62}, holds: ["players[2].chivalry == 102", "players[2].virtue == 68"]}

- name: "The great tournament is held though the first hearer declines"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ message(), dice: [5, 6]}
    - Leave it
    - expect: {stats: {tourney_day: 7}, holds: ["players[2] has quest", not has quest]}

- name: "The winner chooses the castle"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ pass_sentence(players[2])
    - {choose: on an adventure, dice: [4, 5]}
    - lie in Cornwall
    - expect: {holds: ["[task.goal for task in players[2].pack if task is errand] == [cornwall.sites[2]]"]}

- name: "The winner chooses the shrine"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ pass_sentence(players[2])
    - {choose: on an adventure, dice: [1, 2]}
    - lie at Llanthony
    - expect: {holds: ["[task.goal for task in players[2].pack if task is errand] == [llanthony]"]}

- name: "The winner moves a local adventure"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ pass_sentence(players[2])
    - {choose: on an adventure, dice: [2, 3]}
    - lie in Gaul
    - expect: {holds: ["[task.goal.hub for task in players[2].pack if task is errand] == [gaul]"]}

- name: "The loser is not sent to Rome or Faerie"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ pass_sentence(players[2])
    - {choose: on an adventure, dice: [5, 4, 3, 3, 6, 3]}
    - expect: {text: "Win a king's tournament", offered: lie in Wessex, not_offered: lie in Kent}

- name: "The loser asks for a prayer"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, poison: 1}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ pass_sentence(players[2])
    - Grant the loser
    - expect: {player: 2}
    - expect: {not_offered: speak for you}
    - {choose: prayer of healing, dice: [2]}
    - expect: {holds: ["players[2].poison == 0"]}

- name: "The loser asks a knight of the Table for his favour"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, degree: 1}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ pass_sentence(players[2])
    - Grant the loser
    - expect: {player: 2}
    - speak for you
    - expect: {holds: ["players[2] has good_word"]}

- name: "The loser asks for gear"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ as players[2]:
            ~ equip(all(harness))
            ~ lose lance
    - run: ~ pass_sentence(players[2])
    - Grant the loser
    - expect: {player: 2}
    - Ask for Ash's lance
    - expect: {pack: {lance: 0}, holds: ["players[2] has lance"]}

- name: "The loser asks for a welcome at the winner's castle"
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ my_castle = beaudesert
    - run: ~ pass_sentence(players[2])
    - Grant the loser
    - expect: {player: 2}
    - a welcome at
    - expect: {holds: ["beaudesert in players[2].welcome"]}

- name: A tie for the first turn is rolled again
  players: [Ash, Kit, Robin]
  steps:
    - {choose: Kneel, dice: [1, 1, 1, 1, 1, 1, 6, 6, 1, 1, 6, 6, 2, 2, 3, 3]}
    - expect: {text: Robin is first in the saddle, player: 3}

- name: An empty town is worth entering when another player is in it
  at: road
  players: [Ash, Kit]
  set: {spot: middlesex, country: middlesex}
  steps:
    - expect: {not_offered: London}
    - run: |
        ~ players[2].spot = london
        -> road
    - expect: {offered: Make for London}

- name: Every knight is made before the first day begins
  players: [Ash, Kit]
  steps:
    - Choose another tale
    - {choose: "The King's Leave", dice: [1, 1, 1, 1, 6, 6, 1, 1]}
    - expect: {player: 1, holds: ["players[2].chivalry == 100", "count(players[2], harness) == 4"]}

- name: Two players meet in the lists
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let entrants = []
        ~ for rider in players:
            ~ entrants += effigy(rider)
        ~ players[2].chivalry = 10
        ~ tourney_tale = tilt(entrants[1], entrants[2], "The last course").seat
    - {choose: Lay your lance, dice: [5, 5, 5, 1, 1, 1]}
    - expect: {holds: ["tourney_tale == players[1]", "players[2].wounds == 0", "players[2].plight == at_large"]}

- name: A player who beats a mad player may pray him sane
  at: road
  players: [Ash, Kit]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ players[2].plight = mad
        ~ players[2].chivalry = 10
        ~ fight_duel(players[2])
      dice: [5, 5, 5, 1, 1, 2]
    - expect: {text: Kit is at the mercy of Ash, holds: ["players[2].plight == at_large"]}

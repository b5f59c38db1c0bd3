- name: "Adventure 1:1"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [1, 1]}
    - Take up
    - expect: {holds: ["errands()[1].goal.hub == arden"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5]
    - {choose: Speak, dice: [4]}
    - expect: {stats: {virtue: 212}, holds: [chivalry == 200 + my_lady.award, not has errand]}

- name: "Adventure 1:2"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [1, 2]}
    - Take up
    - expect: {holds: ["errands()[1].goal is shrine"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 206}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 1:3"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [1, 3]}
    - Take up
    - expect: {holds: ["errands()[1].goal is shrine"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 206}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 1:4"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [1, 4]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [4, 5, 5]
    - expect: {stats: {virtue: 206}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 1:5"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [1, 5]}
    - Take up
    - expect: {holds: ["errands()[1].goal.mould is monarch"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5]
    - Sup
    - run: ~ arrive()
    - expect: {stats: {virtue: 207}, holds: [chivalry == 200 + adversary.might, not has errand]}

- name: "Adventure 1:6"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [1, 6]}
    - Take up
    - expect: {holds: ["errands()[1].goal == camelot"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5, 5, 5]
    - expect: {stats: {virtue: 200}, holds: [chivalry == 206, not has errand]}

- name: "Adventure 2:1"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [2, 1]}
    - Take up
    - expect: {holds: ["errands()[1].goal is castle"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5]
    - expect: {stats: {virtue: 200}, holds: [chivalry == 206, not has errand]}

- name: "Adventure 2:2"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [2, 2]}
    - Take up
    - expect: {holds: ["errands()[1].goal.mould is monarch"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5]
    - expect: {stats: {virtue: 206}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 2:3"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [2, 3]}
    - Take up
    - expect: {holds: ["errands()[1].goal.hub == arden"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - "Raise him up"
    - expect: {stats: {virtue: 209}, holds: [chivalry == 200 + adversary.might, not has errand]}

- name: "Adventure 2:4"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [2, 4]}
    - Take up
    - expect: {holds: ["errands()[1].goal.hub == arden"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 212}, holds: [chivalry == 212, not has errand]}

- name: "Adventure 2:5"
  at: road
  seed: 4
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [2, 5]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - Fight on
    - expect: {stats: {virtue: 218}, holds: [chivalry == 210, not has errand]}

- name: "Adventure 2:6"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [2, 6]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 215}, holds: [chivalry == 200 + adversary.might, not has errand]}

- name: "Adventure 3:1"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [3, 1]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [1]
    - expect: {stats: {virtue: 212}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 3:2"
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [3, 2]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - Fight to the finish
    - "Give up your advantage, as a knight should"
    - "Raise him up"
    - expect: {stats: {virtue: 215}, holds: [chivalry == 200 + adversary.might, not has errand]}

- name: "Adventure 3:3"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [3, 3]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {spot: faerie}}
    - expect: {stats: {virtue: 212}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 3:4"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [3, 4]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: ~ gain any_dwarf()
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {spot: faerie}, pack: {dwarf: 0}}
    - expect: {stats: {virtue: 200}, holds: [chivalry == 212, not has errand]}

- name: "Adventure 3:5"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [3, 5]}
    - Take up
    - expect: {holds: ["errands()[1].goal.hub == ireland"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 222}, holds: [chivalry == 212, not has errand]}

- name: "Adventure 3:6"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [3, 6]}
    - Take up
    - expect: {holds: ["errands()[1].goal.mould is monarch"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - "Raise him up"
    - expect: {holds: [spot in friends]}
    - expect: {stats: {virtue: 215}, holds: [chivalry == 200 + adversary.might, not has errand]}

- name: "Adventure 4:1"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [4, 1]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [4]
    - expect: {stats: {virtue: 212}}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [4]
    - expect: {stats: {virtue: 218}, holds: [chivalry == 200]}

- name: "Adventure 4:2"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [4, 2]}
    - Take up
    - expect: {holds: ["errands()[1].goal == servage"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 212}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 4:3"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [4, 3]}
    - Take up
    - expect: {holds: ["errands()[1].goal == canterbury"]}
    - expect: {holds: [pace() == 1]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 212}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 4:4"
  at: road
  seed: 1
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [4, 4]}
    - Take up
    - expect: {holds: ["errands()[1].goal is castle"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - Fight to the finish
    - "Give up your advantage, as a knight should"
    - "Raise him up"
    - expect: {holds: [spot in welcome]}
    - expect: {stats: {virtue: 224}, holds: [chivalry in 204..226, not has errand]}

- name: "Adventure 4:5"
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [4, 5]}
    - Take up
    - expect: {holds: ["errands()[1].goal is castle"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - Fight to the finish
    - "Give up your advantage, as a knight should"
    - "Raise him up"
    - expect: {holds: [count(welcome) > 0]}
    - expect: {stats: {virtue: 224}, holds: [chivalry in 204..226, not has errand]}

- name: "Adventure 4:6"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [4, 6]}
    - Take up
    - expect: {holds: ["errands()[1].goal is castle"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5, 1]
    - expect: {stats: {virtue: 218}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 5:1"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [5, 1]}
    - Take up
    - expect: {holds: ["errands()[1].goal is castle"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - {choose: appeal, dice: [5, 5, 4, 6, 6]}
    - expect: {holds: ["company(knight)[1].sworn"]}
    - expect: {stats: {virtue: 218}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 5:2"
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [5, 2]}
    - Take up
    - expect: {holds: ["errands()[1].goal is castle"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - {choose: Storm, dice: [1]}
    - Fight to the finish
    - "Give up your advantage, as a knight should"
    - "Raise him up"
    - expect: {stats: {virtue: 221}, holds: [chivalry == 200 + adversary.might, not has errand]}

- name: "Adventure 5:3"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [5, 3]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 218}, holds: [chivalry == 200 + adversary.might / 2, not has errand]}

- name: "Adventure 5:4"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [5, 4]}
    - Take up
    - expect: {holds: ["errands()[1].goal == rome"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 218}, holds: [chivalry == 200, not has errand]}

- name: "Adventure 5:5"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [5, 5]}
    - Take up
    - expect: {holds: ["errands()[1].goal is castle"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 218}, holds: [chivalry == 218, not has errand]}

- name: "Adventure 5:6"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [5, 6]}
    - Take up
    - expect: {holds: ["errands()[1].goal == camelot"]}
    - run: |
        ~ spot = camelot
        ~ hold_great_tournament()
    - expect: {holds: [has good_word or has writ or has man_at_arms]}
    - expect: {stats: {virtue: 224}, holds: [chivalry == 215, not has errand]}

- name: "Adventure 6:1"
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [6, 1]}
    - Take up
    - expect: {holds: ["errands()[1].goal is castle"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - Fight to the finish
    - "Give up your advantage, as a knight should"
    - "Raise him up"
    - expect: {stats: {virtue: 233}, holds: [chivalry in 206..239, not has errand]}

- name: "Adventure 6:2"
  at: road
  seed: 3
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [6, 2]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - Fight to the finish
    - expect: {stats: {virtue: 230}, holds: [chivalry == 200 + adversary.might, not has errand]}

- name: "Adventure 6:3"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [6, 3]}
    - Take up
    - expect: {holds: ["errands()[1].goal.mould is monarch"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 224}, holds: [chivalry == 215, not has errand]}

- name: "Adventure 6:4"
  at: road
  seed: 4
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [6, 4]}
    - Take up
    - expect: {holds: ["errands()[1].goal is wild_place"]}
    - run: ~ gentle = true
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - Fight on
    - expect: {stats: {virtue: 248}, holds: [chivalry == 230, not has errand]}

- name: "Adventure 6:5"
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ take_lord(rheged)
    - {run: ~ offer_adventure(), dice: [6, 5]}
    - Take up
    - expect: {holds: ["errands()[1].goal == rheged"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [2]
    - Fight to the finish
    - "Give up your advantage, as a knight should"
    - "Raise him up"
    - expect: {stats: {virtue: 236}, holds: [chivalry == 225, not has errand]}

- name: "Adventure 6:6"
  at: road
  seed: 5
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 200}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [6, 6]}
    - Take up
    - expect: {holds: ["errands()[1].goal.hub in shires()"]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - Fight on
    - "Raise him up"
    - expect: {stats: {virtue: 248}, holds: [chivalry == 230, not has errand]}

- name: Failing costs half the Virtue
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ bind(charge(ogres_debt))
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5, 5, 1, 1, 1]
    - {choose: Flee, dice: [4]}
    - expect: {stats: {virtue: 44}, holds: [not has errand]}

- name: Giving up costs 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bind(charge(road_to_rome))
        -> road
    - Consider
    - Give up
    - expect: {stats: {virtue: 38}, holds: [not has errand]}

- name: A failed prayer may be tried again
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ bind(charge(wounded_man))
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [1]
    - expect: {holds: [has errand]}
    - {run: ~ stay(), dice: [2]}
    - expect: {stats: {virtue: 62}}

- name: "A token adds 1 in a tournament, and 6 Virtue"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 50}
  give: [token]
  steps:
    - run: |
        ~ gird(tourney)
        ~ take_field(body, tourney)
    - {roll: "blow(body, ogre, tourney)", result: 19, dice: [6, 6, 6]}
    - run: "~ tournament([me])"
    - expect: {stats: {virtue: 56, chivalry: 200}}

- name: The Queen's prize 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ queens_prize(), dice: [2]}
    - expect: {pack: {good_word: 1}}

- name: The Queen's prize 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ queens_prize(), dice: [3]}
    - expect: {pack: {writ: 1}}

- name: The Queen's prize 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ queens_prize(), dice: [5]}
    - expect: {pack: {man_at_arms: 1}}

- name: A writ ends one banishment
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [writ]
  steps:
    - run: |
        ~ banish(wales)
        -> road
    - Show the royal writ
    - expect: {pack: {writ: 0}, holds: ["exiles == []"]}

- name: A tournament at home
  at: road
  set: {spot: sarum, country: arden, luck: 4, chivalry: 200, virtue: 200, my_castle: sarum, hosting: true}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ open_doors(sarum)
        ~ arrive()
    - Proclaim
    - expect: {stats: {tourney_day: 7}}
    - run: ~ hold_great_tournament()
    - expect: {stats: {virtue: 218, chivalry: 215}}

- name: "Dawdling past the last day drops an adventure"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [2, 4]}
    - expect: {text: within 13 days}
    - Take up
    - expect: {text: by day 14}
    - run: |
        ~ errands()[1].due = turn + 1
        ~ check_deadlines()
    - expect: {stats: {virtue: 50}, holds: [has errand]}
    - run: |
        ~ errands()[1].due = turn
        ~ check_deadlines()
    - expect: {stats: {virtue: 38}, holds: [not has errand]}

- name: "A day in prison is not dawdling"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ offer_adventure(), dice: [2, 4]}
    - expect: {text: within 13 days}
    - Take up
    - expect: {text: by day 14}
    - run: |
        ~ imprison(nothing)
        ~ check_deadlines()
    - expect: {holds: ["errands()[1].due == 15"]}

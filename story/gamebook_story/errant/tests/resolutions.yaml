- name: A plea 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [1, 1]}
    - Promise
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - {choose: appeal, dice: [5, 5, 4, 5, 5]}
    - expect: {stats: {virtue: 56}}

- name: A plea 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 290, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [1, 2]}
    - Stand and fight the troll
    - expect: {stats: {virtue: 62}, holds: [adversary is monster]}

- name: A plea 4
  at: road
  seed: 1
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 290, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [2, 2]}
    - Fight all three
    - Fight to the finish
    - "Give up your advantage, as a knight should"
    - "Raise him up"
    - expect: {stats: {virtue: 65}}

- name: A plea 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [2, 3]}
    - Promise
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5, 4]
    - expect: {stats: {virtue: 56}}

- name: A plea 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [3, 3]}
    - Give your shield
    - expect: {stats: {virtue: 56}, pack: {shield: 0}}

- name: A plea 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - {run: ~ aid(plain_knight()), dice: [3, 4]}
    - Give your dwarf
    - expect: {stats: {virtue: 56}, pack: {dwarf: 0}}

- name: A plea 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [4, 4]}
    - Give your sword
    - expect: {stats: {virtue: 56}, pack: {sword: 0}}

- name: A plea 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [4, 5]}
    - Give your horse
    - expect: {stats: {virtue: 56}, pack: {horse: 0}}

- name: A plea 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [5, 5]}
    - Promise
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 56}}

- name: A plea 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [5, 6]}
    - Promise
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [5, 5]
    - expect: {stats: {virtue: 56}}

- name: A plea 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [6, 6]}
    - expect: {stats: {virtue: 56}}

- name: Help refused costs 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [3, 3]}
    - Refuse
    - expect: {stats: {virtue: 44}}

- name: Help that is impossible costs nothing
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ aid(plain_knight()), dice: [3, 4]}
    - expect: {stats: {virtue: 50}, not_offered: Refuse}

- name: Refusing a lady breaks three oaths
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [shield, oath_gallant, oath_generous, oath_true]
  steps:
    - {run: ~ aid(any_lady()), dice: [3, 3]}
    - Refuse
    - expect: {stats: {virtue: 8}}

- name: An oath 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [1, 1]}
    - expect: {pack: {oath_unyielding: 1}}

- name: An oath 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [1, 2]}
    - expect: {pack: {oath_unarmed: 1}}

- name: An oath 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [2, 2]}
    - expect: {pack: {oath_gallant: 1}}

- name: An oath 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [2, 3]}
    - expect: {pack: {oath_generous: 1}}

- name: An oath 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [3, 3]}
    - expect: {pack: {oath_fair: 1}}

- name: An oath 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [3, 4]}
    - expect: {pack: {oath_merciful: 1}}

- name: An oath 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [4, 4]}
    - expect: {pack: {oath_loyal: 1}}

- name: An oath 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [4, 5]}
    - expect: {pack: {oath_true: 1}}

- name: An oath 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [5, 5]}
    - expect: {pack: {oath_alone: 1}}

- name: An oath 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [5, 6]}
    - expect: {pack: {oath_fast: 1}}

- name: An oath 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ swear(), dice: [6, 6]}
    - expect: {pack: {oath_bold: 1}}

- name: "Sworn to no weapons, a knight has one die"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword, oath_unarmed]
  steps:
    - run: "~ fight([new brigand])"
    - {choose: Keep your oath, dice: [6, 1, 1]}
    - expect: {stats: {chivalry: 101, virtue: 51}}

- name: A fast halves the roll
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword, oath_fast]
  steps:
    - run: "~ fight([new brigand])"
    - {choose: Keep your oath, dice: [4, 4, 4, 3, 4]}
    - expect: {stats: {wounds: 1}}

- name: Slipping away breaks an oath
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [oath_bold]
  steps:
    - run: ~ meet_dwarf()
    - {choose: Slip away, dice: [6]}
    - expect: {stats: {virtue: 38}}

- name: A companion breaks an oath
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [oath_alone]
  steps:
    - run: ~ enlist(any_dwarf())
    - Break your oath
    - expect: {stats: {virtue: 38}, pack: {dwarf: 1}}

- name: A trick 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ my_lady = any_lady(hautdesert)
        ~ my_lady.award = 10
    - {run: ~ trick(any_dwarf()), dice: [3, 1, 1]}
    - expect: {stats: {my_lady: nothing, virtue: 44, chivalry: 90}}

- name: A trick 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 1, 2]}
    - expect: {stats: {plight: jailed}, holds: [jailor != nothing]}

- name: A trick 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 2, 2]}
    - expect: {holds: [armament(body) == 0]}

- name: A trick 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [oath_fair]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 2, 3]}
    - expect: {stats: {virtue: 38}}

- name: A trick 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 3, 3]}
    - expect: {pack: {horse: 0}}

- name: A trick 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 3, 4]}
    - expect: {stats: {virtue: 49}}

- name: A trick 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 4, 4]}
    - expect: {holds: [adversary is knight]}

- name: A trick 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 4, 5]}
    - expect: {pack: {lance: 0}}

- name: A trick 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 5, 5]}
    - Keep your word
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 50}, holds: [not has errand]}

- name: A trick 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 5, 6]}
    - Go back on
    - expect: {stats: {virtue: 38}}

- name: A trick 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(any_dwarf()), dice: [3, 6, 6, 5, 4]}
    - Keep your word
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 50}, holds: [not has errand]}

- name: "With no lady, the trick takes your lord"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ take_lord(rheged)
    - {run: ~ trick(any_dwarf()), dice: [1, 1, 1]}
    - expect: {stats: {my_lord: nothing, virtue: 44}, holds: [rheged not in welcome]}

- name: A detour costs 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ bind(charge(vowed_pilgrimage)), dice: [1]}
    - {run: ~ travel(strangore), dice: [6]}
    - expect: {stats: {virtue: 38}, holds: [not has errand]}

- name: A spell 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ my_lady = any_lady(hautdesert)
        ~ my_lady.award = 10
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 1, 1]}
    - expect: {stats: {my_lady: nothing, virtue: 44}}

- name: A spell 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ take_lord(rheged)
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 1, 2]}
    - expect: {stats: {my_lord: nothing, virtue: 44}}

- name: A spell 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 2, 2]}
    - expect: {pack: {beast_shape: 1, sword: 0}, holds: [pace() == 2]}
    - {run: ~ road_encounter(0), dice: [1, 1]}
    - expect: {text: lie down in the bracken}
    - run: ~ relieve()
    - expect: {pack: {beast_shape: 0, sword: 1}}

- name: A spell 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 2, 3]}
    - expect: {stats: {plight: jailed, jailor: nothing}}

- name: A spell 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 3, 3]}
    - expect: {pack: {thrall: 1}, holds: [my_lady != nothing]}

- name: A spell 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 3, 4]}
    - expect: {pack: {thrall: 1}, holds: [my_lady != nothing]}

- name: A spell 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 4, 4]}
    - expect: {pack: {thrall: 1}, holds: [my_lady != nothing]}

- name: A spell 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 4, 5]}
    - expect: {stats: {poison: 1}}

- name: A spell 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 5, 5]}
    - expect: {pack: {horse: 0, dwarf: 0}}
    - run: ~ relieve()
    - expect: {pack: {horse: 1, dwarf: 1}}

- name: A spell 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 5, 6]}
    - expect: {stats: {plight: mad}}

- name: A spell 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - {run: "~ bewitch(any_lady(), 0)", dice: [1, 6, 6, 5]}
    - expect: {stats: {delay: 5}, pack: {dwarf: 0}}

- name: A message 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ take_lord(rheged)
    - {run: ~ message(), dice: [1, 1]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [1]
    - "Raise him up"
    - expect: {stats: {spot: rheged}, holds: [not has errand]}

- name: A message 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ message(), dice: [1, 2]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [1]
    - {run: ~ arrive(), dice: [1]}
    - {run: ~ arrive(), dice: [2]}
    - expect: {stats: {virtue: 56}}

- name: A message 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ take_lord(rheged)
    - run: ~ open_doors(tara)
    - {run: ~ message(), dice: [2, 2]}
    - expect: {holds: ["welcome == [rheged]"]}

- name: A message 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ message(), dice: [2, 3]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 53}}

- name: A message 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ my_lady = any_lady(hautdesert)
        ~ my_lady.award = 10
    - {run: ~ message(), dice: [3, 3]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 59}}

- name: A message 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ take_lord(rheged)
    - {run: ~ message(), dice: [3, 4]}
    - expect: {holds: [has summons]}
    - {run: ~ message(), dice: [3, 4]}
    - expect: {stats: {virtue: 44}}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {holds: [not has summons]}

- name: A message 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ my_lady = any_lady(hautdesert)
        ~ my_lady.award = 10
    - {run: ~ message(), dice: [4, 4]}
    - expect: {holds: [has summons]}
    - {run: ~ message(), dice: [4, 4, 1]}
    - expect: {stats: {my_lady: nothing, virtue: 38, chivalry: 90, plight: mad}}

- name: A message 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ message(), dice: [4, 5]}
    - expect: {offered: Take up the adventure}

- name: A message 10
  at: road
  seed: 1
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ message(), dice: [5, 5]}
    - Take up
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 56}, holds: [chivalry == 200 + adversary.might]}

- name: A message 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ message(), dice: [5, 6]}
    - Take up
    - expect: {holds: [errand_of(camelot_tourney) != nothing]}

- name: A message 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ message(), dice: [6, 6]}
    - Take up
    - expect: {holds: [errand_of(questing_beast) != nothing]}

- name: A missed wedding costs 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ message(), dice: [2, 3]}
    - run: |
        ~ errands()[1].due = 1
        ~ check_deadlines()
    - expect: {stats: {virtue: 44}}

- name: A slander unanswered loses the lady
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ my_lady = any_lady(hautdesert)
        ~ my_lady.award = 10
    - {run: ~ message(), dice: [3, 3]}
    - run: "~ forsake(errands()[1])"
    - expect: {stats: {my_lady: nothing}}

- name: A lady's summons is answered at her castle
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ my_lady = any_lady(hautdesert)
        ~ my_lady.award = 10
    - {run: ~ message(), dice: [4, 4]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {holds: [not has summons, my_lady != nothing]}

- name: A prophecy that lapses costs 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ prophecy(), dice: [5, 4]}
    - run: |
        ~ errands()[1].due = 1
        ~ check_deadlines()
    - expect: {stats: {virtue: 38}, holds: [not has errand]}

- name: A trick that would break an oath makes you swear one if you have none
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ trick(plain_knight()), dice: [3, 2, 3, 3, 4]}
    - expect: {pack: {oath_merciful: 1}, stats: {virtue: 50}}

- name: A slander that is not answered in the lists costs you your lady
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ serve(any_lady())
    - {run: ~ message(), dice: [3, 3]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
      dice: [1, 1, 1, 5, 5, 5]
    - Yield
    - expect: {text: takes the veil, stats: {chivalry: 100}, holds: [my_lady == nothing]}

- name: Three failed prayers end a deathbed
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bind(charge(dying_kin))
        ~ for night in 1..3: ~ fire attempt(dying_kin, errands()[1])
      dice: [1, 1, 1]
    - expect: {text: keep your heels down, stats: {virtue: 50}, holds: [not has errand]}

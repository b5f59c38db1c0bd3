- name: On the road 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [1, 1]}
    - expect: {text: no mercy, offered: Slip away}

- name: On the road 3
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [1, 2]}
    - expect: {offered: Stand and fight the mad knight}

- name: On the road 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [2, 2]}
    - expect: {offered: Go gently up}

- name: On the road 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [2, 3]}
    - expect: {text: two more at his back}

- name: On the road 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [3, 3, 4]}
    - expect: {offered: four brigands}

- name: On the road 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [3, 4, 5]}
    - expect: {text: four more at his back}

- name: On the road 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [4, 4]}
    - expect: {not_offered: [Slip away, Greet]}

- name: On the road 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [4, 5, 4]}
    - expect: {offered: Greet Dame}

- name: On the road 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [5, 5]}
    - expect: {offered: Greet the hermit}

- name: On the road 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [5, 6]}
    - expect: {offered: the dwarf}

- name: On the road 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ road_encounter(0), dice: [6, 6]}
    - expect: {offered: Greet King Arthur}

- name: A modified roll stays on the table
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {roll: road_table(-1), result: a_monster, dice: [1, 1]}
    - {roll: road_table(1), result: a_king, dice: [6, 6]}
    - {roll: road_table(1), result: a_lady, dice: [4, 4]}

- name: At sea 2
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [1, 1]}
    - expect: {holds: [adversary is monster]}

- name: At sea 12
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [6, 6]}
    - expect: {holds: [adversary is monster]}

- name: At sea 3
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [1, 2]}
    - expect: {pack: {horse: 0, sword: 0}, holds: ["spot in [wessex, kent, brittany, gaul]"]}

- name: At sea 4
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [2, 2]}
    - expect: {stats: {spot: dover}}

- name: At sea 5
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [2, 3]}
    - expect: {stats: {delay: 1}}

- name: At sea 6
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [3, 3]}
    - expect: {stats: {spot: channel, delay: 0, strides: 0}}

- name: At sea 7
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [3, 4]}
    - expect: {stats: {spot: channel, delay: 0, strides: 0}}

- name: At sea 8
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [4, 4]}
    - expect: {stats: {spot: channel, delay: 0, strides: 0}}

- name: At sea 9
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [4, 5]}
    - expect: {stats: {strides: 1}}

- name: At sea 10
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [5, 5]}
    - expect: {offered: Greet Dame, not_offered: Slip away}

- name: At sea 11
  at: road
  set: {spot: channel, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: dover}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ sea_encounter(), dice: [5, 6]}
    - expect: {text: ten pirates, holds: [adversary is pirate, armament(body) == 1]}

- name: In town 2
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [1, 1]}
    - expect: {stats: {chivalry: 90}}

- name: In town 3
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [1, 2, 1]}
    - Go quietly
    - expect: {stats: {plight: jailed}}

- name: In town 4
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [2, 2, 2]}
    - expect: {offered: two brigands}

- name: In town 5
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [2, 3, 2]}
    - expect: {text: one more at his back}

- name: In town 6
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 5}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [3, 3, 1]}
    - expect: {holds: [my_lady != nothing]}

- name: In town 7
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [3, 4]}
    - expect: {text: Beggars}

- name: In town 8
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [4, 4]}
    - expect: {text: three knights with her}

- name: In town 9
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [4, 5]}
    - expect: {offered: Greet the hermit}

- name: In town 10
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [5, 5]}
    - expect: {stats: {virtue: 53, delay: 1}}

- name: In town 11
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [5, 6]}
    - expect: {offered: the dwarf}

- name: In town 12
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [6, 6, 4]}
    - expect: {offered: and four more}

- name: "Fighting the watch costs 3 Virtue, on foot"
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [1, 2, 1]}
    - Fight all six
    - expect: {stats: {virtue: 47}, holds: [adversary is watchman, armament(body) == 1]}

- name: In the forest 2
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [1, 1]}
    - expect: {text: no mercy}

- name: In the forest 3
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [1, 2]}
    - expect: {text: no mercy}

- name: In the forest 4
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [2, 2]}
    - expect: {text: no mercy}

- name: In the forest 5
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [2, 3]}
    - expect: {text: no mercy}

- name: In the forest 6
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [3, 3]}
    - expect: {offered: Go gently}

- name: In the forest 7
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [3, 4]}
    - expect: {offered: Go gently}

- name: In the forest 8
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [4, 4]}
    - expect: {stats: {astray: true}}

- name: In the forest 9
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [4, 5]}
    - expect: {stats: {astray: true}}

- name: In the forest 10
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [5, 5, 3]}
    - expect: {offered: three brigands}

- name: In the forest 11
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ forest_encounter(), dice: [5, 6]}
    - expect: {offered: mad knight}

- name: In the forest 12
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50, poison: 2}
  give: [oath_fair, thrall]
  steps:
    - {run: ~ forest_encounter(), dice: [6, 6, 4]}
    - expect: {stats: {poison: 0, delay: 4}, pack: {oath_fair: 0, thrall: 0}}

- name: "Lost, a knight meets something on 1-3"
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50, astray: true}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "-> morning", dice: [1, 3, 3, 3]}
    - expect: {offered: Go gently}

- name: "Lost, a knight gets free on 4-6"
  at: road
  set: {spot: sherwood, country: arden, luck: 4, chivalry: 100, virtue: 50, astray: true}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "-> morning", dice: [1, 4]}
    - expect: {offered: Ride out into Lindsey}

- name: At a ford 2
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [1, 1]}
    - expect: {offered: Stand and fight Sir}

- name: At a ford 3
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [1, 2]}
    - expect: {offered: Stand and fight Sir}

- name: At a ford 4
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [2, 2]}
    - expect: {offered: Stand and fight Sir}

- name: At a ford 5
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [2, 3]}
    - expect: {offered: Stand and fight Sir}

- name: At a ford 6
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [3, 3]}
    - expect: {offered: Stand and fight Sir}

- name: At a ford 7
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [3, 4]}
    - expect: {offered: Stand and fight Sir}

- name: At a ford 8
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [4, 4]}
    - expect: {offered: Go gently}

- name: At a ford 9
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [4, 5]}
    - expect: {offered: highwayman}

- name: At a ford 10
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [5, 5]}
    - Go back to Wales
    - expect: {stats: {spot: wales}}

- name: At a ford 11
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [5, 6, 6]}
    - expect: {holds: [adversary is troll]}

- name: At a ford 12
  at: road
  set: {spot: wessex, country: arden, luck: 4, chivalry: 100, virtue: 50, last_spot: wales}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ river_encounter(), dice: [6, 6, 4]}
    - expect: {offered: Greet Dame}

- name: Slipping away needs luck
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ meet_brigands(2)
    - expect: {chance: {Slip away: 1/2}}
    - {choose: Slip away, dice: [4]}
    - expect: {stats: {adversary: nothing}, not_offered: Fight}

- name: Beating a lady's captor is help given
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ meet_lady(0), dice: [6]}
    - Bid him
    - "Raise him up, and let him go"
    - expect: {stats: {virtue: 59}}

- name: Slaying a hermit costs 20 Virtue
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ meet_hermit()
    - {choose: Attack, dice: [3, 3, 3, 1]}
    - expect: {stats: {virtue: 30, chivalry: 100}}

- name: A madman brought to a shrine joins you
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 200, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ meet_madman()
    - Stand and fight a mad knight
    - Take him up
    - expect: {holds: [chivalry == 200 + adversary.might / 2]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 53}, holds: [has knight]}

- name: The watch lets a virtuous knight go by
  at: road
  set: {spot: london, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ town_encounter(), dice: [1, 2, 2]}
    - expect: {text: beg your pardon, stats: {plight: at_large}}

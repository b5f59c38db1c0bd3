- name: The jailor 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [1, 1]}
    - expect: {stats: {poison: 1, plight: jailed}}

- name: The jailor 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [1, 2]}
    - expect: {stats: {plight: at_large}, holds: [arden in exiles]}

- name: The jailor 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [2, 2]}
    - expect: {stats: {plight: at_large}, holds: [has oath]}

- name: The jailor 5
  at: road
  seed: 1
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 250, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [2, 3]}
    - Fight to the finish
    - "Give up your advantage, as a knight should"
    - expect: {pack: {horse: 0, shield: 0, lance: 0, sword: 0}, stats: {plight: at_large}}

- name: The jailor 9
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 250, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [4, 5]}
    - Fight to the finish
    - "Give up your advantage, as a knight should"
    - expect: {pack: {horse: 0, shield: 0, lance: 0, sword: 0}, stats: {plight: at_large}}

- name: The jailor 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [3, 3]}
    - expect: {stats: {plight: jailed}}

- name: The jailor 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [3, 4]}
    - expect: {stats: {plight: jailed}}

- name: The jailor 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [4, 4]}
    - expect: {stats: {plight: jailed}}

- name: The jailor 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [5, 5]}
    - expect: {pack: {horse: 0, shield: 0, lance: 0, sword: 0}, stats: {plight: at_large}}

- name: The jailor 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [5, 6]}
    - expect: {pack: {sword: 1, shield: 1, horse: 0}, stats: {plight: at_large}}

- name: The jailor 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: ~ plead(), dice: [6, 6]}
    - expect: {pack: {horse: 1, shield: 1, lance: 1, sword: 1}, stats: {plight: at_large}}

- name: A passer-by 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - run: ~ take_lord(rheged)
    - {run: ~ prison_day(), dice: [5, 5, 1, 1]}
    - {choose: Agree, dice: [6, 6]}
    - expect: {stats: {my_lord: nothing, plight: at_large}}

- name: A passer-by 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 1, 2]}
    - {choose: Agree, dice: [6, 6]}
    - expect: {holds: [has oath]}

- name: A passer-by 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 2, 2]}
    - {choose: Agree, dice: [6, 6]}
    - expect: {holds: [adversary is knight]}

- name: A passer-by 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 2, 3]}
    - {choose: Agree, dice: [6, 6]}
    - expect: {holds: [errand_of(ransom_rescue) != nothing]}

- name: A passer-by 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 3, 3]}
    - expect: {stats: {plight: jailed}, text: walk on}

- name: A passer-by 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 3, 4]}
    - expect: {stats: {plight: jailed}, text: walk on}

- name: A passer-by 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 4, 4]}
    - expect: {stats: {plight: jailed}, text: walk on}

- name: A passer-by 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 4, 5]}
    - {choose: Agree, dice: [6, 6]}
    - expect: {holds: [errand_of(ransom_letter) != nothing]}

- name: A passer-by 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 5, 5]}
    - {choose: Agree, dice: [6, 6]}
    - expect: {holds: [errand_of(ransom_pilgrims) != nothing]}

- name: A passer-by 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 5, 6]}
    - {choose: Agree, dice: [6, 6]}
    - expect: {holds: ["errands()[1].tale is adventure"]}

- name: A passer-by 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [5, 5, 6, 6, 6, 6]}
    - expect: {stats: {plight: at_large}, holds: [not has errand]}

- name: A peasant is no passer-by
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(nothing)
    - {run: ~ prison_day(), dice: [4, 4]}
    - expect: {stats: {plight: jailed}, text: Nobody passes}

- name: Days in prison take no answer
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ imprison(plain_knight())
    - {run: "-> evening", dice: [1, 3, 4, 1, 3, 4, 1, 6, 6]}
    - expect: {turn: 5, stats: {plight: at_large}}

- name: A madman meets 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [1, 1]}
    - expect: {holds: [adversary is monster]}

- name: A madman meets 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [1, 2]}
    - expect: {holds: [adversary is mad_knight]}

- name: A madman meets 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [2, 2]}
    - expect: {stats: {chivalry: 100}, holds: [adversary is animal]}

- name: A madman meets 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [3, 3]}
    - expect: {stats: {adversary: nothing, plight: mad}}

- name: A madman meets 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [4, 4]}
    - expect: {stats: {adversary: nothing, plight: mad}}

- name: A madman meets 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [5, 6]}
    - expect: {stats: {adversary: nothing, plight: mad}}

- name: A madman meets 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [5, 5, 3, 4]}
    - expect: {stats: {virtue: 51, plight: at_large}}

- name: A madman meets 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [4, 5]}
    - expect: {text: knows you by a scar}

- name: A madman meets 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [2, 3]}
    - expect: {holds: [adversary == nothing or adversary is table_knight]}

- name: A madman meets 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [3, 4]}
    - expect: {holds: [adversary == nothing or adversary is table_knight]}

- name: A madman meets 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 10, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - {run: ~ mad_encounter(), dice: [6, 6, 1, 1, 5, 5, 5, 1, 4]}
    - expect: {text: Go with God, stats: {plight: at_large}}

- name: Luck cures a madman
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ go_mad()
    - expect: {pack: {horse: 0, shield: 0, lance: 0, sword: 0}}
    - {run: ~ mad_day(), dice: [6, 4]}
    - expect: {stats: {plight: at_large}}

- name: "An appeal gets the prisoner tortured"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bind(charge(captive_knight))
        ~ adversary = errands()[1].patron
        ~ adversary.might = 5
        ~ spot = beaudesert
        ~ open_doors(spot)
        ~ deliver(errands()[1])
    - {choose: Appeal, dice: [4, 1, 1]}
    - expect: {text: has a poisoned wound, stats: {poison: 0, virtue: 50}, holds: [adversary.might == 4, has errand]}

- name: "An appeal gets the prisoner freed and banished"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bind(charge(captive_knight))
        ~ adversary = errands()[1].patron
        ~ adversary.might = 5
        ~ spot = beaudesert
        ~ open_doors(spot)
        ~ deliver(errands()[1])
    - {choose: Appeal, dice: [4, 1, 2]}
    - expect: {text: banishment, stats: {virtue: 68}, holds: ["exiles == []"]}

- name: "An appeal gets the prisoner freed on oath"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bind(charge(captive_knight))
        ~ adversary = errands()[1].patron
        ~ adversary.might = 5
        ~ spot = beaudesert
        ~ open_doors(spot)
        ~ deliver(errands()[1])
    - {choose: Appeal, dice: [4, 2, 2, 4, 4]}
    - expect: {text: never to change your lord, stats: {virtue: 68}, holds: [not has oath]}

- name: An appeal for another is a request, and needs luck
  at: road
  set: {spot: beaudesert, country: arden, luck: 4, welcome: [beaudesert]}
  steps:
    - run: |
        ~ bind(charge(captive_knight))
        ~ deliver(errands()[1])
    - {choose: Appeal, dice: [3]}
    - expect: {text: ask tomorrow, stats: {asked: true}, holds: [has errand]}

- name: An appeal is answered with three knights to fight
  at: road
  set: {unabridged: true, spot: beaudesert, country: arden, luck: 4, chivalry: 100, virtue: 50, welcome: [beaudesert]}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bind(charge(captive_lady))
        ~ deliver(errands()[1])
    - {choose: Appeal, dice: [4, 2, 3, 1, 1, 1, 5, 5, 5]}
    - expect: {text: beat three of his knights}
    - Yield
    - expect: {stats: {plight: at_large, virtue: 50}, holds: [has errand]}

- name: A storming that fails ends in prison
  at: road
  set: {unabridged: true, spot: beaudesert, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ storm([])", dice: [1, 1, 1, 1, 5, 5, 5]}
    - Yield
    - expect: {text: a jug and a rat}

- name: A lady prays for a madman and cures him
  at: road
  picks: [1, 1, 1, 1, 2]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ plight = mad
    - {run: ~ mad_encounter(), dice: [4, 5, 1, 5, 5]}
    - expect: {text: knows you by a scar, stats: {plight: at_large}}

- name: A lady whose prayer fails runs from a madman
  at: road
  picks: [6, 6, 1, 1, 2]
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ plight = mad
    - {run: ~ mad_encounter(), dice: [4, 5, 6]}
    - expect: {text: she runs, stats: {plight: mad}}

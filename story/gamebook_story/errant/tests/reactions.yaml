- name: An animal 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [1, 1, 2]}
    - expect: {holds: [adversary is boar]}

- name: An animal 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [1, 2, 1, 1, 1, 6, 6, 1, 1, 1, 6, 6, 1, 1, 1, 6, 6]}
    - expect: {pack: {horse: 0}}

- name: An animal 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [2, 2, 5, 4]}
    - expect: {holds: ["errands()[1].foretold", "errands()[1].due == 21"]}

- name: An animal 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [2, 3, 1, 2]}
    - expect: {holds: [errand_of(dying_kin) != nothing]}

- name: An animal 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [3, 3, 2, 3]}
    - expect: {stats: {virtue: 47}}

- name: An animal 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [3, 4]}
    - {choose: Follow it, dice: [4, 5, 5]}
    - expect: {pack: {boar: 1}}

- name: An animal 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [4, 4, 2, 5]}
    - Take up
    - expect: {holds: ["errands()[1].goal.hub == arden"]}

- name: An animal 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [4, 5]}
    - expect: {offered: Take up the adventure}

- name: An animal 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [5, 5]}
    - expect: {pack: {boar: 1}}

- name: An animal 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [5, 6]}
    - {choose: Kneel and pray, dice: [2]}
    - expect: {stats: {virtue: 56}}

- name: An animal 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ animal_reaction(new boar), dice: [6, 6]}
    - expect: {stats: {spot: beaudesert}, holds: [beaudesert in welcome]}

- name: A dwarf 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [1, 1]}
    - expect: {stats: {spot: faerie, virtue: 50}}

- name: A dwarf 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [1, 2, 4, 4]}
    - expect: {text: no time for you}

- name: A dwarf 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [2, 2]}
    - expect: {holds: [adversary is brigand]}

- name: A dwarf 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [2, 3, 4]}
    - expect: {text: talk your way round it}

- name: A dwarf 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [3, 3, 1, 2]}
    - expect: {holds: [errand_of(dying_kin) != nothing]}

- name: A dwarf 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [3, 4]}
    - expect: {pack: {horse: 1, shield: 1, lance: 1, sword: 1}}

- name: A dwarf 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [4, 4, 6, 6]}
    - expect: {stats: {virtue: 56}}

- name: A dwarf 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [4, 5]}
    - expect: {offered: Take up the adventure}

- name: A dwarf 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [5, 5]}
    - expect: {pack: {dwarf: 1}}

- name: A dwarf 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [5, 6, 3, 3]}
    - expect: {offered: Joust with}

- name: A dwarf 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([any_dwarf()])", dice: [6, 6]}
    - expect: {stats: {spot: beaudesert}}

- name: A hermit 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [1, 1]}
    - Accept the penance
    - expect: {holds: ["errands()[1].goal == rome"]}
    - run: |
        ~ spot = rome
        ~ arrive()
    - expect: {stats: {virtue: 68}}

- name: A hermit 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [1, 2, 3, 4]}
    - expect: {pack: {oath_merciful: 1}}

- name: A hermit 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [2, 2, 4, 4, 5]}
    - expect: {stats: {poison: 1}}

- name: A hermit 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [2, 3, 4]}
    - expect: {stats: {virtue: 56}}

- name: A hermit 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [3, 3, 5, 4]}
    - expect: {holds: ["errands()[1].foretold"]}

- name: A hermit 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [3, 4]}
    - expect: {stats: {virtue: 51, delay: 1}}

- name: A hermit 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [4, 4]}
    - expect: {offered: Take up the adventure}

- name: A hermit 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [4, 5]}
    - Take the scourge
    - expect: {stats: {poison: 1, virtue: 56, wound_level: 9}}

- name: A hermit 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [5, 5, 3]}
    - Fast for three
    - expect: {stats: {fasting: 3}}
    - run: "-> evening"
    - expect: {stats: {virtue: 53, fasting: 2}}

- name: A hermit 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [5, 6, 1]}
    - Accept the penance
    - run: |
        ~ spot = canterbury
        ~ arrive()
    - expect: {stats: {virtue: 62}}

- name: A hermit 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, poison: 2}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [6, 6]}
    - Be cured
    - expect: {stats: {poison: 0}}

- name: "A hermit's trick, not dodged, costs 6 Virtue"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [2, 3, 1, 4, 5]}
    - expect: {stats: {virtue: 44}}

- name: A refused penance costs 12 Virtue
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([new hermit])", dice: [4, 5]}
    - Refuse
    - expect: {stats: {virtue: 38}}

- name: A second mascot fights the first
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain new boar
    - {run: ~ enlist(new badger), dice: [6, 6, 1, 1]}
    - expect: {pack: {boar: 1, badger: 0}}

- name: A second dwarf who wins fights you
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - {run: ~ enlist(any_dwarf()), dice: [1, 1, 6, 6, 3, 3, 3, 1, 1]}
    - expect: {pack: {dwarf: 0}, holds: [adversary is dwarf]}

- name: A king 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [1, 1, 2]}
    - expect: {holds: [adversary is knight, adversary is not king]}

- name: A king 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [1, 2, 3, 3]}
    - expect: {pack: {oath_fair: 1}}

- name: A king 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [2, 2, 4]}
    - expect: {text: talk your way round it}

- name: A king 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ gain any_dwarf()
    - {run: "~ reaction([keeper_of(rheged)])", dice: [2, 3]}
    - Refuse
    - expect: {pack: {dwarf: 0}}

- name: A king 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 290, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [3, 3]}
    - Joust with
    - Fight on
    - expect: {stats: {chivalry: 300, virtue: 53}, holds: [rheged in friends]}

- name: A king 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [3, 4]}
    - expect: {offered: Take up the adventure}

- name: A king 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [4, 4]}
    - Promise
    - run: |
        ~ spot = rheged
        ~ arrive()
    - expect: {stats: {virtue: 56}, holds: [rheged in friends]}

- name: A king 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [4, 5, 6, 6]}
    - expect: {stats: {virtue: 56}, holds: [rheged in friends]}

- name: A king 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [5, 5]}
    - expect: {holds: [rheged in friends, rheged in welcome]}

- name: A king 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [5, 6, 1, 2]}
    - expect: {holds: [errand_of(dying_kin) != nothing, rheged in friends]}

- name: A king 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([keeper_of(rheged)])", dice: [6, 6]}
    - expect: {chance: {Ask for a dwarf: 1/1}}

- name: A knight 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [1, 1, 1]}
    - expect: {holds: [adversary is knight]}

- name: A knight 3
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ my_lady = any_lady(hautdesert)
        ~ my_lady.award = 10
    - {run: "~ reaction([plain_knight()])", dice: [1, 2, 1, 1, 1, 5, 5, 5]}
    - {choose: Yield, dice: [1]}
    - expect: {stats: {my_lady: nothing}}

- name: A knight 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [2, 2]}
    - expect: {stats: {virtue: 47}}

- name: A knight 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [2, 3, 4]}
    - expect: {text: talk your way round it}

- name: A knight 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [3, 3]}
    - expect: {holds: [adversary is common_knight]}

- name: A knight 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [3, 4]}
    - Joust with
    - expect: {stats: {virtue: 53}, holds: [chivalry == 100 + adversary.might]}

- name: A knight 8
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [4, 4]}
    - Welcome
    - expect: {holds: [has knight]}

- name: A knight 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [4, 5, 1, 2]}
    - expect: {holds: [errand_of(dying_kin) != nothing]}

- name: A knight 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [5, 5, 6, 6]}
    - expect: {stats: {virtue: 56}}

- name: A knight 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [5, 6, 5, 4]}
    - Take up
    - expect: {holds: [errand_of(road_to_rome) != nothing, has knight]}

- name: A knight 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ reaction([plain_knight()])", dice: [6, 6]}
    - {choose: Ride after, dice: [4, 2, 2]}
    - expect: {stats: {virtue: 47}}

- name: A lady 2
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [1, 1, 4]
    - expect: {stats: {virtue: 56}, holds: [hautdesert in welcome]}

- name: A lady 3
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [1, 2, 2, 2]
    - expect: {pack: {oath_gallant: 1}}

- name: A lady 4
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [2, 2, 4]
    - expect: {text: talk your way round it}

- name: A lady 5
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [2, 3]
    - expect: {holds: [adversary is knight]}

- name: A lady 6
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [3, 3, 3]
    - expect: {stats: {virtue: 46, chivalry: 110}, holds: [my_lady != nothing]}

- name: A lady 7
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [3, 4]
    - expect: {offered: Take up the adventure}

- name: A lady 8
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [4, 4]
    - Promise
    - expect: {holds: ["errands()[1].goal is town or errands()[1].goal is port", pace() == 2]}

- name: A lady 9
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [4, 5, 6, 6]
    - expect: {stats: {virtue: 56}, holds: [hautdesert in welcome]}

- name: A lady 10
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [5, 5]
    - expect: {holds: [hautdesert in welcome]}

- name: A lady 11
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [5, 6, 1, 2]
    - expect: {holds: [errand_of(dying_kin) != nothing, hautdesert in welcome]}

- name: A lady 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [6, 6]
    - Become her knight
    - expect: {stats: {virtue: 56, chivalry: 110}, holds: [hautdesert in welcome]}

- name: Seduction is resisted on Virtue Level plus allure
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = false
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [3, 3, 4]
    - expect: {stats: {my_lady: nothing, virtue: 50}}

- name: An enchantress casts a spell instead
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady(hautdesert)
        ~ dame.enchantress = true
        ~ dame.award = 10
        ~ dame.honour = 4
        ~ dame.allure = 2
        ~ reaction([dame])
      dice: [1, 4, 5]
    - expect: {stats: {poison: 1}}

- name: A castle gate 2
  at: road
  seed: 2
  set: {spot: warwick, country: arden, luck: 4, chivalry: 290, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [1, 1]}
    - Stand and fight a serpent
    - Fight on
    - Fight on
    - expect: {holds: [warwick in welcome]}

- name: A castle gate 3
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 200, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [1, 2, 1]}
    - "Raise him up, and let him go"
    - expect: {holds: [warwick in welcome]}

- name: A castle gate 4
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [2, 2, 4]}
    - expect: {text: talk your way, holds: [warwick not in welcome]}

- name: A castle gate 5
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [2, 3, 1, 2]}
    - expect: {holds: [errand_of(dying_kin) != nothing, warwick not in welcome]}

- name: A castle gate 6
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [3, 3, 2]}
    - expect: {holds: [warwick in welcome]}

- name: A castle gate 7
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [3, 4]}
    - expect: {holds: [warwick not in welcome]}

- name: A castle gate 8
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 200, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [4, 4]}
    - Joust with
    - expect: {holds: [warwick in welcome]}

- name: A castle gate 9
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [4, 5]}
    - Leave it
    - expect: {holds: [warwick in welcome]}

- name: A castle gate 10
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [5, 5]}
    - expect: {holds: [warwick in welcome]}

- name: A castle gate 11
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [5, 6, 5, 4]}
    - {choose: Take up, dice: [3]}
    - expect: {holds: [warwick in welcome, count(knight) == 3]}

- name: A castle gate 12
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [6, 6]}
    - Go through
    - expect: {stats: {spot: faerie}, holds: [warwick in welcome]}

- name: The horn spills for the unworthy
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: ~ admitted(), dice: [3, 3, 1]}
    - expect: {stats: {virtue: 47}, holds: [warwick not in welcome]}

- name: A despairing lady is not saved without luck
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady()
        ~ dame.enchantress = false
        ~ greet([dame])
      dice: [1, 1, 3]
    - expect: {text: dig the grave, stats: {virtue: 50}}

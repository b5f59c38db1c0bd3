- name: "A request needs luck, and there is one a day"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ request(keeper_of(rheged))
    - expect: {chance: {Ask for a dwarf: 1/2}}
    - {choose: Ask for a dwarf, dice: [3]}
    - run: ~ request(keeper_of(rheged))
    - expect: {not_offered: Ask for, pack: {dwarf: 0}}

- name: A dwarf comes with gear
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ request(keeper_of(rheged))
    - {choose: Ask for a dwarf, dice: [4]}
    - expect: {pack: {dwarf: 1}, holds: [count(spares) == 3]}

- name: A king lends up to three men
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ request(keeper_of(rheged))
    - {choose: men-at-arms, dice: [4, 2]}
    - expect: {pack: {man_at_arms: 2}}
    - run: ~ bind(charge(road_to_rome))
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {pack: {man_at_arms: 0}}

- name: Your own lord lends three
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ take_lord(rheged)
    - run: ~ request(keeper_of(rheged))
    - {choose: men-at-arms, dice: [4]}
    - expect: {pack: {man_at_arms: 3}}

- name: A new lord ends the old friendship and castle
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ take_lord(tara)
        ~ receive_castle()
    - run: ~ request(keeper_of(rheged))
    - {choose: be your lord, dice: [4]}
    - expect: {stats: {my_castle: nothing}, holds: ["welcome == [rheged]"]}

- name: A castle is earned by an adventure
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ take_lord(rheged)
    - run: ~ request(keeper_of(rheged))
    - {choose: castle of your own, dice: [4, 5, 4]}
    - Take up
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {my_castle: sword_bridge}}

- name: Your lord always agrees to pray
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, poison: 2}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ take_lord(rheged)
    - run: ~ keeper_of(rheged).honour = 3
    - run: ~ request(keeper_of(rheged))
    - {choose: healing, dice: [3]}
    - expect: {stats: {poison: 1}}

- name: "A lady takes you into service, and gives a token"
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let dame = any_lady()
        ~ dame.award = 15
        ~ request(dame)
    - {choose: her knight, dice: [4]}
    - expect: {stats: {chivalry: 115, virtue: 56}}
    - run: |
        ~ asked = false
        ~ request(my_lady)
    - {choose: token, dice: [4]}
    - expect: {pack: {token: 1}}

- name: A hermit cures all poison
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, poison: 3}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ request(new hermit)
    - {choose: cured, dice: [4]}
    - expect: {stats: {poison: 0}}

- name: A hermit frees a thrall
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ enthral(any_lady())
    - run: ~ request(new hermit)
    - {choose: spell lifted, dice: [4]}
    - expect: {stats: {my_lady: nothing}, pack: {thrall: 0}}

- name: A hermit ends an oath
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [oath_fast, oath_fair]
  steps:
    - run: ~ request(new hermit)
    - {choose: released, dice: [4]}
    - Fast
    - expect: {pack: {oath_fast: 0, oath_fair: 1}, stats: {virtue: 50}}

- name: A pilgrimage pays 12
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ request(new hermit)
    - {choose: pilgrimage, dice: [4, 3]}
    - run: |
        ~ spot = errands()[1].goal
        ~ arrive()
    - expect: {stats: {virtue: 62, spot: llanthony}}

- name: A dwarf joins
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ request(any_dwarf())
    - {choose: join, dice: [4]}
    - expect: {pack: {dwarf: 1}}

- name: A knight of the Table gives one favour
  at: road
  set: {unabridged: true, spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ request(round_table_knight())
    - {choose: speak for you, dice: [4]}
    - expect: {pack: {good_word: 1}}
    - {roll: count(boons_of(round_table_knight())), result: 0}

- name: Declining a household's adventure ends the welcome
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ open_doors(warwick)
        ~ arrive()
    - {choose: Ask the household, dice: [4]}
    - Leave it
    - expect: {holds: [warwick not in welcome]}

- name: A friendly castle makes good all gear
  at: road
  set: {spot: rheged, country: arden, luck: 4, chivalry: 100, virtue: 50}
  steps:
    - run: ~ take_lord(rheged)
    - run: ~ arrive()
    - expect: {pack: {horse: 1, shield: 1, lance: 1, sword: 1}}

- name: A lordless knight gets only a sword
  at: road
  set: {spot: warwick, country: arden, luck: 4, chivalry: 100, virtue: 50}
  steps:
    - run: |
        ~ open_doors(warwick)
        ~ arrive()
    - expect: {pack: {horse: 0, shield: 0, lance: 0, sword: 1}}

- name: "A healing prayer may close a wound and leave the spell"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, poison: 2}
  give: [horse, shield, lance, sword, stripped]
  steps:
    - {run: "~ grant(round_table_knight(), healing_boon)", dice: [6]}
    - rid of a poisoned wound
    - expect: {stats: {poison: 1}, pack: {stripped: 1}}

- name: "A healing prayer may lift the spell and leave the wounds"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, poison: 2}
  give: [horse, shield, lance, sword, stripped]
  steps:
    - {run: "~ grant(round_table_knight(), healing_boon)", dice: [6]}
    - rid of the spell
    - expect: {stats: {poison: 2}, pack: {stripped: 0}}

- name: A hermit lifts the spell of your choice
  at: road
  set: {spot: arden, country: arden, luck: 1}
  give: [beast_shape, stripped]
  steps:
    - run: ~ request(new hermit)
    - spell lifted
    - "Be rid of the spell: In a wolf's shape"
    - expect: {pack: {beast_shape: 0, stripped: 1}}

- name: A wolf with nobody to ask is given no menu in a friendly hall
  at: road
  set: {spot: beaudesert, country: arden, luck: 4, chivalry: 100, virtue: 50, welcome: [beaudesert]}
  give: [beast_shape]
  steps:
    - run: ~ hall()
    - expect: {text: give you a bone, not_offered: Sup}

- name: In the strict game a detour gives up an adventure
  at: road
  set: {spot: arden, country: arden, virtue: 50}
  give: [horse]
  steps:
    - run: |
        ~ bind(charge(robbers_den, nothing, kent))
        -> road
    - expect: {offered: ["Ride to Strangore (a detour: costs 12 Virtue)", "» Set out for"]}
    - {choose: Ride to Strangore, dice: [6]}
    - expect: {text: not the way, stats: {virtue: 38}, holds: [not has errand]}

- name: In the gentle game it does not
  at: road
  set: {spot: arden, country: arden, virtue: 50, gentle: true}
  give: [horse]
  steps:
    - run: |
        ~ bind(charge(robbers_den, nothing, kent))
        -> road
    - expect: {not_offered: detour}
    - {choose: Ride to Strangore, dice: [6]}
    - expect: {stats: {virtue: 50}, holds: [has errand]}

- name: A step toward either of two adventures is no detour
  at: road
  set: {spot: arden, country: arden, virtue: 50}
  give: [horse]
  steps:
    - run: |
        ~ bind(charge(robbers_den, nothing, kent))
        ~ bind(charge(bridge_keeper, nothing, wales))
        -> road
    - expect: {offered: "Ride to Strangore (a detour: costs 24 Virtue)"}
    - {choose: Ride to Wales, dice: [6]}
    - expect: {stats: {virtue: 50}, holds: [count(errand) == 2]}

- name: A knight whom a spell has stripped may turn aside for a cure
  at: road
  set: {spot: arden, country: arden, virtue: 50}
  give: [stripped]
  steps:
    - run: |
        ~ bind(charge(robbers_den, nothing, kent))
        -> road
    - {choose: Walk to Strangore, dice: [6]}
    - expect: {stats: {virtue: 50}, holds: [has errand]}

- name: Landing in a land of exile costs as much as riding into it
  at: road
  set: {spot: channel, country: kent, virtue: 50, exiles: [wessex]}
  steps:
    - "Land at Southampton in Wessex (banished: costs 12 Virtue)"
    - expect: {stats: {virtue: 38}}
    - {choose: out into Wessex, dice: [6]}
    - expect: {stats: {virtue: 38}}

- name: Landing on the wrong coast is a detour
  at: road
  set: {spot: channel, country: kent, virtue: 50}
  steps:
    - run: |
        ~ bind(charge(robbers_den, nothing, kent))
        -> road
    - "Land at Barfleur in Gaul (a detour: costs 12 Virtue)"
    - expect: {stats: {virtue: 38}, holds: [not has errand]}

- name: Every adventure but those in Faerie and Rome lies wherever the winner of a duel may put it
  at: road
  set: {spot: arden, country: arden, my_lord: beaudesert, welcome: [beaudesert]}
  steps:
    - run: |
        ~ for row in 1..6:
            ~ for column in 1..6:
                ~ let tale = adventure_table(row, column)
                ~ if settings_for(tale) == []: ~ spares += tale
                ~ for where in settings_for(tale):
                    ~ tourney_day = 0
                    ~ if charge(tale, nothing, where).goal.hub != where.hub: ~ stash += tale
    - expect: {holds: ["stash == []", "spares == [dwarfs_door, white_hart, road_to_rome]"]}

- name: An animal leads to a local adventure, so Rome is rolled again
  at: road
  set: {spot: arden, country: arden}
  steps:
    - {run: ~ animal_reaction(new hart), dice: [4, 4, 5, 4, 3, 5]}
    - Take up
    - expect: {holds: ["errands()[1].tale == irish_reivers", "errands()[1].goal.hub == arden"]}

- name: A siege is a summons, so the lord's next one costs 6 Virtue
  at: road
  set: {spot: arden, country: arden, virtue: 50, my_lord: beaudesert, welcome: [beaudesert]}
  steps:
    - {run: ~ message(), dice: [1, 1]}
    - {run: ~ message(), dice: [3, 4]}
    - expect: {text: a second time, stats: {virtue: 44}, holds: [count(errand) == 1]}

- name: A siege is a summons, so the lady's next one kills her
  at: road
  set: {spot: arden, country: arden, virtue: 50, my_lord: beaudesert, welcome: [beaudesert]}
  steps:
    - run: ~ serve(any_lady())
    - {run: ~ message(), dice: [1, 1]}
    - {run: ~ message(), dice: [4, 4, 2]}
    - expect: {text: barge hung, stats: {virtue: 38}, holds: [my_lady == nothing, not has errand]}

- name: The signpost puts a last chance before a nearer errand
  at: road
  set: {spot: arden, country: arden, gentle: true}
  steps:
    - run: |
        ~ bind(charge(robbers_den))
        ~ bind(charge(wedding))
        ~ errands()[2].goal = camelot
    - {roll: aim(), result: Gallows Hollow}
    - run: "~ errands()[2].due = turn + 2"
    - {roll: aim(), result: Camelot}

- name: The signpost says when it points to fresh gear
  at: road
  set: {spot: arden, country: arden, my_lord: beaudesert, welcome: [beaudesert]}
  give: [horse, shield, sword]
  expect: {offered: "» Lodge at Beaudesert, among friends, for fresh gear"}

- name: An offer names the price of failing, and of declining
  at: road
  set: {spot: beaudesert, country: arden, luck: 1, welcome: [beaudesert]}
  steps:
    - run: ~ hall()
    - {choose: Ask the household, dice: [1, 5, 5]}
    - expect: {text: To try and fail costs 9 Virtue, offered: you will be unwelcome here}

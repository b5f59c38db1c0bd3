- name: The roll for a land
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {roll: land_roll(), result: surluise, dice: [1, 1]}
    - {roll: land_roll(), result: scotland, dice: [1, 2]}
    - {roll: land_roll(), result: lothian, dice: [2, 2]}
    - {roll: land_roll(), result: northumberland, dice: [2, 3]}
    - {roll: land_roll(), result: gore, dice: [3, 3, 3]}
    - {roll: land_roll(), result: strangore, dice: [3, 3, 4]}
    - {roll: land_roll(), result: wessex, dice: [3, 4, 1]}
    - {roll: land_roll(), result: kent, dice: [3, 4, 2]}
    - {roll: land_roll(), result: middlesex, dice: [3, 4, 3]}
    - {roll: land_roll(), result: anglia, dice: [3, 4, 4]}
    - {roll: land_roll(), result: lindsey, dice: [3, 4, 5]}
    - {roll: land_roll(), result: arden, dice: [3, 4, 6]}
    - {roll: land_roll(), result: north_wales, dice: [4, 4, 3]}
    - {roll: land_roll(), result: wales, dice: [4, 4, 4]}
    - {roll: land_roll(), result: cornwall, dice: [4, 5]}
    - {roll: land_roll(), result: listenoise, dice: [5, 5]}
    - {roll: land_roll(), result: ireland, dice: [5, 6]}
    - {roll: land_roll(), result: brittany, dice: [6, 6, 2]}
    - {roll: land_roll(), result: gaul, dice: [6, 6, 3]}
    - {roll: land_roll(), result: gaul, dice: [6, 6, 4]}
    - {roll: land_roll(), result: benwick, dice: [6, 6, 5]}
    - {roll: shrine_roll(), result: canterbury, dice: [2]}
    - {roll: shrine_roll(), result: llanthony, dice: [3]}
    - {roll: shrine_roll(), result: carbonek, dice: [5]}

- name: The kings
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {roll: keeper_of(court_of(surluise)).might, result: 27}
    - {roll: keeper_of(court_of(scotland)).might, result: 26}
    - {roll: keeper_of(court_of(lothian)).might, result: 16}
    - {roll: keeper_of(court_of(northumberland)).might, result: 16}
    - {roll: keeper_of(court_of(gore)).might, result: 16}
    - {roll: keeper_of(court_of(strangore)).might, result: 24}
    - {roll: keeper_of(court_of(kent)).might, result: 28}
    - {roll: keeper_of(court_of(north_wales)).might, result: 15}
    - {roll: keeper_of(court_of(wales)).might, result: 19}
    - {roll: keeper_of(court_of(cornwall)).might, result: 15}
    - {roll: keeper_of(court_of(listenoise)).might, result: 19}
    - {roll: keeper_of(court_of(ireland)).might, result: 15}
    - {roll: keeper_of(court_of(brittany)).might, result: 11}
    - {roll: keeper_of(court_of(gaul)).might, result: 27}
    - {roll: keeper_of(court_of(benwick)).might, result: 17}

- name: "Every chart is the shortest way along the links, and the signposts reach every site"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ for goal in all(region):
            ~ for part in all(region):
                ~ let ways = [goal.chart[other.n] + (2 if part is sea else 1) for other in part.links]
                ~ ways += [goal.chart[(quay.hub if part is sea else quay.water).n] + 4 for quay in part.ports]
                ~ if goal.chart[part.n] != (0 if goal == part else min(ways)): ~ wounds += 1
        ~ for goal in all(castle) + all(shrine) + all(port):
            ~ for start in [rome, tara, sorhaut, servage]:
                ~ spot = start
                ~ for i in 1..20:
                    ~ if way_to(goal) not in exits() + [spot]: ~ wounds += 1
                    ~ spot = way_to(goal)
                ~ if spot != goal: ~ wounds += 1
    - expect: {stats: {wounds: 0}}

- name: "Every land, castle and shrine can be seen"
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ for where in all(land) + all(land) + all(castle) + all(shrine):
            ~ spot = where
            ~ fire behold(where)
    - expect: {text: [Seals watch you, cicadas, a chimney, Goats graze]}

- name: The levels
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - expect: {stats: {virtue_level: 2, wound_level: 10}}
    - run: ~ chivalry = 109
    - expect: {stats: {virtue_level: 3, wound_level: 10}}
    - run: ~ chivalry = 999
    - expect: {stats: {chivalry: 300}}
    - run: |
        ~ chivalry = 0
        ~ virtue = -5
    - expect: {stats: {chivalry: 10, virtue: 1}}

- name: Three lands a day on horseback
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "-> morning", dice: [1]}
    - {choose: Ride to Wales, dice: [4]}
    - {choose: Ride to Wessex, dice: [5]}
    - expect: {turn: 1}
    - {choose: Ride to Kent, dice: [6]}
    - expect: {turn: 2, stats: {spot: kent}}

- name: One land a day on foot
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  steps:
    - {run: "-> morning", dice: [1]}
    - {choose: Walk to Wales, dice: [4]}
    - expect: {turn: 2}

- name: A meeting ends the day
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "-> morning", dice: [1]}
    - {choose: Ride to Wales, dice: [3, 4, 4]}
    - expect: {turn: 2}

- name: Boarding ends the day
  at: road
  set: {spot: dover, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "-> morning", dice: [1]}
    - {choose: Take ship, dice: [3, 4]}
    - expect: {turn: 2, stats: {spot: channel}}

- name: The way to an errand is signposted
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 50, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bind(charge(barefoot_road))
        -> road
    - expect: {offered: "» Set out for Canterbury (Walk to a shrine): some two days off, by way of Wessex and Kent"}

- name: A vigil earns 1 Virtue
  at: road
  set: {spot: llanthony, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - Stay at
    - expect: {stats: {virtue: 51}}

- name: The Waste Land is closed in the basic game
  at: road
  set: {spot: listenoise, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - expect: {not_offered: Waste Land}
    - run: |
        ~ scenario = advanced
        -> road
    - expect: {offered: Waste Land}

- name: Luck leads out of Faerie
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ spot = faerie
        -> morning
      dice: [4, 4, 4, 4, 4, 5]
    - expect: {stats: {spot: cornwall}}

- name: The year turns
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, last_day: 1}
  give: [horse, shield, lance, sword]
  steps:
    - run: "-> evening"
    - expect: {ending: The year turns}

- name: A journey asks nothing until it is over
  at: road
  set: {spot: cornwall, country: cornwall, luck: 4, strides: 3}
  give: [horse, shield, lance, sword]
  steps:
    - Look at the map
    - expect: {offered: "Set out for Canterbury: some two days off, by way of Wessex and Kent"}
    - {choose: Set out for Canterbury, dice: [4, 5, 3]}
    - expect: {turn: 2, stats: {spot: canterbury, luck: 3}, offered: Stay at Canterbury}

- name: A meeting stops a journey for as long as it lasts, at the cost of the day
  at: road
  set: {spot: cornwall, country: cornwall, luck: 1, strides: 3}
  give: [horse, shield, lance, sword]
  steps:
    - Look at the map
    - {choose: Set out for Canterbury, dice: [1, 5, 5]}
    - expect: {turn: 1, stats: {spot: wessex}, offered: Greet the hermit}
    - {choose: Slip away, dice: [6, 3, 6, 3]}
    - expect: {turn: 3, stats: {spot: canterbury}}

- name: A knight whose affairs change is asked the way again
  at: road
  set: {spot: cornwall, country: cornwall, luck: 4, strides: 3, my_lord: tintagel}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ welcome = [tintagel]
        ~ set_course(canterbury)
        ~ lose lance
        -> road
    - expect: {stats: {spot: cornwall}, offered: "» Lodge at Tintagel, among friends, for fresh gear"}

- name: A journey stops short of a land that you are banished from
  at: road
  set: {spot: cornwall, country: cornwall, luck: 4, strides: 3, virtue: 30}
  give: [horse, shield, lance, sword]
  steps:
    - run: ~ banish(kent)
    - Look at the map
    - expect: {offered: "by way of Wessex and Kent (you are banished from Kent)"}
    - {choose: Set out for Canterbury, dice: [4]}
    - expect: {stats: {spot: wessex, virtue: 30}, offered: "Ride to Kent (banished: costs 12 Virtue)"}

- name: Roaming lasts three days if nothing comes of it
  at: road
  set: {spot: arden, country: arden, luck: 4, strides: 3}
  give: [horse, shield, lance, sword]
  steps:
    - {choose: Roam Arden, dice: [4, 4, 3, 4, 4, 3, 4, 4, 3]}
    - expect: {turn: 4, offered: Roam Arden}

- name: One answer waits out the days before a tournament
  at: road
  set: {spot: camelot, luck: 4, strides: 3}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ bind(charge(camelot_tourney))
        -> road
    - "» Wait for the tournament, on day 7"
    - expect: {turn: 8, text: It is the day of the tournament}

- name: Each road says what is known of it
  at: road
  set: {spot: wessex, luck: 4, strides: 3, byways: true}
  give: [horse]
  steps:
    - run: |
        ~ open_doors(kidwelly)
        -> road
    - expect: {offered: "Ride to Wales: the shrine of Llanthony, and King Royns; friends at Kidwelly; a ford to cross"}

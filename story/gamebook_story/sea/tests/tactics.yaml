# What can be decided in a fight. With no character made: Arms 3, Magic 2, Craft 3, Vitae 4 and 3 Gold.

# At even strength you must win two of five decided combats: 26 ways in 32. A point down, each is won
# 10 times in 31, and 1 - (21/31)^5 - 5 x (10/31) x (21/31)^4 is 0.518.
- name: The chances shown are those of a fight to the finish
  at: sea
  give: [sea_ticket]
  set: {arms: 2}
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
  expect:
    foes: {kelpie: 2}
    choices:
      - "Fight it out (Arms, 81% to win)"
      - Show off, for 2 more Experience (52% to win)
      - Trade one blow, and run (42% to be hurt)

- name: Showing off gives the foe 1, and you 2 Experience
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - {choose: Show off, dice: [3, 3, 4, 3, 4, 3]}
  expect: {page: city, stats: {wounds: 0, experience: 4}}

- name: The seahorse does not let go at the last Wound
  at: sea
  give: [sea_ticket]
  steps:
    - {choose: Sail to the City, dice: [3, 3]}
    - {choose: Fight it out, dice: [1, 6, 1, 6, 1, 6, 1, 6, 3, 4]}
  expect: {page: coast, stats: {lives: 2}}

- name: A running fight stops when a tear could be used, and using it commits you
  at: sea
  give: [sea_ticket, mermaid_tear]
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - {choose: Fight it out, dice: [1, 6], expect: {offered: Break off}}
    - Spend a mermaid
  expect: {stats: {wounds: 0}, not_offered: Break off}

- name: A running fight stops for Splash
  at: sea
  give: [sea_ticket, splash]
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - {choose: Fight it out, dice: [6, 1, 1, 6]}
    - Cast Splash
  expect: {stats: {wounds: 0}, foes: {kelpie: 1}}

- name: A ploy takes 2 off the foe, once
  at: port_city
  steps:
    - go a bout
    - {choose: on to the ice, dice: [3]}
  expect: {holds: monster_strength(opponent) == 2, stats: {wounds: 0}, not_offered: or a Wound to you}

- name: A failed ploy costs a Wound
  at: port_city
  steps:
    - go a bout
    - {choose: on to the ice, dice: [4]}
  expect: {holds: monster_strength(opponent) == 4, stats: {wounds: 1}}

- name: A Wound buys a Wound, once
  at: port_city
  steps:
    - go a bout
    - Take a Wound
  expect: {foes: {fishwife: 2}, stats: {wounds: 1}, not_offered: Take a Wound}

- name: A foe whom you have outgrown costs no second answer
  at: port_city
  set: {arms: 6}
  steps:
    - {choose: go a bout, dice: [3, 3, 3, 3, 3, 3]}
  expect: {stats: {gold: 8}, offered: Walk to the City}

- name: Pepper takes 2 off the foe, once
  at: port_city
  give: [pepper, pepper]
  steps:
    - go a bout
    - Throw your pepper
  expect: {holds: monster_strength(opponent) == 2, pack: {pepper: 1}, not_offered: Throw your pepper}

- name: The Queen's moods, and the room
  at: belfry
  give: [bell_rope, clapper, peal, umbrella]
  set: {arms: 6, vitae: 6}
  steps:
    - {choose: with steel, expect: {text: calm, holds: monster_strength(opponent) == 7}}
    - {choose: Butt the bell, expect: {stats: {wounds: 1}, holds: monster_strength(opponent) == 6}}
    - {choose: Stake all, dice: [1, 2, 3], expect: {stats: {wounds: 3}, text: furious, holds: monster_strength(opponent) == 8}}
    - {choose: the bolster, dice: [4], expect: {stats: {wounds: 3}, text: yawn, not_offered: the bolster}}
    - {choose: Stake all, dice: [1, 2, 1], expect: {foes: {Drowned Queen: 2}}}
    - {choose: lullaby, dice: [3]}
    - {choose: Stake all, dice: [1, 2]}
  expect: {ending: The Tide Turns, text: There are bees}

# `gamebook odds`, which follows the fight itself, gives plain play 29.34%. Without her moods it would be 24%.
- name: The chance shown against the Queen counts her moods
  at: belfry
  set: {arms: 6, vitae: 5}
  expect: {offered: "(Arms, 29% by plain blows)"}

- name: A parting blow at the last Wound says that it may fell you
  at: sea
  give: [sea_ticket]
  set: {arms: 2, wounds: 3}
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
  expect: {offered: "Trade one blow, and run (42% to fall)"}

# Making a character, the three things that the bell wants, and every ending.

- name: A human marine
  steps:
    - the long form
    - Human
    - Marine
  expect: {page: city, turn: 1, stats: {arms: 4, magic: 2, craft: 3, vitae: 4, gold: 6}, pack: {grog: 1}}

- name: An elf weather-witch
  steps:
    - the long form
    - Elf
    - Weather-witch
  expect:
    page: city
    turn: 1
    stats: {arms: 2, magic: 4, craft: 3, vitae: 4, people: elf}
    pack: {witchfire: 1}

- name: A dwarf ship's cook
  steps:
    - the long form
    - Dwarf
    - Ship's cook
  expect: {page: city, turn: 1, stats: {arms: 3, magic: 2, craft: 2, vitae: 6}, pack: {grog: 1}}

- name: A selkie marine
  steps:
    - the long form
    - Selkie
    - Marine
  expect: {page: city, turn: 1, stats: {arms: 3, magic: 3, craft: 2, vitae: 5}, pack: {grog: 1}}

- name: A goblin smuggler
  steps:
    - the long form
    - Goblin
    - Smuggler
  expect:
    page: city
    turn: 1
    stats: {arms: 2, magic: 2, craft: 5, vitae: 5, gold: 1}
    pack: {sea_ticket: 1}

- name: A kelpie met at sea gives a strand too
  at: sea
  give: [sea_ticket, commission]
  steps:
    - {choose: Sail to the City, dice: [4, 4]}
    - {choose: Fight it out, dice: [6, 1, 6, 1]}
  expect: {pack: {kelpie_strand: 1}}

- name: The Sisters lay the rope
  at: island
  give: [kelpie_strand, storm_wool]
  dice: [3, 4]
  steps:
    - ropewalk
  expect: {pack: {bell_rope: 1, kelpie_strand: 0, storm_wool: 0}}

- name: The founder charges 4 Gold
  at: city
  give: [thunderstone]
  set: {gold: 4}
  steps:
    - foundry
    - Pay her
  expect: {pack: {clapper: 1, thunderstone: 0}, stats: {gold: 0}}

- name: A dwarf forges for nothing
  at: city
  give: [thunderstone]
  set: {people: dwarf}
  steps:
    - foundry
    - Borrow her hammer
  expect: {pack: {clapper: 1}, stats: {gold: 3}}

- name: A pauper holds the tongs
  at: city
  give: [thunderstone]
  set: {gold: 0}
  steps:
    - foundry
    - Hold the tongs
  expect: {pack: {clapper: 1}, stats: {wounds: 2}}

- name: The ape takes an umbrella
  at: jungle_island
  give: [umbrella]
  set: {jungle_stage: 2}
  dice: [3, 4]
  steps:
    - to the peak
    - umbrella
  expect: {pack: {thunderstone: 1, umbrella: 0}, awards: [rainy_day]}

- name: The bees are found only by those who have heard of them
  at: jungle_island
  set: {jungle_stage: 1}
  dice: [3, 4]
  steps:
    - expect: {not_offered: silent bees}
    - run: ~ gain queens_secret
    - run: ~ move_on()
    - {choose: Stay another day, dice: [3, 4]}
    - silent bees
    - {choose: Smoke them, dice: [2]}
  expect: {pack: {hush_wax: 1}}

- name: A pearl buys an hour with the parrot
  at: distant_lands
  give: [introduction, pearl]
  set: {crossed_desert: true}
  steps:
    - Present your introduction
    - pearl
  expect: {pack: {peal: 1, queens_secret: 1, pearl: 0}, awards: [real_oyster]}

- name: The tower is shut until you have all three
  at: sunken_city
  give: [bell_rope, clapper]
  dice: [3, 4]
  expect: {not_offered: Go to the bell tower}

- name: The doorward is passed only once
  at: sunken_city
  give: [bell_rope, clapper, peal]
  set: {wounds: 3}
  dice: [3, 4]
  steps:
    - Go to the bell tower
    - {choose: drains, dice: [2]}
    - {choose: Get your breath, dice: [3, 4]}
    - Go to the bell tower
  expect: {page: belfry, stats: {wounds: 1}}

- name: The unhurt are not asked to get their breath
  at: sunken_city
  give: [bell_rope, clapper, peal]
  dice: [3, 4]
  steps:
    - Go to the bell tower
    - {choose: drains, dice: [2]}
  expect: {page: belfry}

- name: A rest where the quest is waiting runs on into the morning
  at: jungle_island
  set: {wounds: 3}
  dice: [3, 4]
  steps:
    - {choose: "Rest in a hammock (heal 2 Wounds, and wake here)", dice: [3, 4]}
  expect: {offered: March inland, stats: {wounds: 1}}

- name: A rest anywhere else leaves the evening free
  at: jungle_island
  give: [thunderstone]
  set: {wounds: 3}
  dice: [3, 4]
  steps: [Rest in a hammock]
  expect: {offered: Buy a ticket}

- name: The doorward can be fought with either attribute, or left
  at: sunken_city
  give: [bell_rope, clapper, peal]
  set: {arms: 4}
  dice: [3, 4]
  steps:
    - Go to the bell tower
    - {choose: drains, dice: [3]}
    - {choose: Stay another day, dice: [3, 4]}
    - Go to the bell tower
    - Withdraw
    - {choose: Stay another day, dice: [3, 4]}
    - Go to the bell tower
    - Go through him
    - choose: Trade one blow
      dice: [4, 1]
      expect: {stats: {wounds: 2}}
    - {choose: Stay another day, dice: [3, 4]}
    - Go to the bell tower
    - butter
    - {choose: Fight it out, dice: [6, 1, 6, 1, 6, 1, 6, 1]}
    - Climb now
  expect: {page: belfry}

- name: Mother Wrack knits a jersey
  at: coast
  dice: [3, 4]
  steps:
    - Wrack's wool
  expect: {pack: {jersey: 1}, offered: Stay another day}

- name: Tom knows the back stairs
  at: sunken_city
  give: [bell_rope, clapper, peal, jersey]
  dice: [3, 4]
  steps:
    - Tom Wrack
    - {choose: Every day, dice: [3, 4], expect: {awards: [good_kettle]}}
    - Go to the bell tower
  expect: {page: belfry, pack: {jersey: 0}}

- name: The surveyor costs a fare, and pays 6 Gold in the City
  at: jungle_island
  give: [sea_ticket]
  dice: [3, 4]
  steps:
    - castaway
    - Pay his fare
    - run: ~ move_on()
    - Put to sea
    - {choose: Sail to the City, dice: [3, 4]}
    - run: ~ move_on()
    - Stay another day
  expect: {stats: {gold: 7}, pack: {surveyor: 0, bee_rumour: 1}, awards: [return_half]}

- name: What becomes of a marine
  at: belfry
  give: [bell_rope, clapper, peal, hush_wax]
  set: {calling: marine}
  steps:
    - hush wax
  expect: {ending: win, text: open a pub}

- name: What becomes of a witch
  at: belfry
  give: [bell_rope, clapper, peal, hush_wax]
  set: {calling: witch}
  steps:
    - hush wax
  expect: {ending: win, text: regatta}

- name: What becomes of a smuggler
  at: belfry
  give: [bell_rope, clapper, peal, hush_wax]
  set: {calling: smuggler}
  steps:
    - hush wax
  expect: {ending: win, text: imports}

- name: What becomes of a cook
  at: belfry
  give: [bell_rope, clapper, peal, hush_wax]
  set: {calling: cook}
  steps:
    - hush wax
  expect: {ending: win, text: recipes}

- name: A second visit to the Queen
  at: belfry
  give: [bell_rope, clapper, peal]
  set: {craft: 5, magic: 5, doorward_passed: true}
  steps:
    - choose: Bore her
      dice: [3, 3, 4]
      expect: {stats: {wounds: 2}}
    - Go to the bell tower
    - set your will
    - {choose: Strike, dice: [6, 1]}
    - {choose: Strike, dice: [6, 1]}
    - {choose: Strike, dice: [6, 1]}
    - {choose: Strike, dice: [6, 1]}
  expect: {ending: The Tide Turns}

- name: Wax lets the Queen sleep
  at: belfry
  give: [bell_rope, clapper, peal, hush_wax]
  steps:
    - hush wax
  expect: {ending: The Queen Sleeps, awards: [good_night, spring_tide]}

- name: Steel turns the tide
  at: belfry
  set: {arms: 5}
  give: [bell_rope, clapper, peal]
  steps:
    - with steel
    - {choose: Strike, dice: [6, 1]}
    - {choose: Strike, dice: [6, 1]}
    - {choose: Strike, dice: [6, 1]}
    - {choose: Strike, dice: [6, 1]}
  expect: {ending: The Tide Turns}

- name: So does tedium
  at: belfry
  give: [bell_rope, clapper, peal]
  set: {craft: 5}
  steps:
    - {choose: Bore her, dice: [2]}
  expect: {ending: The Tide Turns}

- name: A ship brings the bell ashore
  at: belfry
  give: [bell_rope, clapper, peal, sea_ship]
  steps:
    - {choose: ship the bell, dice: [3]}
  expect: {ending: The Bell Comes Ashore, awards: [removals, spring_tide]}

- name: A poor pitch for the ship starts a fight
  at: belfry
  give: [bell_rope, clapper, peal, sea_ship]
  steps:
    - {choose: ship the bell, dice: [4]}
    - {choose: Strike, dice: [1, 1]}
  expect: {page: belfry, stats: {wounds: 1}, not_offered: Break off}

- name: A fall to the Queen is final, whatever lives are left
  at: belfry
  set: {wounds: 3, lives: 3}
  give: [bell_rope, clapper, peal]
  steps:
    - choose: with steel
    - {choose: Strike, dice: [1, 1]}
  expect: {ending: "In the Queen's Service"}

- name: Her offer can be refused
  at: belfry
  give: [bell_rope, clapper, peal]
  steps:
    - what she would give
    - Refuse
    - {choose: back down, dice: [3, 4]}
  expect: {page: sunken_city, ending: none}

- name: Or accepted
  at: belfry
  give: [bell_rope, clapper, peal]
  steps:
    - what she would give
    - Accept
  expect: {ending: Admiral of the Drowned}

- name: The last day can be played, and the next cannot
  at: city
  set: {last_day: 2}
  steps:
    - run: ~ move_on()
    - choose: Stay another day
      expect: {text: the last day, ending: none}
    - run: ~ move_on()
    - Stay another day
  expect: {ending: High Water}

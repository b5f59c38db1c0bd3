# A knight with no values has 12 in every attribute: 24 hit points and 4d6. The knight's d20 is thrown first.
# Sir Bertran has 14 to fight and to ride, armour 10, a shield, Size 14, and yields after 14 points.

- name: Sword 18 is capped at Horsemanship 15, and height makes it 20
  at: the_barn
  set: {sword_skill: 18, horsemanship: 15}
  give: [knights_sword]
  steps:
    - choose: Simply ride
      expect: {offered: "Strike with your sword (20 against 13, 4d6)"}
    - choose: dismount
      expect: {offered: "Strike with your sword (18 against 13, 4d6)"}

- name: The cap comes before inspiration too
  at: the_barn
  set: {sword_skill: 18, horsemanship: 15, loyalty: 12}
  give: [knights_sword]
  steps:
    - Simply ride
    - {choose: Call on Loyalty, dice: [2]}
    - Sword (15)
  expect: {offered: "Strike with your sword (25 against 13, 4d6)"}

- name: A rider has +5 over the knight on foot, but not over a spear
  at: the_causeway
  set: {sword_skill: 14, spear_skill: 12}
  give: [knights_sword, knights_spear, knights_lance]
  steps:
    - Fight him
  expect:
    offered: ["sword (14 against 16, 4d6)", "spear (12 against 11, 4d6)"]
    not_offered: lance

- name: Each weapon has its skill and its dice
  at: the_causeway
  set: {hafted: 15, two_handed: 16, size: 18, strength: 17}
  give: [knights_mace, knights_axe]
  steps:
    - Fight him
  expect: {offered: ["mace (15 against 16, 6d6)", "great axe (16 against 16, 7d6)"]}

- name: With nothing else it is Brawling, and never the bow
  at: the_causeway
  set: {brawling: 13, bow_skill: 19}
  steps:
    - Fight him
  expect: {offered: "fists (13 against 16, 3d6)", not_offered: bow}

- name: A round allows one move, and then one action
  at: the_barn
  set: {sword_skill: 12, horsemanship: 15}
  give: [knights_sword, knights_lance]
  steps:
    - Simply ride
    - choose: Strike with your sword
      dice: [19, 19]
      expect: {not_offered: Charge with, offered: [wheel away, dismount]}
    - choose: wheel away
      dice: [4]
      expect: {offered: Charge with, not_offered: "Move:"}
    - choose: Strike with your sword
      dice: [19, 19]
      expect: {offered: dismount}

- name: The winner hits, and armour comes off
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [9, 16, 3, 3, 4, 4]}
  expect:
    {text: takes 4, foes: {Sir Bertran: 10}, stats: {hit_points: 24}}

- name: The foe's partial success brings in his shield, and a blow above his Size tests his seat
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [9, 3, 5, 5, 5, 5, 13]}
  expect:
    {text: takes 4, no_text: out of the saddle, offered: 15 against 14}

- name: A foe who fails that test is down, and gives away +5
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [9, 16, 4, 4, 4, 4, 15]}
  expect:
    {text: backwards out of the saddle, offered: 20 against 14}

- name: The loser takes a charge of 6d6, less armour, and a blow equal to Size is not above it
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [16, 9, 2, 2, 2, 2, 2, 2]}
  expect:
    {stats: {hit_points: 22, mounted: true}}

- name: A partial success is hit, but the shield takes 6
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [3, 9, 3, 3, 3, 3, 3, 3, 10]}
  expect:
    {stats: {hit_points: 22, mounted: true}}

- name: A blow above Size unhorses a knight who fails Horsemanship
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [16, 9, 3, 2, 2, 2, 2, 2, 16]}
  expect:
    {stats: {hit_points: 21, mounted: false}, offered: 15 against 19}

- name: A critical adds 4d6
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [15, 16, 1, 1, 1, 1, 2, 2, 2, 2]}
  expect:
    {text: takes 2}

- name: A charge does 6d6
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_lance]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your lance, dice: [9, 16, 2, 2, 2, 2, 2, 3]}
  expect:
    {text: takes 3}

- name: In a tie both are hit and both weapons are checked
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [8, 8, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 2]}
  expect:
    {text: [takes 2, Your sword breaks, left weaponless], stats: {hit_points: 23}, pack: {knights_sword: 0}}

- name: Weapons may survive a tie
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [8, 8, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 2, 3]}
  expect:
    {no_text: weaponless, pack: {knights_sword: 1}}

- name: Mutual failure does nothing
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [17, 16]}
  expect:
    {foes: {Sir Bertran: 14}, stats: {hit_points: 24}}

- name: A fumble drops a sword
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [20, 16]}
  expect:
    {pack: {knights_sword: 0}, offered: Snatch up your sword}

- name: A fumble breaks a mace
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_mace]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your mace, dice: [20, 16]}
  expect:
    {pack: {knights_mace: 0}, not_offered: Snatch}

- name: The foe's fumble disarms him
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [17, 20]}
  expect:
    {text: left weaponless, offered: 15 against 9}

- name: A wound of Constitution is major
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [16, 9, 4, 4, 4, 4, 3, 3, 1]}
  expect:
    {stats: {hit_points: 12, major_wound: true}}

- name: One less is not
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [16, 9, 4, 4, 4, 3, 3, 3, 1]}
  expect:
    {stats: {hit_points: 13, major_wound: false}}

- name: At a quarter of hit points the knight fights on
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true, hit_points: 8}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [16, 9, 2, 2, 2, 2, 2, 2]}
  expect:
    {stats: {hit_points: 6, unconscious: false}, offered: Yield}

- name: Below a quarter the fight is over
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true, hit_points: 7}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [16, 9, 2, 2, 2, 2, 2, 2]}
  expect:
    {stats: {hit_points: 5, unconscious: true}, not_offered: Yield}

- name: At none the knight is dead
  set: {sword_skill: 15, hafted: 15, charge_skill: 15, horsemanship: 15, mounted: true}
  give: [knights_sword]
  steps:
    - run: ~ combat(new bertran)
    - {choose: with your sword, dice: [16, 9, 6, 6, 6, 6, 5, 5]}
  expect:
    {ending: A Brass in the North Aisle}

- name: On foot it is Dexterity that keeps the knight up, and a two-handed weapon protects for 3
  at: the_causeway
  set: {two_handed: 16, dexterity: 8}
  give: [knights_axe]
  steps:
    - Fight him
    - {choose: Strike with your great axe, dice: [4, 10, 4, 4, 4, 4, 9]}
  expect: {text: knocked flat, stats: {hit_points: 21, knocked_down: true}}

- name: A fight left to run stops when the knight's health falls by a quarter
  at: the_causeway
  set: {sword_skill: 12, hit_points: 19}
  give: [knights_sword]
  steps:
    - Fight him
    - {choose: Strike with, dice: [18, 18]}
    - {choose: Fight on, dice: [18, 18, 18, 18, 18, 5, 3, 3, 3, 3]}
  expect: {stats: {hit_points: 17}, offered: Fight on}

- name: Blunted lances halve the wound
  at: the_joust
  set: {horsemanship: 15}
  steps:
    - {choose: Aim for the shield, dice: [16, 9, 3, 3, 3, 3, 3, 3, 2]}
  expect: {stats: {hit_points: 20}, text: second course}

- name: First Aid is at -10 on oneself
  set: {first_aid: 19}
  steps:
    - run: ~ take_wound(9)
    - {roll: bind_wounds(), dice: [10], result: false}
    - {roll: bind_wounds(19), dice: [10, 1], result: true}
    - run: ~ tend_wounds()
    - {choose: Bind them yourself, dice: [8, 2]}
  expect: {stats: {hit_points: 20, unbound_wounds: 0}}

- name: A major wound needs Chirurgery, and costs a day
  set: {first_aid: 13}
  steps:
    - run: ~ take_wound(12)
    - {roll: bind_wounds(20), result: false}
    - {run: ~ tend_wounds(), dice: [10, 2, 2, 2]}
  expect: {stats: {hit_points: 18, major_wound: false, today: 2}, offered: Let Wat bind}

- name: A surgeon saves the day by directing the work
  set: {chirurgery: 17}
  steps:
    - run: ~ take_wound(12)
    - {run: ~ tend_wounds(), dice: [10, 2, 2, 2]}
  expect: {stats: {major_wound: false, today: 1}}

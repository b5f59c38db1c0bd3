# The boar has 15 to fight, armour 6 and Size 22, and is beaten after 30 points.

- name: A weak point takes 5 from the foe's skill, and is the round's move
  at: the_boar_fight
  set: {hunting: 14, spear_skill: 12}
  give: [knights_spear]
  steps:
    - expect: {chance: {lame side: 7/10}, offered: "(12 against 15, 5d6) — hit 35%, be hit 58%"}
    - {choose: lame side, dice: [3]}
  expect: {offered: "(12 against 10, 5d6) — hit 48%, be hit 34%", not_offered: "Move:"}

- name: To miss it hurts, and there is no second try
  at: the_boar_fight
  set: {hunting: 14, spear_skill: 12}
  give: [knights_spear]
  steps:
    - {choose: lame side, dice: [17, 4]}
    - {choose: Strike with your spear, dice: [18, 18]}
  expect: {stats: {hit_points: 20}, offered: 12 against 15, not_offered: lame side}

- name: The Countess's tune buys one sure blow, for 2 Honour
  at: the_boar_fight
  give: [knights_spear, the_tune]
  steps:
    - {choose: Whistle, dice: [3, 3, 3, 3, 3, 3, 3]}
  expect: {foes: {the Bailiff: 15}, stats: {honour: 8}, not_offered: Whistle}

- name: A knight who is no hand with a bandage leaves it to Wat
  set: {first_aid: 12}
  steps:
    - run: ~ take_wound(9)
    - {run: ~ tend_wounds(), dice: [5, 2]}
  expect: {stats: {hit_points: 20}, not_offered: Let Wat bind}

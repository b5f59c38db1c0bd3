- name: A stage that goes well takes a day
  at: the_eaves
  set: {today: 2, hunting: 14}
  steps:
    - {choose: Cast about, dice: [9, 3]}
  expect: {page: the_ford, stats: {today: 3, glory: 10}}

- name: Mail hinders the chase, and a stage that goes badly takes two days
  at: the_eaves
  set: {today: 2, folklore: 12}
  give: [wearing_mail]
  steps:
    - {choose: Ask the charcoal burners, dice: [11]}
    - Ask the way
  expect: {page: the_ford, stats: {today: 4, glory: 0}}

- name: After the 10th the boar is somebody else's
  at: the_old_wood
  set: {today: 10, hunting: 14}
  steps:
    - {choose: Follow him there, dice: [9, 3]}
  expect: {page: empty_handed, stats: {fate: killed_by_bertran}}

- name: The bow gets supper
  at: the_hungry_camp
  set: {bow_skill: 17, hit_points: 15}
  steps:
    - {choose: String your bow, dice: [16]}
  expect: {stats: {hit_points: 19}}

- name: Hidden tracks cost Sir Bertran two days
  at: chapel
  set: {hunting: 18}
  steps:
    - {choose: Tell her that you came, dice: [2]}
    - {choose: Hide your tracks, dice: [12, 4]}
  expect: {stats: {bertran_arrives: 10}, pack: {empty_tomb: 1}}

- name: Sir Bertran is at the lodge by the 8th
  at: the_lair
  set: {today: 8}
  expect: {offered: Dispute it with him}

- name: The boar cannot be named without a clue
  at: the_lair
  set: {today: 7}
  expect: {offered: Do what you came for, reasons: {call him by his name: journal is empty}}

- name: The wrong name starts a fight
  at: at_bay
  give: [exact_tenth]
  steps: [call him by his name, Tom Lackley]
  expect: {page: the_boar_fight}

- name: The right name, a steady hand and a merciful word bring the brothers together
  at: at_bay
  set: {today: 6, valorous: 13, chirurgery: 17, merciful: 20, vow: vowed_peace}
  give: [forelock, old_wound, empty_tomb]
  steps:
    - call him by his name
    - choose: Aymer
      expect: {chance: {Stand still: 4/5}}
    - {choose: Stand still, dice: [15]}
    - {choose: Cut down to the barbs, dice: [8]}
    - Ask for a word
    - choose: can still be put down
      dice: [10, 5]
      expect: {text: You ate my barley}
    - may have a fence
  expect:
    stats: {glory: 375, honour: 17, fate: restored}
    ending: Remembered in Small Places

- name: The third slip kills him
  at: the_drawing
  steps:
    - {choose: Cut down, dice: [19]}
    - {choose: Ease it out, dice: [19]}
    - {choose: Put a foot on him, dice: [19]}
  expect: {stats: {fate: died_a_man}, pack: {the_iron: 1}}

- name: To kill him after naming him is murder
  at: the_boar_down
  give: [knew_him]
  steps:
    - {choose: Finish it, dice: [2]}
    - Burn the body
  expect: {stats: {glory: 200, honour: 6, fate: killed_by_you}}

- name: Trial by combat proves the charge
  at: the_accusation
  set: {charge_skill: 18, horsemanship: 18, fate: died_a_man}
  steps:
    - Put on your mail
    - {choose: Charge with, dice: [10, 19, 4, 4, 4, 4, 4, 4]}
  expect: {stats: {settlement: proved, glory: 175, honour: 12}}

- name: The manors cost 6 Honour, and the boon
  at: the_bedside
  set: {glory: 400, fate: killed_by_you}
  give: [the_iron]
  steps: [Take the manors]
  expect: {stats: {glory: 550, honour: 4}, ending: "A Great Name, Slightly Foxed"}

- name: A broken vow and a forgotten village are both charged
  at: the_boon
  set: {vow: vowed_head}
  give: [promised_village]
  steps: [Let it go]
  expect: {stats: {honour: 5}}

- name: Between stages the knight is on foot, and Horsemanship caps nothing
  at: the_beeches
  set: {knight: oriel, hunting: 18, bow_skill: 17, horsemanship: 13}
  steps:
    - {choose: Unpick it, dice: [12, 3]}
  expect: {page: the_pits, chance: {Wait by the apples: 3/4}}        # 17, at -2

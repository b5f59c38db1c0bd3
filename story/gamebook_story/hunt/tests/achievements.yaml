- name: Sir Bertran is unhorsed
  at: the_joust
  set: {charge_skill: 15, horsemanship: 15}
  steps:
    - expect: {foes: {Sir Bertran: 28}}
    - {choose: Aim for the shield, dice: [9, 16, 3, 3, 3, 3, 3, 3, 18]}
  expect: {awards: [unseated_him]}

- name: Snell is beaten in one answer, and kept for trial
  at: the_barn
  set: {sword_skill: 15, horsemanship: 15}
  give: [knights_sword]
  steps:
    - Simply ride
    - {choose: Fight it out, dice: [9, 16, 3, 3, 4, 4, 9, 16, 3, 3, 4, 4]}        # 14 less 5, twice, makes his 18
    - {choose: Keep him for, dice: [2]}
  expect: {awards: [due_process]}

- name: The fire is shared, and that fills the journal
  at: the_hungry_camp
  give: [forelock, headless_spear, the_tune, exact_tenth, empty_tomb]
  steps:
    - {choose: String your bow, dice: [2]}
    - {choose: Sit up, dice: [2]}
    - Put a log on
  expect: {awards: [good_company, full_journal]}

- name: Mauger goes home, and the ending remembers it
  at: the_causeway
  set: {recognize: 18}
  steps:
    - {choose: Make out the arms, dice: [2]}
    - {choose: he is relieved, expect: {awards: [relief_of_the_moss]}}
    - run: -> afterwards
  expect: {text: [how it was in Cyprus, The boar had a name, room for five more things], no_text: stovepipe}

- name: Sir Bertran stands aside
  at: the_lair
  set: {today: 8}
  steps:
    - {choose: Ask him to stand aside, dice: [9, 15]}
  expect: {awards: [only_asked]}

- name: The boar lies down
  at: the_naming
  steps:
    - Aymer
    - {choose: Stand still, dice: [2]}
  expect: {awards: [by_name]}

- name: Sir Hugh is beaten
  at: the_accusation
  set: {charge_skill: 18, horsemanship: 18, fate: died_a_man}
  steps:
    - Put on your mail
    - {choose: Charge with, dice: [10, 19, 4, 4, 4, 4, 4, 4]}
  expect: {awards: [wager_of_battle]}

- name: The brothers meet, and the village gets its fence
  at: the_bedside
  set: {fate: restored}
  steps:
    - {choose: can still be put down, dice: [9, 15], expect: {awards: [my_barley]}}
    - may have a fence
  expect: {awards: [good_fences]}

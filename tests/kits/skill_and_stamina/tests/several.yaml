# Against several foes together, the dice are your two and then two for each foe.

- name: Foes in turn come one at a time
  at: gate
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - expect: {text: rat, no_text: goblin}
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {text: 'Goblin: Skill 6', not_offered: press}
    - choose: Attack
      dice: [1, 1, 6, 6]
      expect: {stats: {stamina: 12}}

- name: Only the target can be hurt
  at: brawl
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Attack the goblin
      dice: [6, 6, 1, 1, 1, 1]
      expect: {offered: [Attack the goblin (Stamina 4), Attack the rat (Stamina 2)], stats: {stamina: 14}}

- name: Another foe wounds you while you hit the target
  at: brawl
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Attack the goblin
      dice: [3, 3, 1, 1, 5, 5]
      expect: {stats: {stamina: 12}, offered: [press, soften]}

- name: Each wound may be softened
  at: brawl
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Attack the goblin
      dice: [1, 1, 6, 6, 6, 6]
      expect: {stats: {stamina: 10}}
    - {choose: soften the wound, dice: [1, 1]}
    - choose: soften the wound
      dice: [1, 1]
      expect: {stats: {stamina: 12, luck: 5}, not_offered: soften}

- name: A fallen foe rolls no more
  at: brawl
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Attack the rat
      dice: [6, 6, 1, 1, 1, 1]
      expect: {not_offered: [rat, press]}
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {holds: last_foe.stamina == 4}

- name: After a press fells the target, the next is attacked
  at: brawl
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - {choose: Attack the goblin, dice: [6, 6, 1, 1, 1, 1]}
    - {choose: Attack the goblin, dice: [6, 6, 1, 1, 1, 1]}
    - choose: press your blow
      dice: [1, 1]
      expect: {page: brawl}
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {page: camp}

- name: A fight left to run moves from foe to foe
  at: brawl
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Let the fight run
      dice: [6, 6, 1, 1, 1, 1, 6, 6, 1, 1, 1, 1, 6, 6, 1, 1, 1, 1, 6, 6, 1, 1]
      expect: {page: camp, stats: {stamina: 14}}

- name: Two fatal wounds take two lucky tests
  at: brawl
  set: {skill: 7, stamina: 3, luck: 7}
  steps:
    - choose: Attack the goblin
      dice: [1, 1, 6, 6, 6, 6, 1, 1, 1, 1]
      expect: {stats: {stamina: 1, luck: 5}}

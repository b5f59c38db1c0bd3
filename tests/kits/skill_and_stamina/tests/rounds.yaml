# In each round, the dice are your two and then the foe's two.

- name: A win by 1 takes 2 from the foe
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - expect: {text: Skill 6, choices: [Attack, Let the fight run]}
    - choose: Attack
      dice: [3, 3, 3, 3]
      expect: {holds: last_foe.stamina == 4, stats: {stamina: 14}}

- name: A tie hurts no one
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Attack
      dice: [3, 3, 3, 4]
      expect: {stats: {stamina: 14}, choices: [Attack, Let the fight run]}
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {holds: last_foe.stamina == 4}

- name: A loss by 1 costs 2
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Attack
      dice: [3, 3, 4, 4]
      expect: {stats: {stamina: 12}}

- name: Three hits win, and the same enemy is fresh the next time
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {page: duel}
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {page: camp}
    - Duel
    - choose: Attack
      dice: [3, 3, 3, 4]
      expect: {holds: last_foe.stamina == 6}

- name: The attack bonus counts
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  give: [sword]
  steps:
    - choose: Attack
      dice: [3, 3, 4, 4]
      expect: {holds: last_foe.stamina == 4}

- name: A foe may hit harder, and a name takes no article
  at: champion
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Attack
      dice: [1, 1, 6, 6]
      expect: {stats: {stamina: 10}, text: Grask, no_text: the Grask}

- name: A wound fires wounded_by, and a hit does not
  at: nest
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {stats: {skill: 7}}
    - choose: Attack
      dice: [1, 1, 6, 6]
      expect: {text: venom, stats: {skill: 6, stamina: 12}}

- name: after_round can break off a fight
  at: post
  set: {skill: 7, stamina: 14, luck: 7}
  give: [provisions]
  steps:
    - choose: Attack
      dice: [1, 1, 6, 6]
      expect: {page: post}
    - choose: Attack
      dice: [1, 1, 6, 6]
      expect: {page: road, offered: Eat a meal}

- name: A fight left to run goes on to the end
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Let the fight run
      dice: [6, 6, 1, 1, 1, 1, 6, 6, 6, 6, 1, 1, 6, 6, 1, 1]
      expect: {page: camp, stats: {stamina: 12, luck: 7}}

- name: A fight left to run stops at a wound that leaves 4
  at: duel
  set: {skill: 7, stamina: 8, luck: 7}
  steps:
    - choose: Let the fight run
      dice: [1, 1, 6, 6, 1, 1, 6, 6]
      expect: {page: duel, stats: {stamina: 4}, offered: Attack}
    - choose: Let the fight run
      dice: [6, 6, 1, 1, 6, 6, 1, 1, 6, 6, 1, 1]
      expect: {page: camp}

- name: Escape costs 2, in the book's own words, and skips the foes still to come
  at: gate
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Escape
      expect: {page: road, stats: {stamina: 12}, text: clean pair of heels}

- name: An escape that would kill is shut
  at: gate
  set: {skill: 7, stamina: 2, luck: 7}
  steps:
    - expect: {not_offered: Escape}

- name: A copy keeps its wounds, and stays dead
  at: feud
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - Escape
    - Go back
    - choose: Feud
      expect: {page: feud, holds: rival.stamina == 4}
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - choose: Feud
      expect: {page: camp}

# Luck in a fight.

- name: A lucky press takes 4 in all, once
  at: champion
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {chance: {press: 7/12}, not_offered: soften}
    - choose: press your blow
      dice: [3, 4]
      expect: {holds: last_foe.stamina == 4, stats: {luck: 6}, not_offered: press}

- name: An unlucky press takes only 1
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - choose: press your blow
      dice: [4, 4]
      expect: {holds: last_foe.stamina == 5, stats: {luck: 6}}

- name: A press can finish the fight
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - choose: press your blow
      dice: [1, 1]
      expect: {page: camp}

- name: A blow can be pressed only until the next round
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - {choose: Attack, dice: [6, 6, 1, 1]}
    - choose: Attack
      dice: [1, 1, 6, 6]
      expect: {not_offered: press}

- name: A lucky wound costs 1, once
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - {choose: Attack, dice: [1, 1, 6, 6]}
    - choose: soften the wound
      dice: [3, 4]
      expect: {stats: {stamina: 13, luck: 6}, not_offered: soften}

- name: An unlucky wound costs 3
  at: duel
  set: {skill: 7, stamina: 14, luck: 7}
  steps:
    - {choose: Attack, dice: [1, 1, 6, 6]}
    - choose: soften the wound
      dice: [4, 4]
      expect: {stats: {stamina: 11, luck: 6}}

- name: An unlucky wound can kill
  at: duel
  set: {skill: 7, stamina: 3, luck: 7}
  steps:
    - {choose: Attack, dice: [1, 1, 6, 6]}
    - choose: soften the wound
      dice: [6, 6]
      expect: {ending: lose}

- name: Luck is not offered when it cannot succeed
  at: duel
  set: {skill: 7, stamina: 14, luck: 1}
  steps:
    - choose: Attack
      dice: [6, 6, 1, 1]
      expect: {not_offered: Luck}
    - choose: Attack
      dice: [1, 1, 6, 6]
      expect: {not_offered: Luck}

- name: Luck is tested unasked against a fatal blow
  at: duel
  set: {skill: 7, stamina: 2, luck: 7}
  steps:
    - choose: Attack
      dice: [1, 1, 6, 6, 3, 4]
      expect: {text: Only Luck, stats: {stamina: 1, luck: 6}, not_offered: soften}

- name: The last chance can fail
  at: duel
  set: {skill: 7, stamina: 2, luck: 7}
  steps:
    - choose: Attack
      dice: [1, 1, 6, 6, 4, 4]
      expect: {ending: lose}

- name: There is no last chance where Luck could not help
  at: duel
  set: {skill: 7, stamina: 1, luck: 7}
  steps:
    - choose: Attack
      dice: [1, 1, 6, 6]
      expect: {ending: lose, stats: {luck: 7}}

# The base rolls. With sword, mail and shield at level 1, attack is +1 and defence is +2.

- name: A 6 is rolled again and added
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: hero_roll("Test"), dice: [5], result: 5}
    - {roll: hero_roll("Test"), dice: [6, 2], result: 8}
    - {roll: 'hero_roll("Test", 2)', dice: [6, 6, 1], result: 15}

- name: Life is 7 at level 1
  at: lazar_house
  set: {level: 1}
  give: [sword, mail, heater]
  steps:
    - run: ~ life = 99
      expect:
        stats: {life: 7}

- name: Life is 11 at level 5
  at: lazar_house
  set: {level: 5}
  give: [sword, mail, heater]
  steps:
    - run: ~ life = 99
      expect:
        stats: {life: 11}

- name: Attack is level and weapon, and defence is armour and shield
  at: lazar_house
  set: {level: 3}
  give: [sword, mail, heater]
  steps:
    - expect:
        holds: [attack_bonus() == 3, defence_bonus() == 2]
    - run: ~ gain [saints_sword, plate]
      expect:
        holds: [attack_bonus() == 4, defence_bonus() == 3]
    - run: ~ gain poleaxe
      expect:
        holds: [attack_bonus() == 5, defence_bonus() == 2]
    - run: ~ lose all weapon
      expect: {holds: attack_bonus() == 1}

- name: An attack must reach the level, and a defence must beat it
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Strike
      dice: [2, 2]
      expect:
        holds: [opponent.life == 4, life == 6]
    - choose: Strike
      dice: [3, 3]
      expect:
        holds: [opponent.life == 3, life == 6]
    - choose: Strike
      dice: [6, 6, 5, 3]
      expect: {holds: opponent.life == 2}

- name: A natural 1 fails a defence whatever the total
  at: lazar_house
  give: [plate, heater]
  steps:
    - run: ~ hero_defends(new boy_knight)
      dice: [1]
      expect:
        stats: {life: 6}

- name: A natural 6 saves whatever the total
  at: lazar_house
  steps:
    - run: ~ hero_defends(renn)
      dice: [6, 1]
      expect:
        stats: {life: 7}
    - run: ~ hero_defends(renn)
      dice: [5]
      expect:
        stats: {life: 6}

- name: Morale holds on 4 or more
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: morale_holds(), dice: [1], result: false}
    - {roll: morale_holds(), dice: [2], result: false}
    - {roll: morale_holds(), dice: [3], result: false}
    - {roll: morale_holds(), dice: [4], result: true}
    - {roll: morale_holds(), dice: [5], result: true}
    - {roll: morale_holds(), dice: [6], result: true}

- name: A save must reach its number
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: saving_roll(4), dice: [3], result: false}
    - {roll: saving_roll(4), dice: [4], result: true}
    - {roll: saving_roll(9), dice: [6, 3], result: true}

- name: At level 1, an experience roll must be above 1
  at: lazar_house
  set: {level: 1}
  give: [sword, mail, heater]
  steps:
    - run: ~ xp_roll()
      dice: [1]
      expect:
        stats: {level: 1}
    - run: ~ xp_roll()
      dice: [2]
      expect:
        stats: {level: 2}

- name: At level 2, an experience roll must be above 2
  at: lazar_house
  set: {level: 2}
  give: [sword, mail, heater]
  steps:
    - run: ~ xp_roll()
      dice: [2]
      expect:
        stats: {level: 2}
    - run: ~ xp_roll()
      dice: [3]
      expect:
        stats: {level: 3}

- name: At level 3, an experience roll must be above 3
  at: lazar_house
  set: {level: 3}
  give: [sword, mail, heater]
  steps:
    - run: ~ xp_roll()
      dice: [3]
      expect:
        stats: {level: 3}
    - run: ~ xp_roll()
      dice: [4]
      expect:
        stats: {level: 4}

- name: At level 4, an experience roll must be above 4
  at: lazar_house
  set: {level: 4}
  give: [sword, mail, heater]
  steps:
    - run: ~ xp_roll()
      dice: [4]
      expect:
        stats: {level: 4}
    - run: ~ xp_roll()
      dice: [5]
      expect:
        stats: {level: 5}

- name: A piety test passes at or under piety
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: piety_test(), dice: [1], result: true}
    - {roll: piety_test(), dice: [2], result: true}
    - {roll: piety_test(), dice: [3], result: true}
    - {roll: piety_test(), dice: [4], result: false}
    - {roll: piety_test(), dice: [5], result: false}
    - {roll: piety_test(), dice: [6], result: false}

- name: A piety point comes on 4 or more
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ piety_point_roll()
      dice: [3]
      expect:
        stats: {piety: 3}
    - run: ~ piety_point_roll()
      dice: [4]
      expect:
        stats: {piety: 4}

- name: Dishonour costs piety and raises the rebellion
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ dishonour()
      expect:
        stats: {piety: 2, rebellion: 2}

- name: Prayer takes the place of an attack
  at: lazar_house
  set: {life: 2}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Pray
      dice: [1, 5]
      expect:
        holds: [life == 5, piety == 2, opponent.life == 4]

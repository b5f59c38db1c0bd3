# Duels. The Knight of the Empty Purse is level 4 with 4 life; Maud Thrale is level 6 with 8.

- name: On a 1 the paladin strikes first
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
      expect:
        text: first blow is yours
        stats: {life: 7}
        offered: Strike

- name: On a 2 the paladin strikes first
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [2]
      expect:
        text: first blow is yours
        stats: {life: 7}
        offered: Strike

- name: On a 3 the paladin strikes first
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [3]
      expect:
        text: first blow is yours
        stats: {life: 7}
        offered: Strike

- name: On a 4 the paladin strikes first
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [4]
      expect:
        text: first blow is yours
        stats: {life: 7}
        offered: Strike

- name: On a 5 the knight strikes first
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [5, 1]
      expect:
        text: is the quicker
        stats: {life: 6}
        offered: Strike

- name: On a 6 the knight strikes first
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [6, 1]
      expect:
        text: is the quicker
        stats: {life: 6}
        offered: Strike

- name: A challenger on the road brings no surprise, reaction or retainers
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {run: ~ enlist(billman)}
    - choose: Ride east
      dice: [3, 4]
      expect: {text: Empty Purse}
    - choose: Take up
      dice: [1]
      expect: {not_offered: Run}
    - choose: Strike
      dice: [2, 1]
      expect:
        no_text: billman
        holds: [opponent.life == 4, life == 6, 'company()[1].life == 2']
    - choose: Strike
      dice: [3, 1]
      expect:
        no_text: billman
        holds: [opponent.life == 3, life == 5]

- name: Missing gear is lent, counts, and goes back after a win
  at: lazar_house
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
      expect:
        pack: {lent_sword: 1, lent_mail: 1, lent_shield: 1}
        holds: [attack_bonus() == 1, defence_bonus() == 2]
    - {run: ~ opponent.life = 1}
    - choose: Strike
      dice: [3, 1, 1, 1]
      expect: {holds: 'pack == []'}

- name: Lent gear goes back after a surrender
  at: lazar_house
  set: {gold: 10}
  give: [sword, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
      expect:
        pack: {lent_mail: 1, lent_sword: 0, lent_shield: 0}
    - choose: Ask for quarter
      dice: [2, 1, 3]
      expect:
        pack: {lent_mail: 0, sword: 1}

- name: Lent gear is taken back from the dead
  at: lazar_house
  set: {life: 1}
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [5, 1]
      expect:
        pack: {lent_mail: 0}
        ending: Fallen in Aldermark

- name: At exactly half life nothing changes; below it he drops a level and tests morale
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - {run: ~ opponent.life = 3}
    - choose: Strike
      dice: [3, 3]
      expect:
        holds: [opponent.life == 2, opponent.level_now == 4]
    - choose: Strike
      dice: [3, 4, 2]
      expect:
        holds: [opponent.level_now == 3, life == 7]
        not_offered: Grant quarter
    - choose: Strike
      dice: [2, 2, 3, 4, 4]
      expect:
        holds: opponent == nothing
        stats: {level: 2, gold: 8}

- name: A foe who passes morale is not tested again
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ boss_duel(maud)
      dice: [1]
    - {run: ~ opponent.life = 4}
    - choose: Strike
      dice: [5, 4, 5]
      expect: {text: goes to the end}
    - choose: Strike
      dice: [4, 1]
      expect:
        holds: [maud.life == 2, maud.level_now == 5, life == 6]
        not_offered: Grant quarter

- name: A knight who fails morale asks quarter; granting it wins one experience roll and his gold
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - {run: ~ opponent.life = 2}
    - choose: Strike
      dice: [3, 3]
      expect:
        offered: [Grant quarter, Refuse]
    - choose: Grant quarter
      dice: [2, 3, 4, 5]
      expect:
        stats: {level: 2, gold: 9, piety: 3}

- name: Refusing a knight is no dishonour, and he fights on
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - {run: ~ opponent.life = 2}
    - choose: Strike
      dice: [3, 3]
    - choose: Refuse
      dice: [1]
      expect:
        stats: {piety: 3, rebellion: 1, life: 6}
        offered: Strike

- name: A spared knight breaks his word on a 2
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {run: ~ face_knight(debtor_knight)}
    - choose: Take up
      dice: [1]
    - {run: ~ opponent.life = 2}
    - choose: Strike
      dice: [3, 3]
    - choose: Grant quarter
      dice: [1, 1, 1, 2]
      expect:
        stats: {muster: 1, paroles: 0}

- name: A spared knight keeps his word on a 3
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {run: ~ face_knight(debtor_knight)}
    - choose: Take up
      dice: [1]
    - {run: ~ opponent.life = 2}
    - choose: Strike
      dice: [3, 3]
    - choose: Grant quarter
      dice: [1, 1, 1, 3]
      expect:
        stats: {muster: 0, paroles: 1}

- name: Refusing a boss is dishonour, and the fight goes on
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ boss_duel(maud)
      dice: [1]
    - {run: ~ opponent.life = 4}
    - choose: Strike
      dice: [5, 3]
    - choose: Refuse
      dice: [1]
      expect:
        stats: {piety: 2, rebellion: 2, life: 6}
        holds: maud.life == 3
        offered: Strike

- name: Sparing a boss with a piety roll of 3
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ boss_duel(maud)
      dice: [1]
    - {run: ~ opponent.life = 4}
    - choose: Strike
      dice: [5, 3]
    - choose: Grant quarter
      dice: [3, 2, 1, 3, 4]
      expect:
        stats: {piety: 3, level: 2, gold: 7, rebellion: 1, maud.value: spared}

- name: Sparing a boss with a piety roll of 4
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ boss_duel(maud)
      dice: [1]
    - {run: ~ opponent.life = 4}
    - choose: Strike
      dice: [5, 3]
    - choose: Grant quarter
      dice: [4, 2, 1, 3, 4]
      expect:
        stats: {piety: 4, level: 2, gold: 7, rebellion: 1, maud.value: spared}

- name: A spared boss is met again on the road, at full life and level
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ boss_duel(maud)
      dice: [1]
    - {run: ~ opponent.life = 4}
    - choose: Strike
      dice: [5, 3]
    - choose: Grant quarter
      dice: [1, 1, 1, 1, 1]
    - run: ~ day += 2
    - choose: Ride east
      dice: [3, 4]
      expect: {text: 'Maud Thrale, healed'}
    - choose: Fight Maud
      dice: [1]
      expect:
        holds: [maud.life == 8, maud.level_now == 6]

- name: A spared boss is back in the stronghold in two days
  at: barn
  give: [sword, mail, heater]
  steps:
    - run: ~ boss_duel(maud)
      dice: [1]
    - {run: ~ opponent.life = 4}
    - choose: Strike
      dice: [5, 3]
    - choose: Grant quarter
      dice: [1, 1, 1, 1, 1]
      expect: {not_offered: Call out}
    - choose: Camp
      dice: [6]
      expect: {not_offered: Call out}
    - choose: Camp
      dice: [6]
    - Call out
    - choose: Fight Maud
      dice: [1]
      expect: {holds: maud.life == 8}

- name: Quarter is never asked of a boss
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ boss_duel(maud)
      dice: [1]
      expect: {offered: Strike, not_offered: Ask for quarter}

- name: 'At rebellion 1, a 1 is refused: the attack is lost and the duel is to the death'
  at: lazar_house
  set: {rebellion: 1}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
      expect:
        chance: {Ask for quarter: 5/6}
    - choose: Ask for quarter
      dice: [1, 1]
      expect:
        holds: [opponent.life == 4, life == 6]
        not_offered: Ask for quarter

- name: 'At rebellion 2, a 2 is refused: the attack is lost and the duel is to the death'
  at: lazar_house
  set: {rebellion: 2}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
      expect:
        chance: {Ask for quarter: 2/3}
    - choose: Ask for quarter
      dice: [2, 1]
      expect:
        holds: [opponent.life == 4, life == 6]
        not_offered: Ask for quarter

- name: 'At rebellion 3, a 3 is refused: the attack is lost and the duel is to the death'
  at: lazar_house
  set: {rebellion: 3}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
      expect:
        chance: {Ask for quarter: 1/2}
    - choose: Ask for quarter
      dice: [3, 1]
      expect:
        holds: [opponent.life == 4, life == 6]
        not_offered: Ask for quarter

- name: 'At rebellion 4, a 4 is refused: the attack is lost and the duel is to the death'
  at: lazar_house
  set: {rebellion: 4}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
      expect:
        chance: {Ask for quarter: 1/3}
    - choose: Ask for quarter
      dice: [4, 1]
      expect:
        holds: [opponent.life == 4, life == 6]
        not_offered: Ask for quarter

- name: 'At rebellion 5, a 5 is refused: the attack is lost and the duel is to the death'
  at: lazar_house
  set: {rebellion: 5}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
      expect:
        chance: {Ask for quarter: 1/6}
    - choose: Ask for quarter
      dice: [5, 1]
      expect:
        holds: [opponent.life == 4, life == 6]
        not_offered: Ask for quarter

- name: 'At rebellion 6, a 6 is refused: the attack is lost and the duel is to the death'
  at: lazar_house
  set: {rebellion: 6}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
      expect:
        chance: {Ask for quarter: '0'}
    - choose: Ask for quarter
      dice: [6, 1]
      expect:
        holds: [opponent.life == 4, life == 6]
        not_offered: Ask for quarter

- name: At rebellion 1, a 2 is granted, for his treasure roll
  at: lazar_house
  set: {rebellion: 1, gold: 9}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Ask for quarter
      dice: [2, 3, 4, 5]
      expect:
        stats: {gold: 0, rebellion: 1, piety: 3, level: 1}
        holds: opponent == nothing

- name: At rebellion 2, a 3 is granted, for his treasure roll
  at: lazar_house
  set: {rebellion: 2, gold: 9}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Ask for quarter
      dice: [3, 3, 4, 5]
      expect:
        stats: {gold: 0, rebellion: 2, piety: 3, level: 1}
        holds: opponent == nothing

- name: At rebellion 3, a 4 is granted, for his treasure roll
  at: lazar_house
  set: {rebellion: 3, gold: 9}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Ask for quarter
      dice: [4, 3, 4, 5]
      expect:
        stats: {gold: 0, rebellion: 3, piety: 3, level: 1}
        holds: opponent == nothing

- name: At rebellion 4, a 5 is granted, for his treasure roll
  at: lazar_house
  set: {rebellion: 4, gold: 9}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Ask for quarter
      dice: [5, 3, 4, 5]
      expect:
        stats: {gold: 0, rebellion: 4, piety: 3, level: 1}
        holds: opponent == nothing

- name: At rebellion 5, a 6 is granted, for his treasure roll
  at: lazar_house
  set: {rebellion: 5, gold: 9}
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Ask for quarter
      dice: [6, 3, 4, 5]
      expect:
        stats: {gold: 0, rebellion: 5, piety: 3, level: 1}
        holds: opponent == nothing

- name: In a duel to the death he drops a level but does not ask for quarter
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Ask for quarter
      dice: [1, 3]
    - {run: ~ opponent.life = 2}
    - choose: Strike
      dice: [3, 1]
      expect:
        holds: [opponent.level_now == 3, life == 6]
        not_offered: Grant quarter

- name: Treasure makes up a ransom, and no more is taken than is needed
  at: lazar_house
  set: {gold: 2}
  give: [sword, mail, heater, spoon, brooch]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Ask for quarter
      dice: [2, 3, 6, 6]
      expect:
        stats: {gold: 0, piety: 3, rebellion: 1}
        holds: count(valuable) == 1

- name: Falling short in coin and treasure is dishonour
  at: lazar_house
  set: {gold: 1}
  give: [sword, mail, heater, spoon]
  steps:
    - run: ~ duel(new debtor_knight)
      dice: [1]
    - choose: Ask for quarter
      dice: [2, 3, 6, 6]
      expect:
        stats: {gold: 0, piety: 2, rebellion: 2}
        pack: {spoon: 0}
        text: 1 short

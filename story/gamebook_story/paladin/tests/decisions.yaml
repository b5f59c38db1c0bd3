# The ground and the word, what is told before a risk, and answers that decide nothing.

- name: The ground costs an attack, and is worth 2 until the duel ends
  at: barn
  give: [sword, mail, heater]
  steps:
    - run: ~ boss_duel(maud)
      dice: [1]
      expect: {chance: {Strike: 1/3, Draw her in: 2/3}, foes: {Maud Thrale: 8}, no_text: life 8}
    - choose: Draw her in
      dice: [3, 3]                  # 3 + 2 + 2 beats her level of 6
      expect: {chance: {Strike: 2/3}, stats: {life: 7}, foes: {Maud Thrale: 8}, not_offered: Draw her in}
    - {run: ~ opponent.life = 1}
    - {choose: Strike, dice: [3, 1, 1, 1, 1], expect: {holds: [maud.value == dead, defence_bonus() == 2]}}

- name: The ground cannot be tried twice
  at: corve
  give: [sword, mail, heater]
  steps:
    - {run: ~ boss_duel(isaude), dice: [1]}
    - {choose: Give way, dice: [2, 1], expect: {holds: attack_bonus() == 1, not_offered: Give way}}

- name: A word that is heard turns a morale roll of 4 into quarter
  at: barn
  give: [sword, mail, heater]
  steps:
    - {run: ~ boss_duel(maud), dice: [1]}
    - {choose: Ask who will, dice: [3, 5]}
    - {run: ~ opponent.life = 4}
    - {choose: Strike, dice: [5, 4], expect: {offered: Grant quarter}}

- name: A word that is not heard changes nothing
  at: skarth
  set: {level: 5}
  give: [sword, mail, heater]
  steps:
    - {run: ~ boss_duel(renn), dice: [1]}
    - {choose: Call him master, dice: [4, 1]}
    - {run: ~ opponent.life = 5}
    - {choose: Strike, dice: [4, 4, 1], expect: {text: goes to the end, not_offered: Grant quarter}}

- name: The likely cost of a duel counts lent gear
  at: lazar_house
  steps:
    # Five wounds at level 6, the last two at 5: 3 * (4/6) / (2/6) + 2 * (3/6) / (3/6).
    - {roll: likely_cost(provost), result: 8}

- name: Choosing to fight a mob is the only answer that it takes
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {run: ~ meet(footpads), dice: [1, 3, 3]}
    - {choose: Fight, dice: [2, 5, 5, 5, 1], expect: {foes: [], stats: {minion_tally: 1, life: 7}}}

- name: A last stand asks no more
  at: lazar_house
  set: {life: 2}
  give: [sword, mail, heater]
  steps:
    - {run: ~ duel(new debtor_knight), dice: [1]}
    - {choose: Fight to the end, dice: [1, 1, 1, 1], expect: {ending: Fallen in Aldermark, text: Empty Purse}}

- name: An empty purse is told why, and the talk does not repeat
  at: aldbury
  set: {gold: 3}
  steps:
    - expect: {reasons: {Go to market: can afford nothing}}
    - {choose: Go in at, expect: {reasons: {Look for a retainer: under 4 gold}}}
    - {choose: Listen, expect: {text: [Maud Thrale, lady of Corve]}}
    - {choose: Listen, expect: {no_text: Maud Thrale}}
    - {choose: Listen, expect: {not_offered: Listen}}
    - {choose: Go out, expect: {offered: Ride north}}

- name: A duel to the death offers a sure wound for a sure price
  at: barn
  give: [sword, mail, heater]
  steps:
    - {run: ~ boss_duel(maud), dice: [1], expect: {not_offered: Take a wound}}
    - {run: ~ opponent.to_the_death = true}
    - {choose: Strike, dice: [1, 5]}
    - choose: Take a wound
      dice: [5]                     # only the defence is rolled
      expect: {stats: {life: 6}, foes: {Maud Thrale: 7}}
    - {run: ~ life = 2}
    - {choose: Take a wound, dice: [5], expect: {stats: {life: 1}, not_offered: Take a wound}}

- name: The pedlar lets you go when he has nothing more that you can have
  at: lazar_house
  set: {gold: 0}
  steps:
    - {run: ~ the_pedlar()}
    - {choose: Ask him the news, expect: {text: changing pockets, not_offered: Ride on}}

- name: A bed says when there is nothing for it to heal
  at: lazar_house
  set: {life: 6}
  steps:
    - expect: {not_offered: you are unhurt}
    - {choose: Sleep in the gatehouse, expect: {offered: you are unhurt}}

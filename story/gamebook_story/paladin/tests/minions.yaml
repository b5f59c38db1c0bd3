# Minions, retainers and the lantern. Footpads are level 3 and number d4 + 2.

- name: An attack of 2 fells 0 of level 3
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: 'harm_done(new footpads, 2)', dice: [4], result: 0}

- name: An attack of 3 fells 1 of level 3
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: 'harm_done(new footpads, 3)', dice: [4], result: 1}

- name: An attack of 5 fells 1 of level 3
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: 'harm_done(new footpads, 5)', dice: [4], result: 1}

- name: An attack of 6 fells 2 of level 3
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: 'harm_done(new footpads, 6)', dice: [4], result: 2}

- name: An attack of 8 fells 2 of level 3
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: 'harm_done(new footpads, 8)', dice: [4], result: 2}

- name: An attack of 9 fells 3 of level 3
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: 'harm_done(new footpads, 9)', dice: [4], result: 3}

- name: One roll fells several, and the rest strike three blows at most
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ fight(new footpads)
      dice: [4]
    - choose: Strike
      dice: [5, 1, 1, 1]
      expect:
        holds: [opponent.life == 4, life == 4]

- name: Surprise gives minions the first blows
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ meet(footpads)
      dice: [1, 2, 1, 1, 1]
      expect:
        stats: {life: 4}

- name: A reaction of 1 clears the road
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ meet(footpads)
      dice: [1, 3, 1]
      expect:
        stats: {minion_tally: 1, life: 7}
        not_offered: Strike

- name: A reaction of 2 or 3 allows terms
  at: lazar_house
  set: {gold: 5}
  give: [sword, mail, heater]
  steps:
    - run: ~ meet(footpads)
      dice: [1, 3, 3]
    - choose: Give them 4
      expect:
        stats: {gold: 1, minion_tally: 1}

- name: A reaction of 4 is a fight
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ meet(footpads)
      dice: [1, 3, 4]
      expect: {offered: Strike}

- name: A retainer attacks and is attacked
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {run: ~ enlist(billman)}
    - run: ~ fight(new footpads)
      dice: [4]
    - choose: Strike
      dice: [1, 1, 2, 4, 5, 5]
      expect:
        holds: [opponent.life == 5, 'company()[1].life == 1', life == 7]

- name: At night without a lantern, every attack and defence is at -2
  at: lazar_house
  set: {watch: night}
  give: [sword, mail, heater]
  steps:
    - {run: ~ enlist(billman)}
    - run: ~ fight(new footpads)
      dice: [4]
      expect:
        holds: [attack_bonus() == -1, defence_bonus() == 0]
    - choose: Strike
      dice: [3, 2, 4, 4, 3, 4]
      expect:
        holds: [opponent.life == 6, 'company()[1].life == 1', life == 6]

- name: By day the lantern is not needed, and takes no hand
  at: lazar_house
  give: [sword, mail, heater, lantern]
  steps:
    - run: ~ fight(new footpads)
      dice: [4]
      expect:
        holds: [attack_bonus() == 1, defence_bonus() == 2]

- name: The bearer has light but no shield, until the fight is over
  at: lazar_house
  set: {watch: night}
  give: [sword, mail, heater, lantern]
  steps:
    - run: ~ fight(new footpads)
      dice: [4]
      expect:
        holds: [attack_bonus() == 1, defence_bonus() == 1]
    - choose: Run
      dice: [5]
      expect: {holds: defence_bonus() == 2}

- name: The bearer cannot use a two-handed weapon
  at: lazar_house
  set: {watch: night}
  give: [sword, mail, heater, lantern, poleaxe]
  steps:
    - expect: {holds: attack_bonus() == 3}
    - run: ~ fight(new footpads)
      dice: [4]
      expect: {holds: attack_bonus() == 1, not_offered: Change to}

- name: A spearman who bears the lantern loses his shield
  at: lazar_house
  set: {watch: night}
  give: [sword, mail, heater, lantern]
  steps:
    - {run: ~ enlist(spearman)}
    - run: ~ fight(new footpads)
      dice: [4]
    - choose: Give the lantern
      expect: {holds: defence_bonus() == 2}
    - choose: Strike
      dice: [1, 1, 2, 4, 5, 5]
      expect: {holds: 'company()[1].life == 1'}

- name: A billman who bears the lantern loses his two-handed weapon
  at: lazar_house
  set: {watch: night}
  give: [sword, mail, heater, lantern]
  steps:
    - {run: ~ enlist(billman)}
    - run: ~ fight(new footpads)
      dice: [4]
    - Give the lantern
    - choose: Strike
      dice: [1, 1, 5, 5, 5]
      expect: {holds: opponent.life == 6}

- name: A bearer who flees drops the lantern, and picking it up costs an attack
  at: lazar_house
  set: {watch: night}
  give: [sword, mail, heater, lantern]
  steps:
    - {run: ~ enlist(linkboy)}
    - run: ~ fight(new footpads)
      dice: [4]
    - Give the lantern
    - choose: Strike
      dice: [1, 1, 1, 3, 5, 5]
      expect:
        text: The lantern falls
        holds: [not has retainer, attack_bonus() == -1]
    - choose: Pick up
      dice: [2, 5, 5]
      expect:
        holds: [opponent.life == 6, attack_bonus() == 1, defence_bonus() == 1, life == 6]

- name: A bearer who dies drops it, and a retainer who fetches it loses his attack
  at: lazar_house
  set: {watch: night}
  give: [sword, mail, heater, lantern]
  steps:
    - {run: ~ enlist(linkboy)}
    - {run: ~ enlist(billman)}
    - {run: '~ company()[2].life = 1'}
    - run: ~ fight(new footpads)
      dice: [4]
    - Give the lantern to the linkboy
    - choose: Strike
      dice: [1, 1, 1, 5, 2, 5]
      expect: {text: linkboy is killed, holds: attack_bonus() == -1}
    - choose: Send the billman
      dice: [1, 5, 5, 5]
      expect:
        holds: [opponent.life == 5, attack_bonus() == 1, bearer is billman]

- name: A dropped lantern is lost by running
  at: lazar_house
  set: {watch: night}
  give: [sword, mail, heater, lantern]
  steps:
    - {run: ~ enlist(linkboy)}
    - run: ~ fight(new footpads)
      dice: [4]
    - Give the lantern
    - choose: Strike
      dice: [1, 1, 1, 3, 5, 5]
    - choose: Run
      dice: [5]
      expect:
        pack: {lantern: 0}

- name: Minion encounter 9 gives no experience roll
  at: lazar_house
  set: {minion_tally: 8}
  give: [sword, mail, heater]
  steps:
    - run: ~ fight(new footpads)
      dice: [1]
    - choose: Strike
      dice: [6, 2, 3, 4]
      expect:
        stats: {level: 1, gold: 4, minion_tally: 9}

- name: Minion encounter 10 gives an experience roll
  at: lazar_house
  set: {minion_tally: 9}
  give: [sword, mail, heater]
  steps:
    - run: ~ fight(new footpads)
      dice: [1]
    - choose: Strike
      dice: [6, 2, 5, 3, 4]
      expect:
        stats: {level: 2, gold: 4, minion_tally: 10}

- name: Minion encounter 11 gives no experience roll
  at: lazar_house
  set: {minion_tally: 10}
  give: [sword, mail, heater]
  steps:
    - run: ~ fight(new footpads)
      dice: [1]
    - choose: Strike
      dice: [6, 2, 3, 4]
      expect:
        stats: {level: 1, gold: 4, minion_tally: 11}

- name: Minion encounter 20 gives an experience roll
  at: lazar_house
  set: {minion_tally: 19}
  give: [sword, mail, heater]
  steps:
    - run: ~ fight(new footpads)
      dice: [1]
    - choose: Strike
      dice: [6, 2, 5, 3, 4]
      expect:
        stats: {level: 2, gold: 4, minion_tally: 20}

- name: An encounter survived by running counts
  at: lazar_house
  set: {minion_tally: 9}
  give: [sword, mail, heater]
  steps:
    - run: ~ fight(new footpads)
      dice: [1]
    - choose: Run
      dice: [5, 2]
      expect:
        stats: {level: 2}

- name: The blow that punishes a failed retreat is at -2 in the dark too
  at: ford
  set: {watch: night}
  give: [sword, mail, heater]
  steps:
    - {run: ~ meet(wolves), dice: [1, 6, 2]}
    - {choose: Back away, dice: [1, 4]}        # 4 + 2 - 2 does not beat their level of 4
  expect: {stats: {life: 6}}

# Monsters. The boar is level 4 with 3 life.

- name: Retainers stay out
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {run: ~ enlist(billman)}
    - run: ~ meet(boar)
      dice: [6, 6]
    - choose: Strike
      dice: [2, 1]
      expect:
        no_text: billman
        holds: [opponent.life == 3, life == 6, 'company()[1].life == 2']

- name: Below half life it is a level lower; a kill gives an experience roll
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ meet(boar)
      dice: [6, 6]
    - choose: Strike
      dice: [3, 3]
      expect: {holds: opponent.level_now == 4}
    - choose: Strike
      dice: [3, 4, 2]
      expect:
        holds: [opponent.level_now == 3, life == 7]
    - choose: Strike
      dice: [2, 2, 1, 4]
      expect:
        stats: {level: 2}
        pack: {spoon: 1}

- name: One that fails morale flees, and that is a defeat too
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ meet(boar)
      dice: [6, 6]
    - choose: Strike
      dice: [3, 3]
    - choose: Strike
      dice: [3, 3, 2, 1, 1]
      expect:
        text: had enough
        stats: {level: 2}

- name: Running from one teaches nothing
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ meet(boar)
      dice: [6, 6]
    - choose: Run
      dice: [1]
      expect:
        stats: {level: 1, life: 6, gold: 0}

- name: A bear strikes twice
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - run: ~ meet(bear)
      dice: [6, 6]
    - choose: Strike
      dice: [1, 1, 1]
      expect:
        stats: {life: 5}

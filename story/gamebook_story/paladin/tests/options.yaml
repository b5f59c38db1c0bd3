# The two options on the first page.

- name: Both options are off until chosen, and can be taken back
  steps:
    - expect:
        stats: {easier_game: false, random_names: false}
    - Set the options
    - an easier game
    - choose: random names
      expect:
        stats: {easier_game: true, random_names: true}
    - back to the usual dice
    - choose: fixed names
      expect:
        stats: {easier_game: false, random_names: false}

- name: Without the option, level 5 rolls a d6
  at: lazar_house
  set: {level: 5}
  give: [sword, mail, heater]
  steps:
    - {roll: hero_roll("Test"), dice: [6, 1], result: 7}

- name: Below level 5 the option changes nothing
  at: lazar_house
  set: {easier_game: true, level: 4}
  give: [sword, mail, heater]
  steps:
    - {roll: hero_roll("Test"), dice: [6, 1], result: 7}
    - run: ~ xp_roll()
      dice: [5]
      expect:
        stats: {die_sides: 8}

- name: The d8 explodes on 7 and 8, and not on 6
  at: lazar_house
  set: {easier_game: true, level: 5}
  give: [sword, mail, heater]
  steps:
    - {roll: hero_roll("Test"), dice: [6], result: 6}
    - {roll: hero_roll("Test"), dice: [7, 2], result: 9}
    - {roll: hero_roll("Test"), dice: [8, 7, 1], result: 16}

- name: Attack and defence use the d8
  at: lazar_house
  set: {life: 11, easier_game: true, level: 5}
  give: [sword, mail, heater]
  steps:
    - run: ~ boss_duel(renn)
      dice: [1]
    - choose: Strike
      dice: [7, 1, 7, 1]
      expect:
        holds: [renn.life == 9, life == 11]

- name: On the d8 a 6 is no longer the top face
  at: lazar_house
  set: {life: 11, easier_game: true, level: 5}
  steps:
    - run: ~ hero_defends(renn)
      dice: [6]
      expect:
        stats: {life: 10}
    - run: ~ hero_defends(renn)
      dice: [8, 1]
      expect:
        stats: {life: 10}

- name: Saves use the d8
  at: lazar_house
  set: {easier_game: true, level: 5}
  give: [sword, mail, heater]
  steps:
    - {roll: saving_roll(9), dice: [8, 1], result: true}
    - {roll: saving_roll(7), dice: [6], result: false}

- name: Experience uses the d8, and level 5 stays the top
  at: lazar_house
  set: {life: 3, easier_game: true, level: 5}
  give: [sword, mail, heater]
  steps:
    - run: ~ xp_roll()
      dice: [8, 3]
      expect:
        stats: {level: 5, life: 5}

- name: Piety tests stay on the d6
  at: wether_cross
  set: {easier_game: true, level: 5}
  give: [sword, mail, heater]
  steps:
    - expect:
        chance: {Speak against: 1/2}

- name: Piety point rolls stay on the d6
  at: lazar_house
  set: {easier_game: true, level: 5}
  give: [sword, mail, heater]
  steps:
    - run: |
        ~ let faces_seen = []
        ~ for attempt in 1..200:
            ~ piety_point_roll()
            ~ faces_seen += faces
        The highest was {max(faces_seen)}.
      expect: {text: The highest was 6.}

- name: Retainers keep the d6, which explodes on a 6
  at: lazar_house
  set: {easier_game: true, level: 5}
  give: [sword, mail, heater]
  steps:
    - {run: ~ enlist(linkboy)}
    - run: ~ retainers_attack(new garrison)
      dice: [6, 4]
      expect: {text: two}
    - run: ~ retainer_defends(company()[1], renn)
      dice: [6, 1]
      expect: {holds: 'company()[1].life == 2'}

- name: Fixed names by default
  steps:
    - Go on
    - choose: Your old mail
      expect: {offered: Go in at the King's Head}
    - run: ~ enlist(linkboy)
      expect: {holds: 'company()[1].label == "the linkboy"'}
    - run: ~ face_knight(old_knight)
      expect: {text: the Knight of the Heron}

- name: Random names for inns, retainers and knights
  steps:
    - Set the options
    - random names
    - Begin
    - choose: Your old mail
      expect:
        not_offered: King's Head
        holds: [drovers_inn != "the Wether", drovers_inn != town_inn]
    - run: ~ enlist(linkboy)
      expect: {holds: 'company()[1].label != "the linkboy"'}
    - run: ~ face_knight(old_knight)
      expect: {text: This is Sir, no_text: Heron}

- name: The table inn_epithet
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: inn_epithet(), dice: [1], result: Blind}
    - {roll: inn_epithet(), dice: [2], result: Drowned}
    - {roll: inn_epithet(), dice: [3], result: Patient}
    - {roll: inn_epithet(), dice: [4], result: Crooked}
    - {roll: inn_epithet(), dice: [5], result: Halfpenny}
    - {roll: inn_epithet(), dice: [6], result: Last}

- name: The table inn_sign
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: inn_sign(), dice: [1], result: Ox}
    - {roll: inn_sign(), dice: [2], result: Bishop}
    - {roll: inn_sign(), dice: [3], result: Plough}
    - {roll: inn_sign(), dice: [4], result: Pilgrim}
    - {roll: inn_sign(), dice: [5], result: Goose}
    - {roll: inn_sign(), dice: [6], result: Bell}

- name: The table knight_forename
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: knight_forename(), dice: [1], result: Odo}
    - {roll: knight_forename(), dice: [2], result: Amaury}
    - {roll: knight_forename(), dice: [3], result: Fulk}
    - {roll: knight_forename(), dice: [4], result: Gervase}
    - {roll: knight_forename(), dice: [5], result: Hamon}
    - {roll: knight_forename(), dice: [6], result: Ivo}
    - {roll: knight_forename(), dice: [7], result: Joscelin}
    - {roll: knight_forename(), dice: [8], result: Miles}
    - {roll: knight_forename(), dice: [9], result: Payn}
    - {roll: knight_forename(), dice: [10], result: Ranulf}
    - {roll: knight_forename(), dice: [11], result: Saer}
    - {roll: knight_forename(), dice: [12], result: Warin}

- name: The table knight_seat
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: knight_seat(), dice: [1], result: of Marl}
    - {roll: knight_seat(), dice: [2], result: of Thorngate}
    - {roll: knight_seat(), dice: [3], result: Daubeny}
    - {roll: knight_seat(), dice: [4], result: of the Lea}
    - {roll: knight_seat(), dice: [5], result: Malherbe}
    - {roll: knight_seat(), dice: [6], result: of Underfell}
    - {roll: knight_seat(), dice: [7], result: Tallis}
    - {roll: knight_seat(), dice: [8], result: of Nether Ash}

- name: The table common_name
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {roll: common_name(), dice: [1], result: Wat}
    - {roll: common_name(), dice: [2], result: Hob}
    - {roll: common_name(), dice: [3], result: Dickon}
    - {roll: common_name(), dice: [4], result: Col}
    - {roll: common_name(), dice: [5], result: Perkin}
    - {roll: common_name(), dice: [6], result: Sim}
    - {roll: common_name(), dice: [7], result: Gib}
    - {roll: common_name(), dice: [8], result: Jankin}
    - {roll: common_name(), dice: [9], result: Noll}
    - {roll: common_name(), dice: [10], result: Ned}
    - {roll: common_name(), dice: [11], result: Larkin}
    - {roll: common_name(), dice: [12], result: Tam}

# Time, the three errands, and every ending.

- name: Two rides use the daylight, and a third costs a night of sleep
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - choose: Ride east
      dice: [6]
      expect:
        stats: {watch: afternoon}
    - choose: Ride west
      dice: [6]
      expect:
        stats: {watch: night}
    - choose: Ride east
      dice: [6]
      expect:
        stats: {watch: morning, day: 2, life: 6}

- name: The rebellion rises every third dawn
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - Sleep in
    - choose: Sleep in
      expect:
        stats: {rebellion: 1}
    - choose: Sleep in
      expect:
        stats: {rebellion: 2, day: 4}

- name: A spared captain makes each dawn count twice
  at: lazar_house
  give: [sword, mail, heater]
  steps:
    - {run: ~ maud.value = spared}
    - choose: Sleep in
      expect:
        stats: {muster: 2}

- name: The shire is lost when time takes the rebellion past 6
  at: lazar_house
  set: {rebellion: 6, muster: 2}
  give: [sword, mail, heater]
  steps:
    - choose: Sleep in
      expect: {ending: The shire is lost}

- name: The shire is lost when dishonour takes it past 6
  at: abbey
  set: {rebellion: 6}
  give: [knows_letter]
  steps:
    - Ask the abbot
    - choose: Break open
      expect: {ending: The shire is lost}

- name: The false bushel can be bought
  at: aldbury
  set: {gold: 15}
  give: [knows_bushel]
  steps:
    - purveyor
    - choose: Pay the clerk
      expect:
        pack: {false_bushel: 1}
        stats: {gold: 0}

- name: The false bushel can be taken by night
  at: aldbury
  set: {gold: 10}
  give: [knows_bushel]
  steps:
    - purveyor
    - Wait for dark
    - choose: Go in by
      dice: [1, 6, 2]
    - choose: Give them
      expect:
        pack: {false_bushel: 1}

- name: The abbot hears one confession a day
  at: abbey
  give: [knows_letter]
  steps:
    - Ask the abbot
    - choose: Confess
      dice: [4]
      expect:
        pack: {kings_letter: 0}
    - choose: Ask the abbot
      expect: {not_offered: Confess}
    - Leave him
    - Sleep in
    - Ask the abbot
    - choose: Confess
      dice: [3]
      expect:
        pack: {kings_letter: 1}

- name: The abbot repays a quiet crypt
  at: abbey
  set: {crypt_quiet: true}
  give: [knows_letter]
  steps:
    - Ask the abbot
    - choose: Remind him
      expect:
        awards: [quiet_conscience]
        pack: {kings_letter: 1}

- name: Diving for the bones can cost your armour
  at: fen
  give: [sword, mail, heater, knows_fen]
  steps:
    - Wait for dark
    - choose: Wade out
      dice: [1, 6, 1]
    - choose: Back away
      dice: [4]
    - choose: Go down as
      dice: [3]
      expect:
        pack: {bones: 1, mail: 0}
        stats: {life: 5}

- name: Maud is shaken by the proof
  at: barn
  set: {gate_passed: true}
  give: [false_bushel]
  steps:
    - Call out
    - choose: Show what
      expect: {holds: maud.nerve == -2}

- name: Isaude is shaken by the proof
  at: corve
  set: {gate_passed: true}
  give: [bones]
  steps:
    - Call out
    - choose: Show what
      expect: {holds: isaude.nerve == -2}

- name: Renn is shaken by the proof
  at: skarth
  set: {gate_passed: true}
  give: [kings_letter]
  steps:
    - Call out
    - choose: Show what
      expect: {holds: renn.nerve == -2}

- name: There is no peace without what is owed
  at: barn
  give: [sword, mail, heater]
  steps:
    - {run: ~ maud.value = spared}
    - choose: Call out
      expect: {offered: Fight Maud, not_offered: Offer peace}

- name: Maud makes peace for seed corn
  at: barn
  set: {gold: 40, rebellion: 3}
  give: [false_bushel]
  steps:
    - {run: ~ maud.value = spared}
    - Call out
    - Offer peace
    - choose: You cannot spare
      expect:
        stats: {maud.value: spared}
    - Call out
    - Offer peace
    - choose: Pay for the seed
      expect:
        stats: {gold: 0, maud.value: at_peace, rebellion: 2}
        awards: [peacemaker]
    - choose: Ride west
      dice: [6]
    - choose: Ride east
      dice: [6]
      expect: {text: unchained}
    - choose: Ride west
      dice: [6]
      expect: {text: ploughing}

- name: Maud will take armour instead
  at: barn
  give: [sword, mail, heater, false_bushel]
  steps:
    - {run: ~ maud.value = spared}
    - Call out
    - Offer peace
    - choose: Give her the armour
      expect:
        pack: {mail: 0}
        stats: {maud.value: at_peace}

- name: Isaude makes peace for the truth
  at: corve
  give: [bones]
  steps:
    - {run: ~ isaude.value = spared}
    - Call out
    - Offer peace
    - Not today
    - Call out
    - Offer peace
    - choose: Tell her
      dice: [3]
      expect:
        stats: {isaude.value: at_peace}
    - choose: Ride east
      dice: [6]
    - choose: Ride west
      dice: [6]
      expect: {text: shutters of the upper room are closed}

- name: Isaude makes peace for blood
  at: corve
  give: [bones]
  steps:
    - {run: ~ isaude.value = spared}
    - Call out
    - Offer peace
    - choose: bare your head
      expect:
        stats: {isaude.value: at_peace, life: 2}

- name: A lie to Isaude means the duel again
  at: corve
  give: [bones]
  steps:
    - {run: ~ isaude.value = spared}
    - Call out
    - Offer peace
    - choose: Tell her
      dice: [4, 1]
      expect:
        holds: [opponent == isaude, isaude.life == 8]
    - {run: ~ opponent.life = 1}
    - choose: Strike
      dice: [6, 3]
      expect:
        stats: {isaude.value: dead}

- name: Silence before the host means the duel again
  at: skarth
  set: {gate_passed: true}
  give: [kings_letter]
  steps:
    - {run: ~ renn.value = spared}
    - Call out
    - Offer peace
    - Not yet
    - Call out
    - Offer peace
    - choose: Read the letter
      dice: [4, 1]
      expect:
        holds: [opponent == renn, renn.life == 10]
    - {run: ~ opponent.life = 1}
    - choose: Strike
      dice: [6, 4]
      expect:
        stats: {renn.value: dead}

- name: Two knights who kept their word open the gate
  at: skarth
  set: {paroles: 2}
  give: [sword, mail, heater]
  steps:
    - expect: {not_offered: Call out}
    - choose: two knights
      expect: {offered: Call out, awards: [good_character]}

- name: The hostages can be won by combat
  at: aldbury
  set: {day: 5, rebellion: 3}
  give: [sword, mail, heater]
  steps:
    - choose: Claim their
      dice: [1]
    - {run: ~ opponent.life = 1}
    - choose: Strike
      dice: [5, 1, 1, 1]
      expect:
        stats: {rebellion: 2}
        text: climb down
        awards: [six_householders]

- name: The hostages hang if you yield
  at: aldbury
  set: {day: 5, gold: 5}
  give: [sword, mail, heater]
  steps:
    - choose: Claim their
      dice: [1]
    - choose: Ask for quarter
      dice: [6, 1, 1]
      expect:
        text: stay and watch
        stats: {muster: 1}

- name: Three at peace
  at: skarth
  set: {gate_passed: true}
  give: [kings_letter]
  steps:
    - {run: ~ maud.value = at_peace}
    - {run: ~ isaude.value = at_peace}
    - {run: ~ renn.value = spared}
    - Call out
    - Offer peace
    - choose: Read the letter
      dice: [1]
      expect: {ending: Quarter given}

- name: Three killed
  at: skarth
  set: {gate_passed: true, level: 5}
  give: [sword, mail, heater, kings_letter]
  steps:
    - {run: ~ maud.value = dead}
    - {run: ~ isaude.value = dead}
    - Call out
    - choose: Fight Aldous
      dice: [1]
    - {run: ~ opponent.life = 1}
    - choose: Strike
      dice: [5]
      expect: {text: paper that says otherwise, ending: The King's peace}

- name: Some of each, and a boy buried
  at: corve
  give: [bones]
  steps:
    - {run: ~ isaude.value = dead}
    - choose: Bury her son
      expect:
        stats: {piety: 4}
        awards: [fortieth_name]
    - {run: ~ maud.value = at_peace}
    - run: ~ put_down(renn, dead)
      expect: {text: fortieth name, ending: Some mercy}

- name: The safe-conduct is two dishonours
  at: barn
  give: [safe_conduct]
  steps:
    - {run: ~ renn.value = dead}
    - {run: ~ isaude.value = dead}
    - choose: Send in
      expect:
        stats: {piety: 1, rebellion: 3}
        ending: The same rope

# Every cell of mid_ward. Where a cell names dice, they are thrown at their lowest and at their highest.

- name: "mid_ward(lax) on 2: lord"
  steps:
    - {roll: mid_ward(lax), dice: [1, 1], result: the lord}

- name: "mid_ward(normal) on 2: lord"
  steps:
    - {roll: mid_ward(normal), dice: [1, 1], result: the lord}

- name: "mid_ward(wary) on 2: artisan"
  steps:
    - {roll: mid_ward(wary), dice: [1, 1], result: an artisan}

- name: "mid_ward(alarmed) on 2: artisan"
  steps:
    - {roll: mid_ward(alarmed), dice: [1, 1], result: an artisan}

- name: "mid_ward(lax) on 3: squire"
  steps:
    - {roll: mid_ward(lax), dice: [1, 2], result: a squire}

- name: "mid_ward(normal) on 3: 1d6+1 light men-at-arms"
  steps:
    - {roll: mid_ward(normal), dice: [1, 2, 1], result: two light men-at-arms}
    - {roll: mid_ward(normal), dice: [1, 2, 6], result: seven light men-at-arms}

- name: "mid_ward(wary) on 3: lord + 1d3 knights"
  steps:
    - {roll: mid_ward(wary), dice: [1, 2, 1], result: the lord and a knight}
    - {roll: mid_ward(wary), dice: [1, 2, 3], result: the lord and three knights}

- name: "mid_ward(alarmed) on 3: child"
  steps:
    - {roll: mid_ward(alarmed), dice: [1, 2], result: a child}

- name: "mid_ward(lax) on 4: steward"
  steps:
    - {roll: mid_ward(lax), dice: [1, 3], result: the steward}

- name: "mid_ward(normal) on 4: artisan"
  steps:
    - {roll: mid_ward(normal), dice: [1, 3], result: an artisan}

- name: "mid_ward(wary) on 4: child"
  steps:
    - {roll: mid_ward(wary), dice: [1, 3], result: a child}

- name: "mid_ward(alarmed) on 4: lord + 1d6 knights"
  steps:
    - {roll: mid_ward(alarmed), dice: [1, 3, 1], result: the lord and a knight}
    - {roll: mid_ward(alarmed), dice: [1, 3, 6], result: the lord and six knights}

- name: "mid_ward(lax) on 5: child"
  steps:
    - {roll: mid_ward(lax), dice: [1, 4], result: a child}

- name: "mid_ward(normal) on 5: steward"
  steps:
    - {roll: mid_ward(normal), dice: [1, 4], result: the steward}

- name: "mid_ward(wary) on 5: steward"
  steps:
    - {roll: mid_ward(wary), dice: [1, 4], result: the steward}

- name: "mid_ward(alarmed) on 5: steward"
  steps:
    - {roll: mid_ward(alarmed), dice: [1, 4], result: the steward}

- name: "mid_ward(lax) on 6: labourer"
  steps:
    - {roll: mid_ward(lax), dice: [1, 5], result: a labourer}

- name: "mid_ward(normal) on 6: labourer"
  steps:
    - {roll: mid_ward(normal), dice: [1, 5], result: a labourer}

- name: "mid_ward(wary) on 6: 1d6 archers"
  steps:
    - {roll: mid_ward(wary), dice: [1, 5, 1], result: an archer}
    - {roll: mid_ward(wary), dice: [1, 5, 6], result: six archers}

- name: "mid_ward(alarmed) on 6: 1d4+2 archers"
  steps:
    - {roll: mid_ward(alarmed), dice: [1, 5, 1], result: three archers}
    - {roll: mid_ward(alarmed), dice: [1, 5, 4], result: six archers}

- name: "mid_ward(lax) on 7: washerwoman"
  steps:
    - {roll: mid_ward(lax), dice: [1, 6], result: a washerwoman}

- name: "mid_ward(normal) on 7: lackey"
  steps:
    - {roll: mid_ward(normal), dice: [1, 6], result: a lackey}

- name: "mid_ward(wary) on 7: heavy guard"
  steps:
    - {roll: mid_ward(wary), dice: [1, 6], result: a heavy guard}

- name: "mid_ward(alarmed) on 7: squire"
  steps:
    - {roll: mid_ward(alarmed), dice: [1, 6], result: a squire}

- name: "mid_ward(lax) on 8: artisan"
  steps:
    - {roll: mid_ward(lax), dice: [2, 6], result: an artisan}

- name: "mid_ward(normal) on 8: light guard"
  steps:
    - {roll: mid_ward(normal), dice: [2, 6], result: a light guard}

- name: "mid_ward(wary) on 8: 1d6+1 light men-at-arms"
  steps:
    - {roll: mid_ward(wary), dice: [2, 6, 1], result: two light men-at-arms}
    - {roll: mid_ward(wary), dice: [2, 6, 6], result: seven light men-at-arms}

- name: "mid_ward(alarmed) on 8: 1d6+1 light men-at-arms"
  steps:
    - {roll: mid_ward(alarmed), dice: [2, 6, 1], result: two light men-at-arms}
    - {roll: mid_ward(alarmed), dice: [2, 6, 6], result: seven light men-at-arms}

- name: "mid_ward(lax) on 9: mason"
  steps:
    - {roll: mid_ward(lax), dice: [3, 6], result: a mason}

- name: "mid_ward(normal) on 9: mason"
  steps:
    - {roll: mid_ward(normal), dice: [3, 6], result: a mason}

- name: "mid_ward(wary) on 9: mason"
  steps:
    - {roll: mid_ward(wary), dice: [3, 6], result: a mason}

- name: "mid_ward(alarmed) on 9: 1d6+1 heavy men-at-arms"
  steps:
    - {roll: mid_ward(alarmed), dice: [3, 6, 1], result: two heavy men-at-arms}
    - {roll: mid_ward(alarmed), dice: [3, 6, 6], result: seven heavy men-at-arms}

- name: "mid_ward(lax) on 10: turnkey"
  steps:
    - {roll: mid_ward(lax), dice: [4, 6], result: the turnkey}

- name: "mid_ward(normal) on 10: child"
  steps:
    - {roll: mid_ward(normal), dice: [4, 6], result: a child}

- name: "mid_ward(wary) on 10: labourer"
  steps:
    - {roll: mid_ward(wary), dice: [4, 6], result: a labourer}

- name: "mid_ward(alarmed) on 10: lady + 1d4 knights"
  steps:
    - {roll: mid_ward(alarmed), dice: [4, 6, 1], result: the lady and a knight}
    - {roll: mid_ward(alarmed), dice: [4, 6, 4], result: the lady and four knights}

- name: "mid_ward(lax) on 11: 1d4 light men-at-arms"
  steps:
    - {roll: mid_ward(lax), dice: [5, 6, 1], result: a light man-at-arms}
    - {roll: mid_ward(lax), dice: [5, 6, 4], result: four light men-at-arms}

- name: "mid_ward(normal) on 11: turnkey"
  steps:
    - {roll: mid_ward(normal), dice: [5, 6], result: the turnkey}

- name: "mid_ward(wary) on 11: lady + 1d6 archers"
  steps:
    - {roll: mid_ward(wary), dice: [5, 6, 1], result: the lady and an archer}
    - {roll: mid_ward(wary), dice: [5, 6, 6], result: the lady and six archers}

- name: "mid_ward(alarmed) on 11: turnkey + 1d6 men-at-arms"
  steps:
    - {roll: mid_ward(alarmed), dice: [5, 6, 1], result: the turnkey and a man-at-arms}
    - {roll: mid_ward(alarmed), dice: [5, 6, 6], result: the turnkey and six men-at-arms}

- name: "mid_ward(lax) on 12: lady"
  steps:
    - {roll: mid_ward(lax), dice: [6, 6], result: the lady}

- name: "mid_ward(normal) on 12: lady + light guard"
  steps:
    - {roll: mid_ward(normal), dice: [6, 6], result: the lady and a light guard}

- name: "mid_ward(wary) on 12: turnkey"
  steps:
    - {roll: mid_ward(wary), dice: [6, 6], result: the turnkey}

- name: "mid_ward(alarmed) on 12: mason"
  steps:
    - {roll: mid_ward(alarmed), dice: [6, 6], result: a mason}

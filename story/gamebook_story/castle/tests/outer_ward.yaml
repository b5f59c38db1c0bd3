# Every cell of outer_ward. Where a cell names dice, they are thrown at their lowest and at their highest.

- name: "outer_ward(lax) on 2: lord"
  steps:
    - {roll: outer_ward(lax), dice: [1, 1], result: the lord}

- name: "outer_ward(normal) on 2: lord"
  steps:
    - {roll: outer_ward(normal), dice: [1, 1], result: the lord}

- name: "outer_ward(wary) on 2: labourer"
  steps:
    - {roll: outer_ward(wary), dice: [1, 1], result: a labourer}

- name: "outer_ward(alarmed) on 2: labourer or artisan"
  steps:
    - roll: listing(outer_ward(alarmed)) in ["a labourer", "an artisan"]
      dice: [1, 1]
      result: true

- name: "outer_ward(lax) on 3: sergeant"
  steps:
    - {roll: outer_ward(lax), dice: [1, 2], result: a sergeant}

- name: "outer_ward(normal) on 3: sergeant"
  steps:
    - {roll: outer_ward(normal), dice: [1, 2], result: a sergeant}

- name: "outer_ward(wary) on 3: lord"
  steps:
    - {roll: outer_ward(wary), dice: [1, 2], result: the lord}

- name: "outer_ward(alarmed) on 3: page"
  steps:
    - {roll: outer_ward(alarmed), dice: [1, 2], result: a page}

- name: "outer_ward(lax) on 4: labourer"
  steps:
    - {roll: outer_ward(lax), dice: [1, 3], result: a labourer}

- name: "outer_ward(normal) on 4: labourer"
  steps:
    - {roll: outer_ward(normal), dice: [1, 3], result: a labourer}

- name: "outer_ward(wary) on 4: page"
  steps:
    - {roll: outer_ward(wary), dice: [1, 3], result: a page}

- name: "outer_ward(alarmed) on 4: lord + 1d6 knights"
  steps:
    - {roll: outer_ward(alarmed), dice: [1, 3, 1], result: the lord and a knight}
    - {roll: outer_ward(alarmed), dice: [1, 3, 6], result: the lord and six knights}

- name: "outer_ward(lax) on 5: child"
  steps:
    - {roll: outer_ward(lax), dice: [1, 4], result: a child}

- name: "outer_ward(normal) on 5: page"
  steps:
    - {roll: outer_ward(normal), dice: [1, 4], result: a page}

- name: "outer_ward(wary) on 5: sergeant"
  steps:
    - {roll: outer_ward(wary), dice: [1, 4], result: a sergeant}

- name: "outer_ward(alarmed) on 5: guard"
  steps:
    - {roll: outer_ward(alarmed), dice: [1, 4], result: a guard}

- name: "outer_ward(lax) on 6: sleepy archer"
  steps:
    - {roll: outer_ward(lax), dice: [1, 5], result: a sleepy archer}

- name: "outer_ward(normal) on 6: archer"
  steps:
    - {roll: outer_ward(normal), dice: [1, 5], result: an archer}

- name: "outer_ward(wary) on 6: 1d4 archers"
  steps:
    - {roll: outer_ward(wary), dice: [1, 5, 1], result: an archer}
    - {roll: outer_ward(wary), dice: [1, 5, 4], result: four archers}

- name: "outer_ward(alarmed) on 6: 1d6 archers"
  steps:
    - {roll: outer_ward(alarmed), dice: [1, 5, 1], result: an archer}
    - {roll: outer_ward(alarmed), dice: [1, 5, 6], result: six archers}

- name: "outer_ward(lax) on 7: churl"
  steps:
    - {roll: outer_ward(lax), dice: [1, 6], result: a churl}

- name: "outer_ward(normal) on 7: lackey"
  steps:
    - {roll: outer_ward(normal), dice: [1, 6], result: a lackey}

- name: "outer_ward(wary) on 7: knight"
  steps:
    - {roll: outer_ward(wary), dice: [1, 6], result: a knight}

- name: "outer_ward(alarmed) on 7: sergeant + 2d6 heavy men-at-arms"
  steps:
    - {roll: outer_ward(alarmed), dice: [1, 6, 1, 1], result: a sergeant and two heavy men-at-arms}
    - {roll: outer_ward(alarmed), dice: [1, 6, 6, 6], result: a sergeant and twelve heavy men-at-arms}

- name: "outer_ward(lax) on 8: unarmoured guard"
  steps:
    - {roll: outer_ward(lax), dice: [2, 6], result: an unarmoured guard}

- name: "outer_ward(normal) on 8: light guard"
  steps:
    - {roll: outer_ward(normal), dice: [2, 6], result: a light guard}

- name: "outer_ward(wary) on 8: squire"
  steps:
    - {roll: outer_ward(wary), dice: [2, 6], result: a squire}

- name: "outer_ward(alarmed) on 8: heavy guard"
  steps:
    - {roll: outer_ward(alarmed), dice: [2, 6], result: a heavy guard}

- name: "outer_ward(lax) on 9: turnkey"
  steps:
    - {roll: outer_ward(lax), dice: [3, 6], result: the turnkey}

- name: "outer_ward(normal) on 9: squire"
  steps:
    - {roll: outer_ward(normal), dice: [3, 6], result: a squire}

- name: "outer_ward(wary) on 9: squire"
  steps:
    - {roll: outer_ward(wary), dice: [3, 6], result: a squire}

- name: "outer_ward(alarmed) on 9: 1d6 heavy men-at-arms"
  steps:
    - {roll: outer_ward(alarmed), dice: [3, 6, 1], result: a heavy man-at-arms}
    - {roll: outer_ward(alarmed), dice: [3, 6, 6], result: six heavy men-at-arms}

- name: "outer_ward(lax) on 10: artisan"
  steps:
    - {roll: outer_ward(lax), dice: [4, 6], result: an artisan}

- name: "outer_ward(normal) on 10: turnkey"
  steps:
    - {roll: outer_ward(normal), dice: [4, 6], result: the turnkey}

- name: "outer_ward(wary) on 10: steward"
  steps:
    - {roll: outer_ward(wary), dice: [4, 6], result: the steward}

- name: "outer_ward(alarmed) on 10: turnkey + 1d6 heavy men-at-arms"
  steps:
    - {roll: outer_ward(alarmed), dice: [4, 6, 1], result: the turnkey and a heavy man-at-arms}
    - {roll: outer_ward(alarmed), dice: [4, 6, 6], result: the turnkey and six heavy men-at-arms}

- name: "outer_ward(lax) on 11: steward"
  steps:
    - {roll: outer_ward(lax), dice: [5, 6], result: the steward}

- name: "outer_ward(normal) on 11: steward"
  steps:
    - {roll: outer_ward(normal), dice: [5, 6], result: the steward}

- name: "outer_ward(wary) on 11: turnkey"
  steps:
    - {roll: outer_ward(wary), dice: [5, 6], result: the turnkey}

- name: "outer_ward(alarmed) on 11: lady"
  steps:
    - {roll: outer_ward(alarmed), dice: [5, 6], result: the lady}

- name: "outer_ward(lax) on 12: lady"
  steps:
    - {roll: outer_ward(lax), dice: [6, 6], result: the lady}

- name: "outer_ward(normal) on 12: lady + light guard"
  steps:
    - {roll: outer_ward(normal), dice: [6, 6], result: the lady and a light guard}

- name: "outer_ward(wary) on 12: lady + 1d3 knights"
  steps:
    - {roll: outer_ward(wary), dice: [6, 6, 1], result: the lady and a knight}
    - {roll: outer_ward(wary), dice: [6, 6, 3], result: the lady and three knights}

- name: "outer_ward(alarmed) on 12: squire + 1d4 archers"
  steps:
    - {roll: outer_ward(alarmed), dice: [6, 6, 1], result: a squire and an archer}
    - {roll: outer_ward(alarmed), dice: [6, 6, 4], result: a squire and four archers}

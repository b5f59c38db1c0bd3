# Every cell of inner_ward. Where a cell names dice, they are thrown at their lowest and at their highest.

- name: "inner_ward(lax) on 2: lord"
  steps:
    - {roll: inner_ward(lax), dice: [1, 1], result: the lord}

- name: "inner_ward(normal) on 2: sergeant + 1d4 light men-at-arms"
  steps:
    - {roll: inner_ward(normal), dice: [1, 1, 1], result: a sergeant and a light man-at-arms}
    - {roll: inner_ward(normal), dice: [1, 1, 4], result: a sergeant and four light men-at-arms}

- name: "inner_ward(wary) on 2: sergeant + 1d4 heavy men-at-arms"
  steps:
    - {roll: inner_ward(wary), dice: [1, 1, 1], result: a sergeant and a heavy man-at-arms}
    - {roll: inner_ward(wary), dice: [1, 1, 4], result: a sergeant and four heavy men-at-arms}

- name: "inner_ward(alarmed) on 2: child"
  steps:
    - {roll: inner_ward(alarmed), dice: [1, 1], result: a child}

- name: "inner_ward(lax) on 3: artisan"
  steps:
    - {roll: inner_ward(lax), dice: [1, 2], result: an artisan}

- name: "inner_ward(normal) on 3: 1d4 heavy men-at-arms"
  steps:
    - {roll: inner_ward(normal), dice: [1, 2, 1], result: a heavy man-at-arms}
    - {roll: inner_ward(normal), dice: [1, 2, 4], result: four heavy men-at-arms}

- name: "inner_ward(wary) on 3: artisan"
  steps:
    - {roll: inner_ward(wary), dice: [1, 2], result: an artisan}

- name: "inner_ward(alarmed) on 3: artisan"
  steps:
    - {roll: inner_ward(alarmed), dice: [1, 2], result: an artisan}

- name: "inner_ward(lax) on 4: sergeant"
  steps:
    - {roll: inner_ward(lax), dice: [1, 3], result: a sergeant}

- name: "inner_ward(normal) on 4: lord"
  steps:
    - {roll: inner_ward(normal), dice: [1, 3], result: the lord}

- name: "inner_ward(wary) on 4: labourer"
  steps:
    - {roll: inner_ward(wary), dice: [1, 3], result: a labourer}

- name: "inner_ward(alarmed) on 4: labourer"
  steps:
    - {roll: inner_ward(alarmed), dice: [1, 3], result: a labourer}

- name: "inner_ward(lax) on 5: steward"
  steps:
    - {roll: inner_ward(lax), dice: [1, 4], result: the steward}

- name: "inner_ward(normal) on 5: steward"
  steps:
    - {roll: inner_ward(normal), dice: [1, 4], result: the steward}

- name: "inner_ward(wary) on 5: lord + 1d4 knights"
  steps:
    - {roll: inner_ward(wary), dice: [1, 4, 1], result: the lord and a knight}
    - {roll: inner_ward(wary), dice: [1, 4, 4], result: the lord and four knights}

- name: "inner_ward(alarmed) on 5: steward + 1d4 heavy men-at-arms"
  steps:
    - {roll: inner_ward(alarmed), dice: [1, 4, 1], result: the steward and a heavy man-at-arms}
    - {roll: inner_ward(alarmed), dice: [1, 4, 4], result: the steward and four heavy men-at-arms}

- name: "inner_ward(lax) on 6: labourer"
  steps:
    - {roll: inner_ward(lax), dice: [1, 5], result: a labourer}

- name: "inner_ward(normal) on 6: labourer"
  steps:
    - {roll: inner_ward(normal), dice: [1, 5], result: a labourer}

- name: "inner_ward(wary) on 6: 1d6 heavy men-at-arms"
  steps:
    - {roll: inner_ward(wary), dice: [1, 5, 1], result: a heavy man-at-arms}
    - {roll: inner_ward(wary), dice: [1, 5, 6], result: six heavy men-at-arms}

- name: "inner_ward(alarmed) on 6: lord + 1d4 knights + 2d6 heavy men-at-arms"
  steps:
    - {roll: inner_ward(alarmed), dice: [1, 5, 1, 1, 1], result: "the lord, a knight and two heavy men-at-arms"}
    - {roll: inner_ward(alarmed), dice: [1, 5, 4, 6, 6], result: "the lord, four knights and twelve heavy men-at-arms"}

- name: "inner_ward(lax) on 7: child"
  steps:
    - {roll: inner_ward(lax), dice: [1, 6], result: a child}

- name: "inner_ward(normal) on 7: light guard"
  steps:
    - {roll: inner_ward(normal), dice: [1, 6], result: a light guard}

- name: "inner_ward(wary) on 7: knight + squire"
  steps:
    - {roll: inner_ward(wary), dice: [1, 6], result: a knight and a squire}

- name: "inner_ward(alarmed) on 7: 1d6+1 heavy men-at-arms"
  steps:
    - {roll: inner_ward(alarmed), dice: [1, 6, 1], result: two heavy men-at-arms}
    - {roll: inner_ward(alarmed), dice: [1, 6, 6], result: seven heavy men-at-arms}

- name: "inner_ward(lax) on 8: page"
  steps:
    - {roll: inner_ward(lax), dice: [2, 6], result: a page}

- name: "inner_ward(normal) on 8: child"
  steps:
    - {roll: inner_ward(normal), dice: [2, 6], result: a child}

- name: "inner_ward(wary) on 8: 1d6+1 light men-at-arms"
  steps:
    - {roll: inner_ward(wary), dice: [2, 6, 1], result: two light men-at-arms}
    - {roll: inner_ward(wary), dice: [2, 6, 6], result: seven light men-at-arms}

- name: "inner_ward(alarmed) on 8: 2d6 light men-at-arms"
  steps:
    - {roll: inner_ward(alarmed), dice: [2, 6, 1, 1], result: two light men-at-arms}
    - {roll: inner_ward(alarmed), dice: [2, 6, 6, 6], result: twelve light men-at-arms}

- name: "inner_ward(lax) on 9: squire"
  steps:
    - {roll: inner_ward(lax), dice: [3, 6], result: a squire}

- name: "inner_ward(normal) on 9: artisan"
  steps:
    - {roll: inner_ward(normal), dice: [3, 6], result: an artisan}

- name: "inner_ward(wary) on 9: child"
  steps:
    - {roll: inner_ward(wary), dice: [3, 6], result: a child}

- name: "inner_ward(alarmed) on 9: sergeant + 1d4 knights"
  steps:
    - {roll: inner_ward(alarmed), dice: [3, 6, 1], result: a sergeant and a knight}
    - {roll: inner_ward(alarmed), dice: [3, 6, 4], result: a sergeant and four knights}

- name: "inner_ward(lax) on 10: turnkey"
  steps:
    - {roll: inner_ward(lax), dice: [4, 6], result: the turnkey}

- name: "inner_ward(normal) on 10: lady + heavy guard"
  steps:
    - {roll: inner_ward(normal), dice: [4, 6], result: the lady and a heavy guard}

- name: "inner_ward(wary) on 10: lady + knight"
  steps:
    - {roll: inner_ward(wary), dice: [4, 6], result: the lady and a knight}

- name: "inner_ward(alarmed) on 10: lady + 1d3 knights"
  steps:
    - {roll: inner_ward(alarmed), dice: [4, 6, 1], result: the lady and a knight}
    - {roll: inner_ward(alarmed), dice: [4, 6, 3], result: the lady and three knights}

- name: "inner_ward(lax) on 11: 1d3 light men-at-arms"
  steps:
    - {roll: inner_ward(lax), dice: [5, 6, 1], result: a light man-at-arms}
    - {roll: inner_ward(lax), dice: [5, 6, 3], result: three light men-at-arms}

- name: "inner_ward(normal) on 11: turnkey"
  steps:
    - {roll: inner_ward(normal), dice: [5, 6], result: the turnkey}

- name: "inner_ward(wary) on 11: steward + knight"
  steps:
    - {roll: inner_ward(wary), dice: [5, 6], result: the steward and a knight}

- name: "inner_ward(alarmed) on 11: turnkey + 1d6 men-at-arms"
  steps:
    - {roll: inner_ward(alarmed), dice: [5, 6, 1], result: the turnkey and a man-at-arms}
    - {roll: inner_ward(alarmed), dice: [5, 6, 6], result: the turnkey and six men-at-arms}

- name: "inner_ward(lax) on 12: lady"
  steps:
    - {roll: inner_ward(lax), dice: [6, 6], result: the lady}

- name: "inner_ward(normal) on 12: 1d4 light men-at-arms"
  steps:
    - {roll: inner_ward(normal), dice: [6, 6, 1], result: a light man-at-arms}
    - {roll: inner_ward(normal), dice: [6, 6, 4], result: four light men-at-arms}

- name: "inner_ward(wary) on 12: turnkey"
  steps:
    - {roll: inner_ward(wary), dice: [6, 6], result: the turnkey}

- name: "inner_ward(alarmed) on 12: lady"
  steps:
    - {roll: inner_ward(alarmed), dice: [6, 6], result: the lady}

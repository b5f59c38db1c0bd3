# Run these with `gamebook test`. `dice` are the faces that the next rolls will show.

- name: Through the rats and past the troll
  steps:
    - Take the cellar steps
    - choose: Strike
      dice: [6, 5, 1, 6, 6]     # 6 + 5 + level 1 fells six rats; no treasure; no surprise; the troll attacks
      expect: {page: mill_race}
    - choose: Strike
      dice: [3, 3]              # 4 reaches its level and wounds it, but does not beat it in defence
      expect: {stats: {life: 6}}
    - choose: Strike
      dice: [3, 1, 2, 1, 3, 4]  # a second wound; its morale fails; experience; 7 gold
  expect:
    stats: {level: 2, gold: 7}
    ending: The mill grinds again

- name: A failed save hurts
  steps:
    - choose: Climb down
      dice: [3, 6, 6]
  expect:
    stats: {life: 5}

# When the checks fall, which table they use, and how the hours pass.

- name: Lax, the check comes every third turn
  at: smithy
  set: {alert: lax, hour: day}
  steps:
    - choose: Go out to the bailey
      expect: {stats: {since_check: 2}}
    - choose: Look into the stables
      dice: [1, 2, 3]
      expect: {text: A child, stats: {since_check: 0}}

- name: Normal, the check comes every second turn
  at: kitchens
  set: {alert: normal, hour: day}
  steps:
    - expect: {stats: {since_check: 1}}
    - choose: Go down to the cellars
      dice: [1, 3, 4]
      expect: {text: A lackey}

- name: Wary, the check comes every turn
  at: keep_stair
  set: {alert: wary, hour: day}
  dice: [3]
  steps:
    - choose: Go down to the turnkey's lodge
      dice: [2, 3, 4]
      expect: {text: A knight and a squire}

- name: Alarmed, the check comes every turn, and a search is a turn
  at: stables
  set: {alert: alarmed, hour: day}
  dice: [4]
  steps:
    - choose: Search the tack room
      dice: [3, 3, 4, 2, 3]
      expect: {text: A sergeant and five heavy men-at-arms, stats: {turns_left: 58}}

- name: Night turns to dawn
  at: ditch
  set: {hour: night}
  steps:
    - choose: Wait
      expect: {stats: {hour: dawn, turns_left: 54}}

- name: Time runs out
  at: ditch
  set: {clock: 55}
  steps: [Wait]
  expect: {ending: Too late}

- name: An hour in hiding takes the alert down one step
  at: stables
  set: {alert: alarmed, hour: night, suspicion: 2}
  dice: [6]
  steps:
    - choose: Lie low
      dice: [6, 6, 6, 6, 6, 6]
      expect: {stats: {alert: wary, suspicion: 0, turns_left: 53}, not_offered: Lie low}

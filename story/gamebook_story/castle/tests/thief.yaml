# Keys, disguises, bribes and blows.

- name: The keys open a lock on 4
  give: [keys]
  steps:
    - {run: ~ unlock(postern_lock), expect: {chance: {Try the turnkey's keys: 2/3}}}
    - {choose: Try the turnkey's keys, dice: [4], expect: {holds: postern_lock in opened}}

- name: On 5 no key fits that lock, but one may fit the next
  give: [keys]
  steps:
    - run: ~ unlock(irons)
    - choose: Try the turnkey's keys
      dice: [5]
      expect: {not_offered: Try the turnkey's keys, holds: irons not in opened}
    - Leave it alone
    - {run: ~ unlock(grating), expect: {offered: Try the turnkey's keys}}

- name: The keys can be lifted from hiding
  steps:
    - run: ~ stumble_on(1 of turnkey)
    - {choose: Get out of sight, dice: [6, 6]}
    - {choose: Lift the keys, dice: [4, 4], expect: {pack: {keys: 1}}}

- name: The keys can be had for a doctored jug
  at: lodge
  set: {alert: lax, hour: day}
  give: [wine, poppy]
  steps:
    - {choose: Stand Gudge a jug, expect: {awards: [nightcap]}}
    - {choose: Ease the keys, dice: [1, 2, 10], expect: {pack: {keys: 1, wine: 0, poppy: 0}}}

- name: The turnkey has 2 or 3 hit dice, and a guard 2
  steps:
    - run: ~ company = 1 of turnkey + 1 of guard
    - run: ~ square_up(company)
      dice: [1]
      expect:
        holds: ["company[1].hd == 2", "company[2].hd == 2", "company[2].hp in 2..16"]
    - run: ~ company = 1 of turnkey
    - run: ~ square_up(company)
      dice: [2]
      expect:
        holds: ["company[1].hd == 3", "company[1].hp in 3..24"]

- name: A blow lands when d20 plus hit dice reaches the armour
  steps:
    - run: |
        ~ company = 1 of guard
        ~ company[1].hp = 9
        ~ fight()
    - choose: Strike
      dice: [8, 8, 6]
      expect: {holds: "company[1].hp == 9", stats: {health: 12}}
    - choose: Strike
      dice: [9, 4, 9, 3, 6]
      expect: {holds: "company[1].hp == 5", stats: {health: 9}}

- name: A smock helps in the outer ward, and not at all in the inner
  at: bailey
  set: {alert: lax, guise: smock}
  steps:
    - {run: ~ stumble_on(1 of guard), expect: {chance: {Trust to your disguise: 13/18}}}
    - {choose: Trust to your disguise, dice: [3, 3]}
    - run: |
        ~ ward = inner
        ~ stumble_on(1 of guard)
      expect: {not_offered: Trust to your disguise}

- name: Soldiers can be bought, and knights cannot
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(2 of guard)
    - {choose: Show yourself, dice: [4, 4]}
    - {choose: Pay your way, expect: {stats: {pence: 4}}}
    - run: ~ stumble_on(1 of knight)
    - {choose: Show yourself, dice: [4, 4], expect: {offered: Tell a story, not_offered: Pay your way}}

- name: Brandy restores 6 hit points
  at: ditch
  set: {health: 4}
  give: [brandy]
  steps: [Drink your brandy]
  expect: {stats: {health: 10}, pack: {brandy: 0}}

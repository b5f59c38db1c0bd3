# What each resident carries, as the player sees it, at every alert and when given time.

- name: The turnkey, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of turnkey)
      expect: {text: "a gambeson and a club"}

- name: The turnkey, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of turnkey)
      expect: {text: "a gambeson and a club"}

- name: The turnkey, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of turnkey)
      expect: {text: "a gambeson, a helmet, a club and a morningstar"}

- name: The turnkey, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of turnkey)
      expect: {text: "a gambeson, a helmet, a club and a morningstar"}

- name: The turnkey, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of turnkey, true)
      expect: {text: "a gambeson, a helmet, a club and a morningstar"}

- name: The guard, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of guard)
      expect: {text: "light armour, a light helmet and a spear"}

- name: The guard, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of guard)
      expect: {text: "light armour, a light helmet and a spear"}

- name: The guard, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of guard)
      expect: {text: "a mail coat, a heater shield"}

- name: The guard, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of guard)
      expect: {text: "a mail coat, a heater shield"}

- name: The guard, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of guard, true)
      expect: {text: "a mail coat, a heater shield"}

- name: The light guard, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of light_guard)
      expect: {text: "light armour, a light helmet and a club"}

- name: The light guard, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of light_guard)
      expect: {text: "light armour, a light helmet and a club"}

- name: The light guard, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of light_guard)
      expect: {text: "a mail coat, a heater shield"}

- name: The light guard, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of light_guard)
      expect: {text: "a mail coat, a heater shield"}

- name: The light guard, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of light_guard, true)
      expect: {text: "a mail coat, a heater shield"}

- name: The squire, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of squire)
      expect: {text: "no armour, and a short sword"}

- name: The squire, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of squire)
      expect: {text: "no armour, and a short sword"}

- name: The squire, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of squire)
      expect: {text: "a knight's mail, shield and sword"}

- name: The squire, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of squire)
      expect: {text: "a knight's mail, shield and sword"}

- name: The squire, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of squire, true)
      expect: {text: "a knight's mail, shield and sword"}

- name: The steward, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of steward)
      expect: {text: "a furred gown and a penknife"}

- name: The steward, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of steward)
      expect: {text: "a furred gown and a penknife"}

- name: The steward, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of steward)
      expect: {text: "a byrnie and his old sword"}

- name: The steward, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of steward)
      expect: {text: "a byrnie and his old sword"}

- name: The steward, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of steward, true)
      expect: {text: "a byrnie and his old sword"}

- name: The lord, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of lord)
      expect: {text: "no armour"}

- name: The lord, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of lord)
      expect: {text: "no armour"}

- name: The lord, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of lord)
      expect: {text: "his best armour and his best sword"}

- name: The lord, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of lord)
      expect: {text: "his best armour and his best sword"}

- name: The lord, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of lord, true)
      expect: {text: "his best armour and his best sword"}

- name: The lady, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of lady)
      expect: {text: "a dagger, and no armour"}

- name: The lady, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of lady)
      expect: {text: "a dagger, and no armour"}

- name: The lady, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of lady)
      dice: [3]
      expect: {text: "a mail shirt and a sword"}

- name: The lady, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of lady)
      dice: [3]
      expect: {text: "a mail shirt and a sword"}

- name: The lady, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of lady, true)
      dice: [3]
      expect: {text: "a mail shirt and a sword"}

- name: The artisan, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of artisan)
      expect: {text: "no armour, and only a work knife"}

- name: The artisan, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of artisan)
      expect: {text: "no armour, and only a work knife"}

- name: The artisan, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of artisan)
      expect: {text: "no armour, and only a work knife"}

- name: The artisan, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of artisan)
      expect: {text: "no armour, and only a work knife"}

- name: The artisan, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of artisan, true)
      expect: {text: "no armour, and only a work knife"}

- name: The mason, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of mason)
      expect: {text: "no armour, and only a work knife"}

- name: The mason, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of mason)
      expect: {text: "no armour, and only a work knife"}

- name: The mason, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of mason)
      expect: {text: "no armour, and only a work knife"}

- name: The mason, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of mason)
      expect: {text: "no armour, and only a work knife"}

- name: The mason, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of mason, true)
      expect: {text: "no armour, and only a work knife"}

- name: The labourer, lax
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of labourer)
      expect: {text: "no armour, and only a work knife"}

- name: The labourer, normal
  set: {alert: normal}
  steps:
    - run: ~ stumble_on(1 of labourer)
      expect: {text: "no armour, and only a work knife"}

- name: The labourer, wary
  set: {alert: wary}
  steps:
    - run: ~ stumble_on(1 of labourer)
      expect: {text: "no armour, and only a work knife"}

- name: The labourer, alarmed
  set: {alert: alarmed}
  steps:
    - run: ~ stumble_on(1 of labourer)
      expect: {text: "no armour, and only a work knife"}

- name: The labourer, given time
  set: {alert: lax}
  steps:
    - run: ~ stumble_on(1 of labourer, true)
      expect: {text: "no armour, and only a work knife"}

- name: The lady need not have armed, and then she cannot be attacked
  set: {alert: alarmed}
  steps:
    - run: ~ get_past(1 of lady)
      dice: [4]
      expect:
        text: a dagger, and no armour
        choices: [Slip past (+1 Suspicion if seen), Walk up openly (over half take it badly; many ask questions), Think better of it]

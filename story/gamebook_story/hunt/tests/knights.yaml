# Hit points are Size + Constitution, and damage is (Size + Strength) / 6 dice.

- name: Sir Piers rides in, and has an adventure apart
  steps:
    - Choose among all six
    - Sir Piers
    - choose: Ride on as
      expect:
        stats: {hit_points: 28, damage_dice: 4}
        holds: base_value(proud) == 17
    - run: -> private_matter(knight)
  expect: {page: a_man_on_a_log}

- name: Dame Oriel rides in, and has an adventure apart
  steps:
    - Choose among all six
    - Dame Oriel
    - choose: Ride on as
      expect:
        stats: {hit_points: 26, damage_dice: 4}
        holds: base_value(selfish) == 13
    - run: -> private_matter(knight)
  expect: {page: the_pits}

- name: Sir Florian rides in, and has an adventure apart
  steps:
    - Choose among all six
    - Sir Florian
    - choose: Ride on as
      expect:
        stats: {hit_points: 26, damage_dice: 4}
        holds: base_value(reckless) == 16
    - run: -> private_matter(knight)
  expect: {page: a_lady_riding}

- name: Dame Hawise rides in, and has an adventure apart
  steps:
    - Choose among all six
    - Dame Hawise
    - choose: Ride on as
      expect:
        stats: {hit_points: 28, damage_dice: 4}
        holds: base_value(cruel) == 0
    - run: -> private_matter(knight)
  expect: {page: under_a_horse}

- name: Sir Gaudry rides in, and has an adventure apart
  steps:
    - Choose among all six
    - Sir Gaudry
    - choose: Ride on as
      expect:
        stats: {hit_points: 34, damage_dice: 5}
        holds: base_value(indulgent) == 16
    - run: -> private_matter(knight)
  expect: {page: the_cousins}

- name: Old Sir Odo rides in, and has an adventure apart
  steps:
    - Choose among all six
    - Old Sir Odo
    - choose: Ride on as
      expect:
        stats: {hit_points: 26, damage_dice: 4}
        holds: base_value(deceitful) == 14
    - run: -> private_matter(knight)
  expect: {page: the_low_branch}

- name: Looking at a knight is not choosing one
  steps: [Choose among all six, Dame Oriel, Look at the others]
  expect: {page: six_knights, holds: knight == nothing}

- name: One answer starts the story
  steps: [Ride on as]
  expect: {page: gatehouse, stats: {knight: oriel, hit_points: 26}}

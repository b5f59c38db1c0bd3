# The achievements of a fight are in tactics.yaml.
- name: Beating a king
  at: road
  set: {spot: arden, country: arden, luck: 4}
  give: [horse, shield, lance, sword]
  steps:
    - {run: "~ fight([new king], royal_joust)", dice: [5, 5, 5, 1, 1, 1]}
    - expect: {awards: [king_toppler]}

- name: Winning a tournament
  at: road
  set: {spot: camelot, chivalry: 300}
  steps:
    - run: ~ tournament([me])
    - expect: {awards: [champion_of_the_lists]}

- name: Meeting a knight again
  at: road
  set: {spot: arden, country: arden}
  steps:
    - run: |
        ~ mark(plain_knight(), spared)
        ~ while not old_acquaintance(1): ~ luck = 1
    - expect: {awards: [well_met], text: You spared him once}

- name: Giving away a horse
  at: road
  give: [horse]
  steps:
    - {run: ~ aid(new hermit), dice: [4, 5]}
    - Give your horse
    - expect: {awards: [open_handed], pack: {horse: 0}}

- name: Earning a castle
  at: road
  set: {my_lord: warwick, welcome: [warwick]}
  steps:
    - run: ~ receive_castle()
    - expect: {awards: [castellan]}

- name: Finding Merlin
  at: road
  set: {spot: arden, country: arden}
  steps:
    - run: ~ wizard_meeting()
    - {choose: Go up to the fire, dice: [3]}
    - expect: {awards: [merlins_friend]}

- name: Freeing an enchanted lady
  at: road
  set: {spot: arden, country: arden}
  steps:
    - {run: ~ animal_reaction(new hart), dice: [5, 6]}
    - {choose: Kneel and pray, dice: [6]}
    - expect: {awards: [disenchanter]}

- name: An ending remembers the knight
  at: road
  set: {spot: arden, country: arden, luck: 4, chivalry: 100, virtue: 50, scenario: basic}
  give: [horse, shield, lance, sword]
  steps:
    - run: |
        ~ let beast = new lion
        ~ beast.might = 2
        ~ fight([beast])
      dice: [5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1]
    - run: ~ aided(new hermit)
    - {run: ~ take_seat(), dice: [6]}
  expect:
    text: [how you beat a lion in Arden, the stranger whom you stopped to help, no lady in it, a stair at Carbonek]
    no_text: overthrown
    ending: A knight of the Round Table

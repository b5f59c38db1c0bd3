# The achievements that campaign.yaml does not earn on its way, and what the endings make of them.

- name: The drum is talked down, stays silent, and is remembered
  at: wether_cross
  steps:
    - {choose: Speak against, dice: [3], expect: {awards: [against_the_drum]}}
    - {choose: Ride north, dice: [6]}
    - {run: ~ watch = morning}
    - {choose: Ride south, dice: [6], expect: {no_text: [drum is still, recruiter about]}}
    - {run: ~ life = 0, expect: {text: Thirty lads, ending: Fallen in Aldermark}}

- name: The beacon guard is paid off
  at: stair
  set: {gold: 25, rebellion: 3}
  steps:
    - {choose: Put out the beacon, dice: [6, 1]}
    - {choose: Give them 25, expect: {awards: [dark_hill], stats: {rebellion: 2}}}

- name: The saint's sword may be tried once a day
  at: cell
  steps:
    - {choose: Lift the saint, dice: [4], expect: {awards: [], reasons: {Lift the saint: Not twice}}}
    - Sleep in
    - {choose: Lift the saint, dice: [3], expect: {awards: [fit_to_bear_it]}}

- name: The ballad is heard out
  at: lazar_house
  steps:
    - {run: ~ the_ballad()}
    - {choose: Hear all, dice: [3], expect: {awards: [nineteen_verses]}}

- name: A win with a knight spared and none killed is a clean cloak
  at: skarth
  set: {knights_spared: 1}
  steps:
    - {run: ~ maud.value = dead}
    - {run: ~ isaude.value = dead}
    - {run: '~ put_down(renn, dead)', expect: {awards: [clean_cloak], text: a tub in Aldbury}}

- name: One dishonour stains it
  at: skarth
  set: {knights_spared: 1, dishonours: 1}
  steps:
    - {run: ~ maud.value = dead}
    - {run: ~ isaude.value = dead}
    - {run: '~ put_down(renn, dead)', expect: {awards: [], ending: win}}

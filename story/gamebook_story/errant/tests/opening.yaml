- name: One answer begins the first tale, and brings an errand
  steps:
    - Kneel
    - expect: {page: first_tale, text: Ousel of Cilgwri, holds: ["errand_of(kings_dinner) != nothing", gentle]}

- name: A company begins with the gentle basic game
  players: [Ash, Kit]
  steps:
    - Kneel
    - expect: {page: road, stats: {scenario: basic, gentle: true, in_first_tale: false, last_day: 150}}

- name: The options sit behind one choice, and a new knight has somewhere to go
  steps:
    - Choose another tale
    - Have it told strictly
    - Add encounters
    - Add tournaments
    - Leave out tournaments
    - The Empty Seat
    - expect:
        stats: {scenario: basic, gentle: false, byways: true, fine_points: false, hosting: false}
        offered: "» Set out for Gallows Hollow"

- name: A knight who is late loses the first tale
  steps:
    - Kneel
    - run: ~ lose_days(21, "You dawdle")
    - Set out at once
    - Greet Sir Odo
    - Go round by the bridge
    - expect: {turn: 22, text: turnip shaped like a bishop}
    - Close the book
  expect: {ending: The King dines on a turnip, text: The clerk who writes it all down}

- name: A caged Ousel will not speak
  steps:
    - Kneel
    - run: |
        ~ ousel_caged = true
        ~ ousel_regard = 9
        -> pentecost
    - Tell it as it happened
    - expect: {page: tale_lost, text: eats a crumb}

- name: The first tale leads on into the basic game, with the same knight
  steps:
    - Kneel
    - run: |
        ~ ousel_regard = 3
        ~ set_down(camelot)
        -> pentecost
    - Tell it as it happened
    - Ride out again
    - expect:
        page: road
        stats: {scenario: basic, in_first_tale: false, chivalry: 56, virtue: 19, last_day: 151, next_step: reach 100 Chivalry}
        holds: camelot in friends
        offered: "» Set out for Gallows Hollow"

- name: Of twenty-one days the road takes fifteen
  steps:
    - Kneel
    - Set out at once
    - Greet Sir Odo
    - Go round by the bridge
    - expect: {offered: "a day lost; you have six days to spare"}

name: A win from the first page, by the church, the drove and the long hall
seed: 1
dice: [3, 6]
steps:
  - choose: Go to the sexton
  - choose: Take his spade
  - {choose: Climb the ladder, dice: [2, 3]}
  - choose: Take the drove road
  - choose: Keep walking
  - choose: Walk through on the dark side
  - choose: Follow the prints
  - choose: Keep to the left wall
  - choose: Lie down, Bran
  - choose: Say that you will wait
  - choose: Look in at the loom
  - choose: Ask her the child's name
  - {choose: Wade in, dice: [2, 3]}
  - choose: Send Bran
  - choose: Ask him about the lambs
  - choose: Give it the number
  - answer: 112
  - choose: Tell him that you have come
  - {choose: Let the fight run, dice: [6, 6, 1, 1, 6, 6, 1, 1, 6, 6, 1, 1]}
  - choose: Say nothing
  - choose: Tell him who is wanting
  - answer: Linnet
  - choose: Lift the bar
  - choose: Stand still, and ring
expect:
  ending: All in
  text: Mr Oddy is leaning on it
  no_text: Jem Stubbs

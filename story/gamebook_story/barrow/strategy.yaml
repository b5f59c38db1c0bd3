# A shepherd who has listened to everyone: knows the safe ways, the number and the name.

- prefer: ["112", linnet]
- prefer: [Go to the sexton, Ask what is wanting, Climb the ladder]
- prefer: [Take the drove road, Keep walking, Walk through on the dark side, Follow the prints]
- prefer: [Keep to the left wall, "Lie down, Bran", Say that you will wait]
- prefer: [Look in at the loom, Ask her to see to your hurts]
- prefer: [Send Bran, Leave them uncounted, Ask him about the lambs, Give it the number]
- prefer: Tell him that you have come
- prefer: Use Luck to press
  chance: 50%
- prefer: Attack
- prefer: [Say nothing, Tell him who is wanting, Lift the bar, "Stand still, and ring"]

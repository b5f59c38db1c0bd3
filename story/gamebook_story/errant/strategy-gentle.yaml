# A prudent knight in the gentle basic game, without the optional rules. He follows the signposts, takes the
# adventures that he can finish, helps where it is cheap, and keeps away from monsters.
# strategy-strict.yaml differs only in the first preference.
- prefer: Choose another tale
- prefer: The Empty Seat

# The road
- prefer: ["Attack Sir*(easy", "Attack Sir*(good odds"]
  if: has horse and has lance and has shield and not worthy
- avoid: [Attack, Consider your, Seek out, Strike off, Keep your advantage, too soon, Go through the door,
    Refuse the penance, Go back on, Ask them to welcome, Storm the castle,
    Wait for a better, Not today, Withdraw from, Stay where you are, "you leave", "you forsake", Halt here,
    Ask for a pilgrimage, Ask for a castle, Joust with King, Some other fate, a detour, Hear what, Look at the map]
- prefer: [», Fight him for the stair]

# Fights
- prefer: Call to your dwarf
- prefer: ["Fight on (good", "Fight on (even*mercy"]
- prefer: Flee
- prefer: Send in your
- prefer: [Fight on, Give up your advantage, Offer a truce]
- prefer: Break your oath, and eat
- prefer: Break your oath, and take up
- prefer: [Take his, Have him ride]
- prefer: Use your sword*(easy
- prefer: [Stand and fight*brigand]
- avoid: [Stand and fight, Use your sword, Fight all three]
- avoid: Give your horse
- prefer: Slip away
  if: not has sword and not has lance
- prefer: [Joust with, Greet, Go gently, Speak from the heart]
- prefer: Slip away

# Adventures, requests and pleas
- avoid: ["Take up*deadly", "Take up*very hard", "Take up*perilous", "Take up*Rome", "Take up*Walk to",
    "Take up*six days", "Take up*seven days", "Take up*Faerie", "Take up*white hart"]
- avoid: [Take up the adventure, Promise your help, Ask for an adventure, Ask the household]
  if: worthy or count(errand) >= 3
- prefer: [Ask for a seat, Ask for the quest, prayer of healing, spell lifted, cured of poison]
- prefer: Be rid of the spell
- prefer: [Ask to be her knight, Become her knight, speak for you, Ask him to be your lord]
- prefer: Seek an audience
  if: spot == camelot
- prefer: Ask for a dwarf
  if: spot != camelot
- prefer: [Take up the adventure, Ask for an adventure, Ask the household, Ask him to join, released from]
- avoid: [Refuse your help, Ask for nothing]

# With nothing to do, he roams the countryside.
- prefer: [out into, Roam]

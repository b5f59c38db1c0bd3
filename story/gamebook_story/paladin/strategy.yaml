# A merciful paladin who does the three errands in order, sleeps at night and prays when it is needed.

# In a fight
- prefer: Pray instead
  if: life <= 3
- prefer: Ask for quarter
  if: life <= 2 and opponent != nothing and opponent.life > 1
- prefer: "Run, and risk"
  if: life == 2 and opponent != nothing and opponent.life > 1
- prefer: [Draw her in, Give way toward, Work round]
  if: opponent != nothing and not opponent.faltering
- prefer: [Ask who will, Tell her how well, Call him master]
  chance: 60%
  if: life >= 6
- prefer: [Send * for the lantern, Give the lantern, Grant quarter, Tell them to go home, Back away, Fight on]
- prefer: Strike
  if: opponent != nothing
- prefer: Dress your wounds
  if: life <= 4 or (here in [barn, corve, skarth] and watch != night)
- prefer: Go round by the fields
  if: life <= 4
- prefer: Take up the challenge

# Scenes
- avoid: [options, dishonour, Offer your own sword, Order them off, Give her the armour]
- prefer: [Go on, Your old mail, Report to the sheriff, Put it in the brazier, Read the letter, Pay for the seed]
- prefer: Tell her everything
  chance: 80%
- prefer: [bare your head, Hear all, Ride him down, Buy the cow, Buy his last, Put 3 gold, Walk in and lift]
- prefer: [Tell her everything, Take off your armour, Go up to the spring, Remind him, Demand it, Go in by the]
- prefer: [Pay the clerk, Confess your part, Sit down by the hangman, Ask the hermit, Lift the saint]
- prefer: [Leave him, Wait for dark]
  if: here != fen
- prefer: Claim their lives
  if: life >= 7
- prefer: [Buy them off, Sit still, Put a log, Sit down with them, Go in after him]
- prefer: Pay for the lesson
  if: level < 5
- prefer: Speak against the drum
  if: rebellion > 1

# Buying
- prefer: ["Sell", "Buy: Mail shirt"]
  if: not has plate
- prefer: "Buy: Poleaxe"
  if: maud.value != spared
- prefer: "Buy: Lantern"
- prefer: "Buy: Salve"
  if: count(salve) < 2
- prefer: Leave the market
- prefer: Go to market
  if: (gold >= 30 and not has poleaxe and maud.value != spared) or (gold >= 5 and not has lantern)
- prefer: [Hire the spearman, Hire the billman, Hire the linkboy]
- prefer: Look for a retainer
  if: gold >= 4 and not has retainer

# Rest
- prefer: [Wait for dark, Wade out]
  if: here == fen and life >= 5
- prefer: Keep vigil
  if: watch == night and life >= 5 + level and piety < 4
- prefer: Take a bed
  if: watch == night or life <= 4
- prefer: [Go in at, Sleep in, Camp]
  if: watch == night or life <= 4
- prefer: Go out
- prefer: Camp
  if: life < 5 + level and ((here == barn and at_home(maud)) or (here == corve and at_home(isaude)))
- prefer: Camp
  if: life < 5 + level and here == skarth

# The captains, and the fights worth seeking
- prefer: [Show what you have, Offer peace, Ask for two knights]
- prefer: [Fight Maud, Fight Isaude, Fight Aldous]
- prefer: Call out Maud
  if: has false_bushel and (maud.value == in_arms or gold >= 40)
- prefer: Call out Isaude
  if: has bones
- prefer: [Call out Aldous, Force the gate]
  if: has kings_letter
- prefer: [Go down into the crypt, Ask the burners, Follow the smooth track, Put out the beacon]
  if: life >= 7 and (here != stair or rebellion > 1)
- prefer: [Ask the abbot, Go to the purveyor]
  if: refused_on < day
- prefer: Fight

# The route. Each errand lists the places on the way to it, nearest first.

- prefer: [Ride * Lazar]
  if: not has knows_fen

- prefer: [Ride * Eel Fen]
  if: not bones_found
- prefer: [Ride * Ford, Ride * Lazar]
  if: not bones_found

- prefer: [Ride * Stannet]
  if: not has knows_bushel
- prefer: [Ride * Ford]
  if: not has knows_bushel

- prefer: [Ride * Cell]
  if: not has knows_letter
- prefer: [Ride * Wether]
  if: not has knows_letter
- prefer: [Ride * Stannet]
  if: not has knows_letter

- prefer: [Ride * Abbey]
  if: not letter_taken
- prefer: [Ride * Stannet]
  if: not letter_taken
- prefer: [Ride * Wether]
  if: not letter_taken

- prefer: [Ride * Aldbury]
  if: not bushel_taken

- prefer: [Ride * Barn]
  if: maud.value == in_arms or (maud.value == spared and gold >= 40)
- prefer: [Ride * Stannet, Ride * Wether]
  if: maud.value == in_arms or (maud.value == spared and gold >= 40)
- prefer: [Ride * Ford, Ride * Wood]
  if: maud.value == in_arms or (maud.value == spared and gold >= 40)

- prefer: [Ride * Corve]
  if: still_out(isaude)
- prefer: [Ride * Wood]
  if: still_out(isaude)
- prefer: [Ride * Wether]
  if: still_out(isaude)

- prefer: [Ride * Skarth]
  if: still_out(renn)
- prefer: [Ride * Stair]
  if: still_out(renn)
- prefer: [Ride * Wood, Ride * Cell]
  if: still_out(renn)

- prefer: [Ride * Wether, Ride * Wood, Ride * Stair]

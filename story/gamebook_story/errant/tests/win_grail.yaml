name: The Grail quest, won from the first page
seed: 883310809
steps:
  - choose: "The Grail: begin on the quest, and bring the cup to Camelot (short)"
  - choose: "Strictly: death is death, adventures allow no detour, and there are 10 days for each stage"
  - choose: "The plain tale, without the optional rules"
  - choose: "» Ride out into Wessex, toward Carbonek"
  - choose: Slip away
  - choose: "» Ride to Wales, toward Carbonek"
  - choose: "» Ride to North Wales, toward Carbonek"
  - choose: "» Ride to Listenoise, toward Carbonek"
  - choose: "» Visit the shrine of Carbonek"
  - choose: Fight him for the stair
  - choose: Fight on until the matter changes
  - choose: Fight on until the matter changes
  - choose: Fight on until the matter changes
  - choose: "Say nothing, and go on"
  - choose: "» Walk out into Listenoise, toward Camelot"
  - choose: "» Walk to Strangore, toward Camelot"
  - choose: Go gently up to the badger
  - choose: Fight on until the matter changes
  - choose: "» Walk to Arden, toward Camelot"
  - choose: Greet Sir Edward Sans Pity
  - choose: "» Walk to Wessex, toward Camelot"
  - choose: "» Lodge at Camelot, among friends"
expect:
  ending: win

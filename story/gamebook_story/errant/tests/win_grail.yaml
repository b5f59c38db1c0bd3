name: The Grail quest, won from the first page
seed: 883310809
steps:
  - choose: "The Grail: begin on the quest, and bring the cup to Camelot (short)"
  - choose: "Strictly: the slain start again from nothing, adventures allow no detour, and a stage is 10 days"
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
  - choose: "» Walk out into Listenoise, toward Camelot, for fresh gear"
  - choose: "» Walk to Strangore, toward Camelot, for fresh gear"
  - choose: Go gently up to the badger
  - choose: Fight on until the matter changes
  - choose: "» Walk to Arden, toward Camelot, for fresh gear"
  - choose: Greet Sir Edward Sans Pity
  - choose: "» Walk to Wessex, toward Camelot, for fresh gear"
  - choose: "» Lodge at Camelot, among friends, for fresh gear"
expect:
  ending: win

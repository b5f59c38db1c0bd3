name: The Grail quest, won from the first page
seed: 883310818
steps:
  - choose: "The Grail: begin on the quest, and bring the cup to Camelot (short)"
  - choose: "Strictly: death is death, and there are 10 days for each stage"
  - choose: "The plain tale, without the optional rules"
  - choose: "» Ride out into Wessex, toward Carbonek"
  - choose: "» Ride to Wales, toward Carbonek"
  - choose: "» Ride to North Wales, toward Carbonek"
  - choose: "» Ride to Listenoise, toward Carbonek"
  - choose: Greet King Pellam
  - choose: "Take up the adventure: Speak for the poor (close at hand)"
  - choose: "» Visit the shrine of Carbonek"
  - choose: Fight him for the stair
  - choose: Fight on until the matter changes
  - choose: Fight on until the matter changes
  - choose: Fight on until the matter changes
  - choose: "» Ride out into Listenoise, toward Camelot and Lonazep"
  - choose: "» Ride to Strangore, toward Camelot"
  - choose: Stand and fight the brigand (Wound Level 1)
  - choose: "» Ride to Arden, toward Camelot"
  - choose: "» Ride to Wessex, toward Camelot"
  - choose: "» Lodge at Camelot, among friends"
expect:
  ending: win

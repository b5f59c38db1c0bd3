name: The Grail quest, won from the first page
seed: 883310840
steps:
  - choose: "The Grail: begin on the quest, and bring the cup to Camelot (short)"
  - choose: "Strictly: death is death, and there are 10 days for each stage"
  - choose: "The plain tale, without the optional rules"
  - choose: "» Ride out into Wessex, toward Carbonek"
  - choose: "» Ride to Wales, toward Carbonek"
  - choose: Greet Sir Gilbert the Loud
  - choose: Fight on until the matter changes
  - choose: Have him ride with you
  - choose: "» Ride to North Wales, toward Carbonek"
  - choose: "» Ride to Listenoise, toward Carbonek"
  - choose: "» Visit the shrine of Carbonek"
  - choose: Fight him for the stair
  - choose: Fight on until the matter changes
  - choose: "» Ride out into Listenoise, toward Camelot"
  - choose: "» Ride to Strangore, toward Camelot"
  - choose: "» Ride to Arden, toward Camelot"
  - choose: "» Ride to Wessex, toward Camelot"
  - choose: "» Lodge at Camelot, among friends"
expect:
  ending: win

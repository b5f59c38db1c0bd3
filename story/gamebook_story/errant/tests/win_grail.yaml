name: The Grail quest, won from the first page
seed: 1
steps:
  - choose: "The Grail: begin on the quest, and bring the cup to Camelot (short)"
  - choose: "Strictly: the slain start again from nothing, adventures allow no detour, and a stage is 10 days"
  - choose: "The plain tale, without the optional rules"
  - choose: "» Ride out into Wessex, toward Carbonek"
  - choose: "» Ride to Wales, toward Carbonek"
  - choose: "» Ride to North Wales, toward Carbonek"
  - choose: "Greet Sir Pedivere Crookshield"
  - choose: "Flee (one try: you win nothing, and it costs 6 Virtue)"
  - choose: "» Ride to Listenoise, toward Carbonek"
  - choose: "Greet Sir Lavaine"
  - choose: "Take up the adventure: The great tournament (some two days off; hard: three bouts, none to the death)"
  - choose: "Slip away"
  - choose: "» Visit the shrine of Carbonek"
  - choose: "Fight him for the stair"
  - choose: "Fight on (poor odds: win, or be at his mercy)"
  - choose: "» Ride out into Listenoise, toward Camelot and the Castle of Maidens, for fresh gear"
  - choose: "» Ride to Strangore, toward Camelot, for fresh gear"
  - choose: "» Ride to Arden, toward Camelot, for fresh gear"
  - choose: "Stand and fight three brigands (easy: win 3 Chivalry, or lose all your gear)"
  - choose: "» Ride to Wessex, toward Camelot, for fresh gear"
  - choose: "Greet Sir Ider of the Isles"
  - choose: "Have him ride with you"
  - choose: "» Lodge at Camelot, among friends (The great tournament), for fresh gear"
expect:
  ending: The Grail comes to Camelot

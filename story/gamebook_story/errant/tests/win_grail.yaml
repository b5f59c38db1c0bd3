name: The Grail quest, won from the first page
seed: 0
steps:
  - choose: "Choose another tale, or other rules"
  - choose: "Have it told strictly (it is now gentle)"
  - choose: "The Grail: begin on the quest, and bring the cup to Camelot (short)"
  - choose: "» Set out for Carbonek: some three days off, by way of Wales, North Wales and Listenoise"
  - choose: "Go gently up to the wolf"
  - choose: "Take up the adventure: Break the Irish reivers (close at hand)"
  - choose: "» Make for the Reivers' Bog (Break the Irish reivers)"
  - choose: "» Set out for Carbonek: some two days off, by way of North Wales and Listenoise"
  - choose: "Greet Sir Raynold of the Thorn"
  - choose: "Go gently up to the boar"
  - choose: "Kneel and pray for her"
  - choose: "Ask to be her knight (6 Virtue, and 5 Chivalry)"
  - choose: "Fight him for the stair"
  - choose: "Fight on (poor odds: win, or be at his mercy)"
  - choose: "» Set out for Camelot: some three days off, by way of Strangore, Arden and Wessex"
  - choose: "Greet Sir Gaheris"
  - choose: "Joust with Sir Gaheris of the Round Table (no match for you): the loser keeps his life and liberty"
  - choose: "Go gently up to the boar"
  - choose: "Greet Dame Olwen"
  - choose: "Leave it for another knight"
expect:
  ending: The Grail comes to Camelot

title: The Ebb Bell
author: The gamebook authors
blurb: >-
  The tide has come in and will not go out. Cross the sea by ticket, ship or raft, mend the bell
  that calls the ebb, and find out who stopped it, before the City needs gills. Start here.
start: prologue
cover: cover.svg
theme: tide
players: 1-4
credits: >-
  The attributes and the rules of the sea crossing follow the web gamebook Adventuria.
  The shores, the quest, the combat rules, the pictures and all of the prose are original.

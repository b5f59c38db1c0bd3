title: Errant
author: The gamebook authors
blurb: >-
  Ride out through Arthur's Britain with a horse, a lance and a name that nobody knows. Joust, swear,
  blunder and be enchanted, until the King finds you a seat at his table, or you find the Grail.
start: prologue
cover: cover.svg
theme: heraldry
players: 1-4
credits: >-
  The mechanics follow the board game Knights of Camelot (TSR, 1980), with gaps filled after the fan edition
  Time of Legends and by house rules. Names come from Malory and the older romances. The text is original.

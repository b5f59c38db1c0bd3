title: The Martinmas Boar
author: The gamebook authors
blurb: >-
  An old earl wants a boar's head on his table by Martinmas, and does not say why. Choose one of six
  knights, survive the dinner, and ride into the forest, where your own character is the chief hazard.
start: invitation
cover: cover.svg
theme: greenwood
credits: >-
  The mechanics follow the quick-start rules of Pendragon, 6th edition, published by Chaosium, which has
  no connection with this book. The story, the people and the house rules are original.

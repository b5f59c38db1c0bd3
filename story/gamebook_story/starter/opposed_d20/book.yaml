title: The Knight at the Bridge
author: Your name here
blurb: A short errand for one knight, with a temptation and a fight.
start: road
credits: The mechanics follow the quick-start rules of Pendragon, 6th edition (Chaosium).

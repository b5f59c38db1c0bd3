title: Quarter Given
author: The gamebook authors
blurb: >-
  Seven years ago you carried a safe-conduct to forty men, and they were hanged under it. Now their shire
  has risen, and you are sent alone to put down its three captains. They may ask you for mercy.
start: confession
credits: >-
  The dice, levels, minions and morale follow the manner of Four Against Darkness by Andrea Sfiligoi
  (Ganesha Games), and the duels, quarter and lantern follow solo rules for a paladin in that game. The shire,
  its people and all the prose are original.

title: Quarter Given
author: The gamebook authors
blurb: >-
  Seven years ago you carried a safe-conduct to forty men, and they were hanged under it. Now their shire
  has risen, and you are sent alone to put down its three captains. They may ask you for mercy.
start: confession
theme: vellum
cover: cover.svg
credits: >-
  The mechanics are in the manner of Four Against Darkness by Andrea Sfiligoi (Ganesha Games). The shire,
  its people and all the prose are original.

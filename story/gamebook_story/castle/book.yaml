title: Soft Feet at Castle Crake
author: The gamebook authors
blurb: >-
  Three wards, two days and one neck. Steal into a petty lord's castle for a prisoner, a charter or a
  back door, and get out again before the garrison wakes up to you.
start: alehouse
cover: cover.svg
theme: midnight
credits: >-
  The alert levels, the encounter and reaction tables and the residents' gear follow a referee's procedure
  for castle encounters in old-school tabletop role-playing. The castle, its people and the prose are original.

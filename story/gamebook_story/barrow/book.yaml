title: The Midwinter Count
id: barrow
author: The gamebook authors
blurb: >-
  Every midwinter the king under the hill counts what he owns. This year he is short, and has taken your
  brother to make up the number. You have a crook, a lantern, two dice, and until sunrise.
start: cottage
cover: cover.svg
theme: barrow
numbers: false
credits: >-
  Skill, Stamina, Luck and the fights follow the Fighting Fantasy gamebooks of Steve Jackson and
  Ian Livingstone, with smaller scores. The story, the map, the cover and the prose are original.

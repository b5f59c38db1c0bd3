title: The Ford
blurb: A wolf holds the only crossing.
numbers: true
cover: cover.svg
theme: greenwood

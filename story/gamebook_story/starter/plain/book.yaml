title: The Last Ferry
author: Your name here
blurb: One river, one night, and not quite enough money.

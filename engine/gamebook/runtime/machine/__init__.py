"""The machine: it runs a Program until the game needs an answer."""

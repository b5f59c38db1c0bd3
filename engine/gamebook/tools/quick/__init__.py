"""Random games for one player, as fast as Python can play them. Only `playtest` uses this.

Each routine becomes a Python function, which keeps no history, words no prose and never waits: a menu is
answered where it is met. It handles only games in which all goes well. At any fault, anything rare, and
anything that is not far below every limit, it gives up, and the real machine plays that game instead.
The gain is in docs/testing.md.
"""

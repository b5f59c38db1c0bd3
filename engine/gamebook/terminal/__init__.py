"""The readers for a terminal: full screen, plain and JSON."""

"""Exact odds, from a machine that tries every way that the dice can fall."""

"""The machine that plays a compiled book. Standard library only."""

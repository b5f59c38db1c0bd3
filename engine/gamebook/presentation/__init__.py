"""The Scene that every reader draws, and every word that a reader sees. Standard library only."""

"""Text to lines, to syntax, to a checked Program."""

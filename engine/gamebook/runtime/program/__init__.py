"""A compiled book: the instruction set, the outline of its declarations, and their JSON."""

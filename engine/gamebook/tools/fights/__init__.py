"""The odds of a fight: an expression with rounds and choices, too large to try branch by branch."""

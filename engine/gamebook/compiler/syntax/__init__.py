"""The first pass: text to a typed tree. `tree` has the nodes, and `reading` the ways in."""

"""Making a book into a file to hand to a reader."""

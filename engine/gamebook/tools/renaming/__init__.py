"""Renaming anything in a book, for the `rename` command and the language server."""

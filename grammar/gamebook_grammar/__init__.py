"""The grammar of the book language, and syntax highlighting for editors."""

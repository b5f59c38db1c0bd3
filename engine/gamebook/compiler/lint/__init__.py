"""Warnings of what is sound, but probably not meant. Nothing here changes what a book compiles to."""

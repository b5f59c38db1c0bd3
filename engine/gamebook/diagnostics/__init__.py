"""Mistakes in a book, as data, and the catalogue of their wordings."""

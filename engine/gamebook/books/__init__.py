"""Finding, reading, caching and watching a book's files; its manifest; the shelf."""

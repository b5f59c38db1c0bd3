"""Setting a book as a PDF or an EPUB: the paper book as a `volume`, or any book's source as a `draft`."""

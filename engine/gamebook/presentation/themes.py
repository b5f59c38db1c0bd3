"""The looks that a book may ask for. Their colours and type are in the browser reader's `themes.css`."""

THEMES = ("paper", "tide", "midnight", "vellum", "greenwood", "heraldry", "barrow")  # the default is first

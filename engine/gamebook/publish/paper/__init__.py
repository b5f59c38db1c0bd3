"""The paper book, as data: `making.paper_book` makes it, `model` is its shape, and `wording` words it.

book = making.paper_book(analysis)    # raises BookError for all that a pencil cannot do
wording = Wording(book)               # blocks of spans, for a typesetter
making.keep_numbers(analysis, book)   # once it is exported, so that the next edition agrees
"""

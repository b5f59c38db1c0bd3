from contextlib import ExitStack

import pytest

from gamebook import load
from gamebook.books import sources
from gamebook.publish import formats
from gamebook.publish.order import Order
from helpers import write

EVERYTHING = """
use arms_and_magic
monster ox "ox":
    vitae = 4
item rope "Rope":
    about = "Forty feet."
achievement roped "Roped":
    about = "Find the rope."
achievement never "Never":
    about = "Nobody does."
achievement unseen "Secret":
    hidden = true
appendix map "The map":
    ```
    [you] -- cave
    ```
page start "Start":
    ~ gain rope
    ~ award roped
    You roll {4d6kh3} and *then* 🎲 **{d20 + 2}**, ***both***.

    > Ann: שלום לכולם, <b>

    ![A dot](dot.svg)
    * [needs false] Shut
    * [try d6 > 3] Leap
    ~ fight(new ox)
    ~ ask name "Your name?"
    * Win
        ~ end win "Well done, {name}"
    * Lose
        ~ end lose "Alas"
"""


@pytest.fixture
def tab(browser):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(browser.new_context(**options)).new_page()


@pytest.fixture
def export(tmp_path):
    """Export a book, and give the address of the file."""

    def export(book, name="book.html", seed=1):
        formats.export(Order(sources.find(book), load(book), None, seed), tmp_path / name)
        return (tmp_path / name).as_uri()

    return export


@pytest.fixture
def everything(tmp_path):
    """A book with one of each thing that a reader draws."""
    folder = tmp_path / "everything"
    write(folder / "a.book", EVERYTHING)
    write(folder / "book.yaml", "players: 1-3\nblurb: A test.\ncredits: Nobody.\ncover: dot.svg\ntheme: tide")
    write(folder / "dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600"/>')
    return folder

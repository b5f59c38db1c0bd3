"""`export --draft`."""

import pytest

from gamebook.books import sources
from gamebook.compiler.loading import load
from gamebook.compiler.syntax import tree
from gamebook.compiler.syntax.reading import parse_book
from gamebook.publish.typeset.draft import draft_of
from helpers import gamebook, write
from printed_books import HOSTILE, documents_of, everything, exported, pages_of, squeezed, words_of

BOOK = """
stat gold = 3
stat name = ""

table price(n):
    | 1    | 2 |
    | else | 5 |

page start "The Gate":
    You have {gold} coins{if gold > 2: , and *friends* | , alone}.
    ~ ask name "Who goes there?"
    ~ if gold > 1: The guard smiles.
    ~ else:
        He frowns.
        ~ gold = price(1)
    * [once] Pay -> yard
    * Leave
        ~ end lose

page yard:
    ~ end win
"""


def test_logic_stands_beside_its_prose(tmp_path):
    book = sources.find(write(tmp_path / "gate.book", BOOK))
    stats, table, start, yard = draft_of(book, load(book).outline.about).files[0].entries
    assert stats.listing == 'stat gold = 3\nstat name = ""'
    assert table.table == [["1", "2"], ["else", "5"]]
    assert (start.head, start.title, start.place) == ("page start", "The Gate", "gate.book:8")
    assert [(row.block.text, [note.text.strip() for note in row.notes]) for row in start.rows] == [
        ("You have {gold} coins{if gold > 2: , and friends | , alone}.", ['ask name "Who goes there?"']),
        ("The guard smiles.", ["if gold > 1:"]),
        ("He frowns.", ["else:", "gold = price(1)"]),
        ("Pay", ["[once]", "-> yard"]),
        ("Leave", ["end lose"]),
    ]
    assert start.rows[3].notes[1].link == yard.number


def test_a_book_that_cannot_go_on_paper_has_a_draft(tmp_path):
    gamebook("export", write(tmp_path / "gate.book", BOOK), "--draft", cwd=tmp_path)
    text = squeezed("".join(pages_of(tmp_path / "gate-draft.pdf")))
    places = [text.index(each) for each in ("statgold", "pagestart", "Whogoes", "Hefrowns", "pageyard")]
    assert places == sorted(places)


def test_text_stays_text(tmp_path):
    text = squeezed("".join(pages_of(exported(everything(tmp_path), tmp_path / "draft.pdf", draft=True))))
    places = "title author blurb credits Coin rat Title Prose Verse Quotation Picture Choice Ending Appendix"
    assert [place for place in places.split() if squeezed(place + HOSTILE) not in text] == []


@pytest.mark.parametrize("name", sources.bundled())
def test_no_word_of_a_bundled_book_is_left_out(name, tmp_path):
    documents = documents_of(exported(name, tmp_path / "draft.epub", draft=True))
    for number, file in enumerate(parse_book(sources.find(name))):
        text = words_of(documents[f"file-{number}.xhtml"])
        written = [node.text for node in tree.walk(file) if isinstance(node, tree.Wording)]
        assert [words for words in written if words.strip() not in text] == []

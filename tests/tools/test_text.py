"""`gamebook text`."""

from gamebook.tools.text import count_words
from helpers import gamebook, write

STORY = """
stat gold "Gold" = 3
// A comment.
page quay "The Quay":
    You have *{gold}* coins,
    and {if gold > 2: a {vary: full | fat} purse | no hope}.

    > Dear Wren
    ~ ask name "Who goes there?"
    ~ if name == "secret": Hush.
    * [needs gold > 1, else "Too poor"] Pay {"him" if gold > 9 else "her"} -> sea
"""


def book(folder):
    write(folder / "book.yaml", "title: Salt Road\nstart: quay\n")
    write(folder / "a.book", 'var name = ""\npage sea:\n    Waves.\n    ~ end win "At sea"\n')
    write(folder / "b.book", STORY)
    return folder


def test_the_prose_comes_in_order_without_its_code(tmp_path):
    assert gamebook("text", book(tmp_path)).stdout.rstrip().split("\n\n") == [
        *("Salt Road", "Gold", "The Quay", "You have … coins, and a full / fat purse / no hope."),
        *("Dear Wren", "Who goes there?", "Hush.", "Pay …", "him", "her", "Too poor", "Waves.", "At sea"),
    ]


def test_words_are_counted_by_file(tmp_path):
    assert gamebook("text", book(tmp_path), "--count").stdout == (
        " 2  book.yaml\n24  b.book\n 3  a.book\n29  in all\n"
    )
    assert count_words("It’s half-past two—or so … 猫がいる。") == 5 + 4


def test_a_draft_need_not_compile_but_must_be_readable(tmp_path):
    draft = write(tmp_path / "draft.book", "page a:\n    So far.\n    -> unwritten\n")
    assert gamebook("text", draft).stdout == "So far.\n"
    write(draft, "page a:\n    So {far.\n")
    assert "draft.book:2" in gamebook("text", draft, status=1).stderr

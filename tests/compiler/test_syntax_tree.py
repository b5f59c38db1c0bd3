"""The tree that tools are given."""

from pathlib import Path

import pytest

from gamebook.books import sources
from gamebook.compiler.syntax import reading, tree
from gamebook.compiler.syntax.report import Findings, Report
from gamebook.presentation.scene import EMPHASIS
from gamebook.text import fold

BOOK = """\
// The cellar
stat gold "Gold" = 3 in 0..  // coins
var doors = [
    1,  // the first
    2]

table loot on d6:
    | 1-3 | gold + 1 |  // poor
    | 4+  |          |

page cellar "The Cellar" was 12:  // below
    You have *only
    {gold}* coins.
    // to do
    ~ if gold > 2: Rich.
    ~ else:  // never
        ~ gain 2 arrow
    * [once] Pay {gold} -> cellar  // again
"""


def nodes(root, sort):
    return [node for node in tree.walk(root) if isinstance(node, sort)]


def expression(text):
    return reading.parse_expression(tree.Line(1, 0, text), Report("", Findings()))


def test_every_comment_is_kept_with_its_place():
    expected = [
        (number, line.index("//"), line[line.index("//") :])
        for number, line in enumerate(BOOK.split("\n"), 1)
        if "//" in line
    ]
    assert [(c.number, c.column, c.text) for c in reading.parse_text(BOOK).comments] == expected


def test_a_paragraph_gives_its_source_its_lines_and_its_styles():
    paragraph = nodes(reading.parse_text(BOOK), tree.Paragraph)[0]
    assert paragraph.source == "You have *only\n{gold}* coins."
    assert [line.number for line in paragraph.lines] == [12, 13]
    assert [run.style for run in paragraph.prose] == [0, EMPHASIS, 0]
    assert [type(piece) for piece in paragraph.prose[1].pieces] == [tree.Wording, tree.Wording, tree.Hole]


def test_a_choice_gives_its_label_as_written():
    (choice,) = nodes(reading.parse_text(BOOK), tree.Choice)
    assert choice.source == "Pay {gold}"
    assert choice.line.text[choice.label_start :].startswith(choice.source)
    assert choice.body[-1].command.page.name == "cellar"


def test_a_mistake_in_a_cell_waits_for_the_checker():
    findings = Findings()
    (table,) = nodes(reading.parse_text(BOOK, findings=findings), tree.Table)
    assert isinstance(table.rows[0].cells[0].value, tree.Binary)
    assert isinstance(table.rows[1].cells[0].value, tree.Mistake)
    assert findings.diagnostics == []


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("d6", (0, False, False, None, False)),
        ("4d6kh3", (3, False, False, None, False)),
        ("(n)d(20)kl1", (1, True, False, None, False)),
        ("d6!", (0, False, True, None, False)),
        ("d(8)!7", (0, False, True, 7, False)),
        ("d66", (0, False, False, None, True)),
    ],
)
def test_dice_have_plain_fields(text, fields):
    dice = expression(text)
    assert (dice.keep, dice.keep_lowest, dice.explodes, dice.explodes_from, dice.tens) == fields
    assert (dice.start, dice.end) == (0, len(text))


def test_an_expression_may_be_100_deep_and_no_more():
    assert expression("a" + " + a" * 100)
    assert expression("a" + " + a" * 101) is None


@pytest.mark.parametrize("name", sources.bundled())
def test_every_name_in_a_bundled_book_is_where_the_tree_says(name):
    book, findings = sources.find(name), Findings()
    checked = 0
    for file in reading.parse_book(book, findings):
        rows = Path(book.folder, file.name).read_text(encoding="utf-8").split("\n")
        for node, line in tree.walk_with_lines(file):
            if isinstance(node, tree.Name) and not line.text.startswith("```"):
                number, column, length = line.place(node.start, node.end)
                assert fold(rows[number - 1][column - 1 :][:length].strip("() ")) == node.name
                checked += 1
    assert checked and findings.diagnostics == []


def test_a_broken_line_stays_in_the_tree_and_says_what_it_was_meant_to_be():
    findings = Findings()
    file = reading.parse_text(
        "gold = 3\npage start:\n    ~ if true: ~ goto cellar 2\n    ~ goto cellar", findings=findings
    )
    assert isinstance(file.declarations[0], tree.BrokenDeclaration)
    assert [broken.line.number for broken in nodes(file, tree.Broken)] == [3, 4]
    assert "gold" in findings.meant_to_declare and "cellar" not in findings.meant_to_declare
    hints = [diagnostic.hint for diagnostic in findings.without_echoes(findings.diagnostics)]
    assert (hints[0], hints[2]) == ("write stat gold = 3", "write -> cellar")


@pytest.mark.parametrize(
    "row", ["    {gold}", "      +--{gold}", "  {gold}", "    a\tb\t{gold}", "\t{ gold }"]
)
def test_a_place_in_a_drawing_is_where_it_is_written(row):
    file = reading.parse_text(f"page a:\n    ```\n    top\n\n{row}\n    ```\n")
    [hole] = nodes(file, tree.Hole)
    assert hole.line.place(hole.expression.start, hole.expression.end) == (5, row.index("gold") + 1, 4)

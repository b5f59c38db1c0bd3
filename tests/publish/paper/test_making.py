"""What the paper book says, how it is numbered, and what is refused."""

import json
import re
from itertools import accumulate

import pytest
from click.testing import CliRunner

from gamebook import Game
from gamebook.books import sources
from gamebook.cli.check import command as check
from gamebook.compiler.build import analyse, analyse_text
from gamebook.diagnostics.diagnostic import BookError
from gamebook.errors import GamebookError
from gamebook.publish.paper import making, numbering, numbers_file
from gamebook.publish.paper.sections import links
from gamebook.publish.paper.wording import Wording

END = "\n ~ end win"
KIT = "use skill_and_stamina\nenemy rat\n"


def printed(text):
    """Return the words of each section by its key, with the key of each link in place of its number."""
    book = making.paper_book(analyse_text(text))
    keys, wording = {each.number: each.key for each in book.sections}, Wording(book)
    return {
        each.key: " ".join(
            "".join(f"<{keys[span.link]}>" if span.link else span.text for span in block.spans)
            for block in wording.section(each)
        )
        for each in book.sections
    }


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("~ if has rope: -> b\n -> c", "If you have the Rope, turn to <b>. If not, turn to <c>."),
        ("~ gold -= 2\n -> b", "Lose 2 Gold. Turn to <b>."),
        (
            "~ roll 2d6:\n  2-6: -> b\n  7+: -> c",
            "Roll two dice. On 2 to 6, turn to <b>. On 7 or more, turn to <c>.",
        ),
        (
            "* [needs gold >= 2] Pay -> b\n * Go -> c",
            "If your Gold is 2 or more: Pay — turn to <b>. Go — turn to <c>.",
        ),
        ("* [once] Look -> b\n * Go -> c", "Look — turn to <b>. Go — turn to <c>."),
        ("* If you dare, turn to 2 -> 2", "If you dare, turn to <2>"),
        ("{if on_paper: Ink | Light}.\n -> b", "Ink. Turn to <b>."),
    ],
)
def test_instructions_read_like_the_classics(body, said):
    pages = "".join(f"\npage {name}:\n {name}.{END}" for name in ("b", "c", "2"))
    assert printed(f'stat gold "Gold" = d6\nitem rope "Rope"\npage a:\n {body}{pages}')["a"] == said


def test_hidden_names_and_answers_are_not_given_away():
    text = " ".join(
        printed(
            'stat poisoned = false\npage a:\n ~ ask word "Who?" expecting ["linnet"]\n'
            ' ~ if word != nothing: ~ poisoned = true\n ~ ask n "How many?" in 1..999\n'
            f" ~ if n == 731 and poisoned: ~ end lose{END}"
        ).values()
    )
    assert "codeword" in text and not re.search("(?i)poisoned|linnet|731", text)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("page a:\n ~ if secret d6 > 3: Boo.", 2, "roll secret"),
        ('stat g "G" = 1\npage a:\n ~ secret: ~ g += 1', 3, "in secret"),
        ('page a:\n ~ ask name "Who?"\n {name}', 2, "free text"),
        ('page a:\n ~ ask w "?" expecting ["ab", "c"]\n {w}', 2, "same number"),
        ('page a:\n ~ ask w "?" expecting ["門"]\n {w}', 2, "A to Z"),
        ("page a:\n {pick([1, 2])}", 2, "pick or shuffle"),
        ("page a:\n {listing(pack)}", 2, "carrying"),
        ("stat s = []\npage a:\n ~ s += 1\n {count(s)}", 1, "a list"),
        ("page a:\n ~ let n = 0\n ~ while d6 > 1: ~ n += 1\n {n}", 3, "each value"),
        ("when here == a: Boo.\npage a:", 1, '"here"'),
        (
            KIT + "replace rule take_blows(all_of):\n ~ return 0\npage a:\n ~ fight(rat)",
            4,
            "printed rules would be wrong",
        ),
        (KIT + "page a:\n ~ let foe = new rat\n ~ fight(foe)\n {foe.stamina}", 6, "may change this copy"),
        (
            "event e()\non e: Boo.\nrule r():\n ~ printed: Do it.\n ~ fire e()\npage a:\n ~ r()",
            2,
            'fires "e"',
        ),
        ("stat s = 0\nrule r():\n ~ printed: Do it.\n ~ s += 1\npage a:\n ~ r()\n {s}", 7, 'changed by "r"'),
    ],
)
def test_what_a_pencil_cannot_do_is_named_and_refused(text, line, said):
    analysis = analyse_text(text + END)
    found = making.problems(analysis)
    assert any((each.code, each.line) == ("paper", line) and said in each.message for each in found), found
    assert all(each.hint for each in found)
    with pytest.raises(BookError):
        making.paper_book(analysis)


def test_check_reports_it_only_when_asked(tmp_path):
    path = tmp_path / "a.book"
    path.write_text("page a:\n ~ if secret d6 > 3: Boo." + END)
    assert CliRunner().invoke(check, [str(path)]).exit_code == 0
    result = CliRunner().invoke(check, [str(path), "--paper", "--json"])
    assert result.exit_code == 1 and [each["code"] for each in json.loads(result.output)] == ["paper"]


def test_the_paper_forms_never_reach_play():
    text = 'rule r():\n ~ printed: Ink.\n Light.\npage a:\n ~ r()\n ~ if on_paper: ~ end lose "Torn"' + END
    program = analyse_text(text).playable()
    assert Game(program).scene.text == ["Light."]
    assert "Ink" not in program.as_json() and program.endings == [("win", "You have won")]


def test_the_new_words_give_way_to_a_books_own():
    text = (
        KIT
        + "stat on_paper = true\nstat printed = 1\n"
        + "page a:\n ~ printed += 1\n ~ if on_paper: {printed}\n ~ fight(rat)"
    )
    game = Game(analyse_text(text + END).playable())
    assert game.scene.text[0] == "2"
    assert game.scene.stats["in_a_fight"] is True


@pytest.mark.parametrize(
    "text", ["page a:\n ~ printed: Ink.", 'rule r():\n ~ printed "Then": Ink.\npage a:\n ~ r()']
)
def test_a_printed_form_out_of_place_is_an_error(text):
    assert [each.code for each in analyse_text(text + END).diagnostics] == ["paper"]


def chain(names):
    pages = (
        f"page {name}:\n {'word ' * 60}\n -> {to}\n"
        for name, to in zip(names, [*names[1:], "last"], strict=True)
    )
    return "".join(pages) + "page last:" + END


def numbered(path, text):
    path.write_text(text)
    analysis = analyse(sources.find(str(path)))
    book = making.paper_book(analysis)
    making.keep_numbers(analysis, book)
    assert [each.number for each in book.sections] == list(range(1, len(book.sections) + 1))
    return book, {each.key: each.number for each in book.sections}


def test_numbers_are_shuffled_apart_and_outlast_an_edit(tmp_path):
    path, names = tmp_path / "a.book", [*(f"p{n}" for n in range(60)), "7"]
    book, first = numbered(path, chain(names))
    assert (first["p0"], first["7"]) == (1, 7)
    ends = [0, *accumulate(map(numbering.length, book.sections))]
    pairs = [sorted((each.number, to)) for each in book.sections for to in links(each.steps)]
    assert min(ends[later - 1] - ends[earlier] for earlier, later in pairs) >= numbering.SPREAD
    _, grown = numbered(path, chain([*names[:9], "added", *names[9:]]))
    assert grown == {**first, "added": 63}
    _, shrunk = numbered(path, chain([name for name in [*names, "added"] if name != "p30"]))
    assert shrunk == {**{key: n for key, n in first.items() if key != "p30"}, "added": first["p30"]}


@pytest.mark.parametrize("saved", ["{", "[]", '{"version": 1, "sections": {"a": "x"}}', '{"version": 2}'])
def test_a_damaged_file_of_numbers_is_named_and_kept(tmp_path, saved):
    file = tmp_path / "a.section-numbers.json"
    file.write_text(saved)
    with pytest.raises(GamebookError, match=re.escape(file.name)):
        numbered(tmp_path / "a.book", chain(["a"]))
    assert file.read_text() == saved


def test_the_bundled_book_comes_with_its_numbers():
    found = sources.find("barrow")
    book = making.paper_book(analyse(found))
    assert {each.key: each.number for each in book.sections} == numbers_file.read(found)

"""The warnings of `compiler/lint`: each where it has cause, and silent where it has none."""

from textwrap import dedent, indent

import pytest

from gamebook.books import sources
from gamebook.compiler import source_file
from gamebook.compiler.build import analyse, analyse_text
from helpers import write

DECLARATIONS = """
stat gold "Gold" = 5 in 0..20
stat torches "Torches" = 3
stat skill "Skill" = d6 + 6
stat rude "Rude" = false
stat met "Met" = false
words weather: calm, windy, stormy
var sky "Sky" = calm
stat purse "Purse" is min(gold, 10)
on turn_start:
    ~ gold += 1
    ~ torches -= 1
    ~ met = true
    ~ sky = windy
"""


def found_in(text):
    analysis = analyse_text(dedent(text))
    assert analysis.program, analysis.diagnostics
    return analysis.diagnostics


def codes(text):
    return [each.code for each in found_in(text)]


def on_page(lines, more=""):
    return found_in(f"{DECLARATIONS}page start:\n{indent(lines, '    ')}\n    ~ end win\n{more}")


@pytest.mark.parametrize(
    ("condition", "why"),
    [
        ("rude", 'nothing changes "rude"'),
        ("rude == true", 'nothing changes "rude"'),
        ("gold >= 50", '"gold" is never more than 20'),
        ("20 < gold", '"gold" is never more than 20'),
        ("gold < 5", '"gold" is never less than 5'),
        ("torches > 3", '"torches" is never more than 3'),
        ("skill == 13", '"skill" is never more than 12'),
        ("purse > 10", '"purse" is never more than 10'),
        ("sky == stormy", '"sky" is never given such a value'),
        ("sky is weather.stormy", '"sky" is never given such a value'),
        ("not gold <= 20", '"gold" is never more than 20'),
        ("met and rude", 'nothing changes "rude"'),
        ("rude or gold > 20", 'nothing changes "rude"'),
        ("met and not met", 'no value of "met" passes all its tests'),
        ("gold > 9 and gold < 10", 'no value of "gold" passes all its tests'),
        ("2d6 + 1 > 13", "the roll gives 3 to 13"),
        ("4d6kh3 == 19", "the roll gives 3 to 18"),
    ],
)
def test_a_condition_that_cannot_hold(condition, why):
    (warning,) = on_page(f"~ if {condition}: Yes.")
    assert (warning.code, warning.message) == ("never-true", f"this can never be true: {why}")


@pytest.mark.parametrize(
    "condition",
    [
        *("met", "not rude", "rude or met", "gold >= 20", "gold != 5", "torches < -9", "skill == 12"),
        *("sky == windy", "sky > calm", "gold > torches", "gold > 9 and gold < 11", "2d6 + 1 >= 13"),
        *("d6! > 6", "not (met and rude)", "false"),
    ],
)
def test_a_condition_that_can_hold(condition):
    assert on_page(f"~ if {condition}: Yes.") == []


@pytest.mark.parametrize(
    "lines",
    [
        "* [if rude] Bow\n* Go",
        "* [needs rude] Bow\n* Go",
        "* [if gold > 9] [needs gold < 7] Bow\n* Go",
        "~ while rude: Grr.",
        "~ if met: Hello.\n~ elif rude: Grr.",
        "You wait. {if rude: Grr.}",
        "* Bow {if rude: stiffly}",
    ],
)
def test_conditions_are_found_wherever_they_stand(lines):
    assert [each.code for each in on_page(lines)] == ["never-true"]


@pytest.mark.parametrize(
    "change",
    [
        "~ torches = gold",
        "~ torches = 4",
        "~ torches -= -1",
        "~ me.torches = 9",
        '~ ask torches "How many?" in 1..9',
    ],
)
def test_any_way_of_changing_a_stat_counts(change):
    assert on_page(f"~ if torches > 3: Bright.\n{change}") == []


def test_a_parameter_is_not_the_stat_that_it_hides():
    assert on_page("~ greet(true)", "rule greet(rude):\n    ~ if rude: Grr.") == []


def test_a_range_that_moves_takes_its_stat_along():
    more = 'stat light "Light" = 3 in ..torches'
    assert on_page("~ if light == 2: Dim.", more) == []


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("* [try 2d6 <= 7] Leap", "ignored-try"),
        ("* [try d6 > 2] Leap\n    * [try d6 > 3] Cling\n        ~ if passed: Safe.", "ignored-try"),
        ("* [try 2d6 <= 7] Leap\n    ~ if passed: Safe.", None),
        ('* [try 2d6 <= 7] Leap\n    You {"land" if passed else "fall"}.', None),
        ("* Tell him that\n  you will stay.", "wrapped-label"),
        ("* Tell him that\nyou will stay.", "wrapped-label"),
        ("* Ask about the\n    Queen", "wrapped-label"),
        ("* Tell him\n    You tell him.", None),
        ("* Tell him.\n    iron rings.", None),
        ("~ let half = 7 // 2", "double-slash"),
        ("~ gold = gold // torches + 1", "double-slash"),
        ("~ gold = gold//(2 * 3)", "double-slash"),
        ("~ gold = 7  // 2 for each guard", None),
        ("~ gold = 7 // wages", None),
        ("~ gold = 7  // gold", None),
        ("He smiles. // too twee?", "double-slash"),
        ("He smiles. \\// Or not.", None),
        ("See https://example.org/a_b_c.", None),
    ],
)
def test_choices_and_comments(lines, code):
    assert [each.code for each in on_page(lines)] == ([code] if code else [])


@pytest.mark.parametrize(
    ("lines", "is_wrong"),
    [
        ("* To go left, turn to 12 -> 13", True),
        ("* Go to section **12**.\n    -> 13", True),
        ("The door shuts. Turn to 12.\n-> 13", True),
        ("* Turn to 13 -> 13", False),
        ("* Go to 10 Mill Lane -> 13", False),
        ("* Turn to 12 if you dare\n    ~ if d6 > 3: -> 12\n    -> 13", False),
    ],
)
def test_turn_to(lines, is_wrong):
    book = f"page 12:\n{indent(lines, '    ')}\npage 13:\n    ~ end win"
    assert codes(book) == ["wrong-section"] * is_wrong


@pytest.mark.parametrize(
    ("prose", "marked"),
    [
        ("You could [[get up->up]] or [[sleep on]].", "[[get up->up]]"),
        ("(set: $gold to 5)Rich.", "(set: $gold to 5)"),
        ("Now <<set $gold to 5>> go.", "<<set $gold to 5>>"),
        ("You have $gold coins.", "$gold"),
        ("One <i>button</i>.", "<i>"),
        ("One [b]button[/b].", "[b]"),
        ("Just _one_ button.", "_one_"),
        ("Salt &amp; pepper.", "&amp;"),
        ("See [the map](map.png) now.", "[the map](map.png)"),
        ("# Chapter One", "# Chapter One"),
        ("TODO: rewrite this.", "TODO:"),
        ("* Pay $gold", "$gold"),
        ("You wait. {if met: He has $gold.}", "$gold"),
        ("It costs $5 (or so: ask), and 2 < 3 > 1.", None),
        ("Room #4, R&D; snake_case_name ____.", None),
        ('{"$gold <i>"}', None),
        ("\\# Not a heading, \\[[nor a link]].", None),
        ("```\n# <i> $gold\n```", None),
    ],
)
def test_other_tools_markup(prose, marked):
    found = [(each.code, each.source[each.column - 1 :][: each.length]) for each in on_page(prose)]
    assert found == ([("foreign-markup", marked)] if marked else [])


def test_an_endless_loop_is_named_once_without_the_way_in():
    (warning,) = found_in("page a:\n -> b\npage b:\n ~ if d6 > 3: -> c\n -> b\npage c:\n Round.\n -> b")
    assert (warning.code, warning.line) == ("endless-loop", 3)
    assert warning.message.endswith("b -> c -> b")


@pytest.mark.parametrize(
    "book",
    [
        "page a:\n * Wait -> a",
        "page a:\n ~ if d6 == 6: -> b\n -> a\npage b:\n ~ end win",
        "rule wait():\n * Wait\npage a:\n ~ wait()\n -> a",
        "stat air = 3\nwhen air == 0:\n ~ end lose\npage a:\n ~ air -= 1\n -> a",
        "when visits(a) > 3:\n ~ end lose\npage a:\n -> a",
        "on turn_start:\n * Wait\npage a:\n ~ end turn",
        "page a:\n -> pick([a, b])\npage b:\n ~ end win",
    ],
)
def test_a_loop_with_a_way_out(book):
    assert codes(book) == []


def test_files_that_sort_against_their_numbers(tmp_path):
    write(tmp_path / "chapter2.book", "page early:\n -> late")
    write(tmp_path / "chapter10.book", "page late:\n * Back -> early")
    (warning,) = analyse(sources.find(tmp_path)).diagnostics
    assert warning.code == "file-order" and '"start: early"' in warning.hint
    write(tmp_path / "book.yaml", "start: late")
    assert analyse(sources.find(tmp_path)).diagnostics == []


@pytest.mark.parametrize(
    ("book", "left"),
    [
        ("item rope  // allow unused", []),
        ("// allow unused: for the sequel\n// More.\nitem rope", []),
        ("// allow never-true, unused\nitem rope", []),
        ("item rope  // allow unused\nitem lamp", ["unused"]),
        ("item rope  // allow never-true", ["unused"]),
        ("item rope  // allow unusd", ["unused", "unknown-warning"]),
        ("item rope  // allow the player to climb", ["unused"]),
        ("// allow unreachable-page\npage b:\n * [try d6 > 3] Leap -> a  // allow ignored-try", []),
        ("// allow syntax", ["unknown-warning"]),
    ],
)
def test_allowing(book, left):
    assert codes(f"page a:\n ~ end win\n{book}") == left


def test_an_error_cannot_be_allowed():
    analysis = analyse_text("page a:\n // allow unknown-name\n -> b")
    assert [each.code for each in analysis.diagnostics] == ["unknown-warning", "unknown-name"]


def test_a_cached_file_is_judged_by_the_others_as_they_are_now(tmp_path, monkeypatch):
    def check():
        return [each.code for each in analyse(sources.find(tmp_path)).diagnostics]

    write(
        tmp_path / "a.book",
        "stat rude = false\npage a:\n ~ if rude: $gold\n // allow double-slash\n A // b\n -> b",
    )
    write(tmp_path / "b.book", "page b:\n -> a")
    assert check() == ["endless-loop", "never-true", "foreign-markup"]
    compiled, real = [], source_file.check_page
    monkeypatch.setattr(
        source_file, "check_page", lambda *given: compiled.append(given[1].name.name) or real(*given)
    )
    assert check() == ["endless-loop", "never-true", "foreign-markup"]
    write(tmp_path / "b.book", "page b:\n ~ rude = true\n * Again -> a")
    assert check() == check() == ["foreign-markup"]
    assert compiled == ["b"]

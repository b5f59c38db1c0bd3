"""Branching prose, the classic devices, and prose that could be misread: from text to tree."""

import pytest

from gamebook.compiler.syntax import tree
from gamebook.compiler.syntax.reading import parse_text
from gamebook.compiler.syntax.report import Findings


def read(text):
    findings = Findings()
    return parse_text(text, "a.book", findings), findings.without_echoes(findings.diagnostics)


def as_page(text):
    return "page a:\n    " + text.replace("\n", "\n    ")


def declared(text):
    file, diagnostics = read(text)
    assert diagnostics == []
    return file.declarations[0]


def body(text):
    return declared(as_page(text)).body


def shown(prose):
    """Write prose out again, with <style:...> round emphasis and (...) round branches."""
    parts = ((run.style, "".join(map(shown_piece, run.pieces))) for run in prose)
    return "".join(f"<{style}:{text}>" if style else text for style, text in parts)


def shown_piece(piece):
    match piece:
        case tree.Wording():
            return piece.text
        case tree.Hole():
            return piece.line.text[piece.start : piece.end]
        case tree.InlineIf():
            return f"if({shown(piece.then)}/{shown(piece.otherwise)})"
        case tree.InlineFirst():
            return f"first({shown(piece.first)}/{shown(piece.afterwards)})"
    return f"vary({'/'.join(map(shown, piece.branches))})"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Home. {if rich: It is *heavy*.} So.", "Home. if(It is <1:heavy>./) So."),
        ("{if has key: open | locked, and {guard} has it}.", "if(open/locked, and {guard} has it)."),
        ("{first: a|{vary: b | | c\\|d}}", "first(a/vary(b//c|d))"),
        ('{if name == "a:b": | b}', "if(/b)"),
        ("*a {if x: **b**} c* | d", "<1:a if(<2:b>/) c> | d"),
        ("{first: one\n    two\n// a note\n| three\n} four\nfive", "first(one two/three) four five"),
        ("| {if x: one\n| two | three}\n| four", "if(one\ntwo/three)\nfour"),
        ("> {if x: one\n> two}\n> three", "if(one two/) three"),
        ("{first} {vary} {iffy}", "{first} {vary} {iffy}"),
        ("\\{if x: a\nb\\}", "{if x: a b}"),
        ("Pay 2*3 or 4*5, or *6*7*.", "Pay 2*3 or 4*5, or <1:6*7>."),
        ("Lord B***n met Lady C***e.", "Lord B***n met Lady C***e."),
        ("un*believ*able, un**believ**able", "un<1:believ>able, un<2:believ>able"),
        ("un**believable, she said**", "un<2:believable, she said>"),
        ("*Room 1*2", "<1:Room 1>2"),
        ("これは**very good**です", "これは<2:very good>です"),
        ("これは長い\n*文章*です。\nAnn\nは{x}\nです", "これは長い<1:文章>です。Ann は{x}です"),
        ("한국어\n문장", "한국어 문장"),
        ("― Who?\n― Me.", "― Who?\n― Me."),
        ("\u200fAnn נכנס.", "\u200fAnn נכנס."),
    ],
)
def test_prose(written, meant):
    [paragraph] = body(written)
    assert shown(paragraph.prose) == meant


def test_emphasis_from_one_word_into_another_stays_and_is_warned_of():
    file, [warning] = read(as_page("Take a*b or c*d."))
    assert (warning.code, warning.severity, warning.column) == ("stars", "warning", 11)
    assert shown(file.declarations[0].body[0].prose) == "Take a<1:b or c>d."


def test_an_ideographic_space_opens_a_paragraph_unless_it_indents():
    *paragraphs, _ = body("\u3000一。\n\u3000二。\n三。\n~ end win")
    assert [shown(each.prose) for each in paragraphs] == ["\u3000一。", "\u3000二。三。"]
    [branches] = body("~ if x:\n\u3000一。")
    assert shown(branches.branches[0].body[0].prose) == "一。"


def test_quotations_and_scene_breaks():
    *paragraphs, scene_break = body("He wrote:\n> Dear Ann,\n>\n> Come\n> home.\n\\> No.\n*  *  *")
    assert [(each.quote, shown(each.prose)) for each in paragraphs] == [
        (False, "He wrote:"),
        (True, "Dear Ann,"),
        (True, "Come home."),
        (False, "> No."),
    ]
    assert isinstance(scene_break, tree.SceneBreak)


def test_a_choice_with_everything():
    [menu] = body(
        '* [once here, needs x, else "No {y}"] {if x > 2: a -> b | c} d -> page(n) among 1..9 else lost'
    )
    [choice] = menu.choices
    once, needs = choice.clauses
    jump = choice.body[0].command
    assert once.here and needs.reason.parts[0] == "No "
    assert shown(choice.label) == "if(a -> b/c) d"
    assert (jump.page.function.name, jump.among.operator, jump.otherwise.name) == ("page", "..", "lost")


@pytest.mark.parametrize(
    ("written", "node"),
    [
        ("~ award merciful", tree.Award),
        ("~ award(x)", tree.Evaluate),
        ("~ award = 1", tree.Assign),
        ("~ fold: a", tree.Fold),
        ("~ fold if x: a", tree.Fold),
        ("~ fold", tree.Evaluate),
        ("~ fold if x else y", tree.Evaluate),
        ("~ facing [a, b]: c", tree.Facing),
        ("~ facing[1] = 2", tree.Assign),
        ("~ gain 3 among", tree.Gain),
        ("~ gain 3 was", tree.Gain),
        ('~ ask expecting "?" expecting expecting', tree.Ask),
        ("~ end turn -> page(among) among among else among", tree.EndTurn),
        ("-> a if b else c", tree.Jump),
    ],
)
def test_a_new_word_gives_way_to_a_name(written, node):
    assert type(body(written)[0].command) is node


@pytest.mark.parametrize(
    ("written", "sides"),
    [
        ("d%", [100]),
        ("2d% + d% - 1", [100, 100]),
        ('d% as "x"', [100]),
        ("d%3", []),
        ("d% n", []),
        ("d%-3", []),
    ],
)
def test_percentile_dice(written, sides):
    nodes = tree.walk(body(f"~ let x = {written}")[0])
    assert [node.sides.value for node in nodes if isinstance(node, tree.Dice)] == sides


@pytest.mark.parametrize(
    "written",
    [
        'stat coins "Gold" was old = 3 in 0..',
        "var x was old is 1",
        'item cord "Rope" was old unique',
        "item was unique was old",
        "kind a was old is item each player",
        "kind a is item unique was old",
        "rule duel(foe) was old: a",
        "event a was old",
        "table a was old on d6: | 1 | 2 |",
        "table a on d6 was old: | 1 | 2 |",
        'appendix a "A" was old if has b: c',
        'appendix a "A" if has b was old: c',
        "words sky was old: calm",
        'words sky: calm, wild "Wild" was old, still',
        "kind beast:\n    health was old = [\n        3]",
    ],
)
def test_was(written):
    nodes = tree.walk(declared(written))
    assert [name.name for node in nodes for name in getattr(node, "was", ())] == ["old"]


def test_unique():
    written = ["item unique", "item unique unique", "kind a is unique", "kind a is item unique"]
    assert [declared(each).unique for each in written] == [False, True, False, True]


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("{rich: a|b}", "write {if rich: a | b}"),
        ("{rich: a}", "write {if rich: a}"),
        ("The wind {&howls|moans}.", "write {vary: howls | moans}"),
        ("{new|old}", "write {first: new | old}"),
        ("{!Hello}", "write {first: Hello}"),
        ("{3 * 0.5}", "numbers are whole"),
        ("* [if x > .5] Go", "numbers are whole"),
        ("{if x} it's: a", "needs a colon"),
        ("{if x: a | b | c}", "one branch or two"),
        ("{vary: a}", "at least two"),
        ("{if x: a\n~ end win", "never closed"),
        ("{if x: *a | b*}", "no partner"),
        ('~ let a = "{if x: a}"', "only a paragraph"),
        ("{first: " * 200 + "}" * 200, "nested"),
        ("-> here + 27 else lost", "page(number(here) + 27)"),
        ("-> page(n) among [1]", "else lost"),
        ('* [if x, else "No"] Go', 'follows no "needs"'),
        ("~ facing foe\n    a", "needs a colon"),
    ],
)
def test_a_mistake_names_the_form_to_write(written, words):
    _, [error] = read(as_page(written))
    assert words in f"{error.message} {error.hint}"

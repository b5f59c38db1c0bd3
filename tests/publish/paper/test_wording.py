"""The printed words are good English, say each thing once, and explain what the reader will meet."""

import pytest

from gamebook.compiler.build import analyse_text
from gamebook.publish.paper import making
from gamebook.publish.paper.wording import Wording

SHEET = 'stat gold "Gold" = d6\nstat skill "Skill" = d6\n'
PAGES = "\npage 2:\n Two.\n ~ end win\npage 3:\n Three.\n ~ end lose"


def worded(text):
    """Return the rules, and the first section."""
    book = making.paper_book(analyse_text(text))
    wording = Wording(book)
    rules = [block for chapter in wording.rules() for block in chapter.blocks]
    return [" ".join(block.text for block in each) for each in (rules, wording.section(book.sections[0]))]


@pytest.mark.parametrize(
    ("item", "named"),
    [
        ('"Jem":\n article = ""', "Jem"),
        ('"Old Jem":\n article = ""', "Old Jem"),
        ('"Rope"', "the Rope"),
        ('"Oil":\n article = "some"', "the Oil"),
    ],
)
def test_a_proper_name_takes_no_article(item, named):
    body = "~ if d6 > 3: ~ gain it\n ~ if d6 > 3: ~ lose it\n ~ if has it: -> 2\n -> 3"
    _, section = worded(f"item it {item}\npage a:\n {body}{PAGES}")
    for said in (f"add {named} to", f"cross off {named}.", f"you have {named},"):
        assert said in section


def test_a_sheet_may_have_many_stats():
    stats = "".join(f'stat s{n} "S{n}" = 1\n' for n in range(40))
    rules, _ = worded(f"{stats}page a:\n Hello.\n ~ end win")
    assert all(f"Set your S{n} to 1." in rules for n in range(40))


def test_an_event_may_have_many_handlers():
    handlers = "".join(f"on dawn: Bird {n}.\n" for n in range(40))
    _, section = worded(f"event dawn()\n{handlers}page a:\n ~ fire dawn()\n ~ end win")
    assert all(f"Bird {n}." in section for n in range(40))


def test_a_rule_that_calls_itself_without_limit_is_still_refused():
    text = "rule r():\n ~ if d6 > 1: ~ r()\n Back.\npage a:\n ~ r()\n ~ end win"
    assert [each.code for each in making.problems(analyse_text(text))][:1] == ["paper"]


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ("win", "You have won"),
        ("draw", "The end"),
        ('win "You Have Won!"', "You Have Won!"),
        ('win "Home"', "Home You have won."),
        ('draw "The end of the road"', "The end of the road The end."),
    ],
)
def test_an_ending_is_told_once(ending, said):
    assert worded(f"page a:\n So.\n ~ end {ending}")[1] == f"So. {said}"


@pytest.mark.parametrize(
    ("choice", "said", "warns"),
    [
        ("Pay (2 Gold)\n  ~ gold -= 2\n  -> 2", "Pay — lose 2 Gold and", False),
        ("*Pay* (-2 Gold, +1 Skill)\n  ~ gold -= 2\n  ~ skill += 1\n  -> 2", "Pay — lose 2 Gold,", False),
        (
            '[try (2d6 as "Skill") <= skill] Leap (Skill)\n  ~ if passed: -> 2\n  -> 3',
            "Leap — roll two dice.",
            False,
        ),
        ("Pay (2 Gold) -> 2", "Pay (2 Gold) — turn to 2.", True),
        ("Pay (2 Gold)\n  ~ gold -= 12\n  -> 2", "Pay (2 Gold) — lose 12", True),
        ("Bet (+2 Gold)\n  ~ gold -= 2\n  -> 2", "Bet (+2 Gold) — lose 2", True),
        ("Spin (turn) -> 2", "Spin (turn) — turn to 2.", False),
    ],
)
def test_a_hint_is_left_off_only_if_the_instructions_say_it(choice, said, warns):
    rules, section = worded(f"{SHEET}page a:\n * {choice}\n * Go -> 3{PAGES}")
    assert section.startswith(said)
    assert ("in brackets" in rules) == warns


def test_a_hint_is_left_off_above_instructions_that_are_set_in():
    rules, _ = worded(
        "use skill_and_stamina\npage a:\n ~ gain 2 provisions\n * Go -> 2\n * Stay -> 3" + PAGES
    )
    assert "Eat a meal: Cross off" in rules and "Gain 4 Stamina." in rules


@pytest.mark.parametrize(
    ("purpose", "said"), [("Skill", "Roll two dice. If"), ("Leap", "Roll two dice (Leap).")]
)
def test_a_roll_is_labelled_only_if_that_adds_something(purpose, said):
    assert worded(f'{SHEET}page a:\n ~ if (2d6 as "{purpose}") > skill: -> 2\n -> 3{PAGES}')[1].startswith(
        said
    )


@pytest.mark.parametrize(
    ("about", "added"),
    [
        ("It never rises above 12.", "It never falls below 0."),
        ("It never falls below 0.", "It never rises above 12."),
        ("It never rises above 120.", "It never falls below 0 or rises above 12."),
    ],
)
def test_a_limit_that_the_author_gives_is_not_given_again(about, added):
    rules, _ = worded(f'stat hp "Health" = 12 in 0..12:\n about = "{about}"\npage a:\n ~ end win')
    assert rules.endswith(f"Health: {about} {added}")


@pytest.mark.parametrize(
    ("awards", "said"), [("", None), ("aa", "There is one honour"), ("aba", "There are two honours")]
)
def test_the_rules_explain_honours_if_there_are_any(awards, said):
    lines = "".join(f" ~ award {name}\n" for name in awards)
    rules, _ = worded(f'achievement a "A"\nachievement b "B"\npage start:\n{lines} ~ end win')
    assert said in rules if said else "honour" not in rules

"""What the kits' printed forms say, and what they refuse rather than drop."""

from pathlib import Path

import pytest

from gamebook import Game
from gamebook.books import sources
from gamebook.compiler.build import analyse_text
from gamebook.publish.paper import making
from gamebook.publish.paper.wording import Wording
from printed_books import documents_of, exported, pages_of, squeezed, words_of

D6 = 'use exploding_d6\nmonster rat "rat"\n'
D20 = 'use opposed_d20\ncombatant rat "rat"\n'
PAGES = "\n ~ end win\npage 2:\n Two.\n ~ end lose"


def book_of(head, body):
    return analyse_text(f"{head}page 1:\n {body}{PAGES}")


def first_section(head, body):
    book = making.paper_book(book_of(head, body))
    return " ".join(block.text for block in Wording(book).section(book.sections[0]))


@pytest.mark.parametrize(
    ("head", "body", "said"),
    [
        (D20, "~ if passes(hunting, -5): -> 2", "Test Hunting at -5. On a critical or a success, turn to 2."),
        (D20, "~ size.value = 9\n ~ glory += base_value(size)", "Add your Size (12 if blank) to your Glory."),
        (D20, "~ size.value = 9\n ~ size.value = nothing", "Rub out your Size."),
        (D20, "~ mounted = true", "Write down the codeword Mounted."),
        (D6 + 'shield lid "Lid"\n', "~ gain lid", "Lid: Shield, bonus 1."),
        (
            D6 + 'armour hat "Hat"\n',
            "~ gain hat\n ~ gold += defence_bonus()",
            "If you have the Hat, gain 1 Gold.",
        ),
        ('item bran "Bran, the hound"\n', "~ gain bran", "Bran, the hound, to your sheet."),
        ("", '~ if (d6 as "Luck (needs 4)") > 3: -> 2', "Roll one die (Luck)."),
    ],
)
def test_it_is_worded(head, body, said):
    assert said in first_section(head, body)


def test_an_ability_that_is_never_given_a_value_has_no_box():
    book = making.paper_book(book_of(D20, "~ hunting.value = 9"))
    labels = [box.label for box in Wording(book).sheet().scores]
    assert labels == ["Glory", "Honour", "Hit points", "Armour", "Hunting"]


@pytest.mark.parametrize(
    ("head", "body", "named"),
    [
        (D6 + "replace rule foe_turn(foe):\n ~ life -= 2\n", "~ fight(new rat)", "foe_turn"),
        (D6, "~ let foe = new rat\n ~ fight(foe)\n ~ gold += foe.life", "rule"),
        (D6, "~ fight(new rat)\n ~ minion_tally = 9", "minion_tally"),
        (D20, "~ hunting.edge = 5\n ~ passes(hunting)", "edge"),
        (D20, "~ passes(hunting)\n ~ glory += rating(hunting)", "edge"),
        (D20, "~ opposed(9, 9)\n ~ if rival_opposed == winner: -> 2", "rival_opposed"),
    ],
)
def test_what_a_procedure_would_not_hear_of_is_refused(head, body, named):
    assert any(named in problem.message for problem in making.problems(book_of(head, body)))


@pytest.mark.parametrize("kit", ["exploding_d6", "opposed_d20", "arms_and_magic"])
def test_the_printed_rules_are_not_offered_on_the_screen(kit):
    assert Game(book_of(f"use {kit}\n", "One.").playable(), 1).appendices == {}


@pytest.mark.parametrize(
    ("kit", "procedure", "figures"),
    [("exploding_d6", "Faltering.", "Blows 3"), ("opposed_d20", "Blunted weapons", "Prowess 11")],
)
def test_a_starter_is_exported_with_its_procedure_given_once(kit, procedure, figures, tmp_path):
    starter = str(Path(sources.STORIES, sources.STARTER, kit))
    documents = documents_of(exported(starter, tmp_path / "book.epub"))
    epub = "".join(words_of(each) for name, each in documents.items() if name.endswith(".xhtml"))
    pdf = "".join(pages_of(exported(starter, tmp_path / "book.pdf")))
    for text in map(squeezed, (epub, pdf)):
        assert text.count(squeezed(procedure)) == 1
        assert squeezed(figures) in text

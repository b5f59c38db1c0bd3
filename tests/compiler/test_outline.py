"""What the compiler records of a whole book: its endings, old names and cover, with and without the cache."""

from gamebook import Game, Paragraph, load
from gamebook.books import sources
from gamebook.compiler.build import analyse, analyse_text
from helpers import write


def compiled(text):
    return analyse_text(text).playable()


def codes(folder):
    return [found.code for found in analyse(sources.find(folder)).diagnostics]


def test_endings_are_the_distinct_ones_that_play_can_reach_in_source_order():
    program = compiled(
        """stat gold = 0
page start:
    * A
        ~ end win "Rich by {gold} and {d6}"
    * B
        ~ end win "Rich by {gold + 1} and {gold}"
    * C
        ~ drown()
    * D
        ~ end draw
        ~ end win "After the end"
page island:
    ~ end win "Never found"
rule drown():
    ~ end lose "Drowned"
rule burn():
    ~ end lose "Never called"
when gold > 9:
    ~ end win "Drowned"
"""
    )
    assert program.endings == [
        ("win", "Rich by … and …"),
        ("draw", "The end"),
        ("lose", "Drowned"),
        ("win", "Drowned"),
    ]
    ending = Game(program, seed=1).answer("A").ending
    assert (ending.outcome, ending.written) == program.endings[0]


def test_every_sort_of_old_name_is_recorded():
    program = compiled(
        """stat coins "Gold" was gold = 3
item cord "Rope" was rope
words sky was weather: calm, wild "Wild" was stormy
kind animal was beast:
    health was hp = 3
event raid was ambush
achievement kind_heart "Merciful" was merciful
appendix help "Help" was rules:
    Read on.
rule duel(foe) was fight:
    Blows.
table loot was treasure on d2:
    | 1-2 | 5 |
page hall was lobby:
    ~ end win
"""
    )
    assert program.renamed == {
        "gold": "coins",
        "rope": "cord",
        "weather": "sky",
        "sky.stormy": "sky.wild",
        "beast": "animal",
        ".hp": ".health",
        "ambush": "raid",
        "merciful": "kind_heart",
        "rules": "help",
        "fight": "duel",
        "treasure": "loot",
        "lobby": "hall",
    }


def test_an_appendix_opens_when_its_condition_holds():
    game = Game(
        compiled(
            """item letter
appendix confession "A confession" if has letter:
    I did it.
page start:
    * Search
        ~ gain letter
    * Wait
    ~ end win
"""
        )
    )
    assert game.appendices == {}
    game.answer("Search")
    assert game.appendices == {"confession": "A confession"}


def test_a_quotation_has_its_own_form_and_a_branch_adds_to_the_emphasis_round_it():
    text = "page start:\n    > *Come {if true: at **once**}*\n    ~ end win\n"
    (letter,) = (event for event in Game(compiled(text)).scene.events if isinstance(event, Paragraph))
    assert (letter.text, letter.form, letter.styles) == ("Come at once", "quote", ((0, 8, 1), (8, 12, 3)))


def test_the_cover_is_checked_like_any_picture(tmp_path):
    write(tmp_path / "book.yaml", "title: Fen\ncover: front.svg\n")
    write(tmp_path / "story.book", "page start:\n    ~ end win\n")
    (missing,) = analyse(sources.find(tmp_path)).diagnostics
    assert (missing.code, missing.line, missing.column) == ("picture", 2, 8)
    write(tmp_path / "front.svg", "<svg/>")
    assert load(tmp_path).pictures == {"front.svg"}


def test_a_file_from_the_cache_keeps_its_endings(tmp_path):
    write(tmp_path / "a.book", 'page start:\n    * On -> last\n    * Stop\n    ~ end lose "Stopped"\n')
    for title in ("Home", "Away"):
        write(tmp_path / "b.book", f'page last:\n    ~ end win "{title}"\n')
        assert load(tmp_path).endings == [("lose", "Stopped"), ("win", title)]


def test_an_unchanged_jump_reaches_a_section_added_in_another_file(tmp_path):
    for folder, among in ((tmp_path / "any", ""), (tmp_path / "span", "among 2..9")):
        write(folder / "a.book", f"page 1:\n    -> page(3) {among} else 2\n")
        write(folder / "b.book", 'page 2:\n    ~ end lose "Two"\n')
        assert Game(load(folder)).scene.ending.title == "Two"
        write(folder / "c.book", 'page 3:\n    ~ end win "Three"\n')
        assert codes(folder) == []
        assert Game(load(folder)).scene.ending.title == "Three"
        assert load(folder).endings == [("lose", "Two"), ("win", "Three")]


def test_an_unchanged_jump_misses_a_listed_section_removed_from_another_file(tmp_path):
    write(tmp_path / "a.book", "page 1:\n    -> page(3) among [3] else 2\n")
    write(tmp_path / "b.book", "page 2:\n    ~ end lose\npage 3:\n    ~ end win\n")
    assert codes(tmp_path) == []
    write(tmp_path / "b.book", "page 2:\n    ~ end lose\n")
    assert codes(tmp_path) == ["unknown-name"]

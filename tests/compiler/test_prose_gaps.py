"""Empty text in braces leaves no trace, whether it is written there or worked out."""

import pytest

from gamebook import Game
from gamebook.compiler.build import analyse_text


@pytest.mark.parametrize("hole", ['{""}', "{empty}"])
@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("One @ two", "One two"),
        ("@ One", "One"),
        ("One @.", "One."),
        ("O@ne", "One"),
        ("*One @ two*", "One two"),
    ],
)
def test_the_gap_is_closed_in_prose_and_in_a_label(hole, written, shown):
    prose = written.replace("@", hole)
    book = f'var empty = ""\npage a:\n    {prose}\n    * {prose} -> a\n'
    scene = Game(analyse_text(book).playable(), seed=1).scene
    assert (scene.events[-1].text, scene.choices[0].label) == (shown, shown)

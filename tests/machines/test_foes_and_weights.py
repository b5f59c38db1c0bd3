"""What stands beside a scene, and what a stop weighs, in both machines."""

from gamebook import Game
from helpers import compiled
from machines.comparison import Table, needs_node

FIGHT = """
stat parts = 1
kind beast:
 health = 6
 meter is self.health / parts
 meter_top = 6
beast boar "Boar"
page p:
 ~ let foe = new boar
 ~ facing [foe for n in [6 / (parts + 1)]]:
  ~ while true:
   The boar stands at bay, {d6} paces off.
   * Feed it
    ~ foe.health += 3
   * Divide by nothing
    ~ parts = 0
   * Look away
    ~ parts = -1
"""


def test_a_foe_past_its_top_shows_what_it_has():
    assert [(foe.value, foe.meter) for foe in Game(compiled(FIGHT)).answer(1).foes] == [("9", (9, 0, 9))]


def test_a_fault_in_a_foe_or_in_finding_it_is_on_the_sheet():
    game = Game(compiled(FIGHT))
    assert game.scene.sheets[0].faults == ()
    for answer, shown in [(2, ["?"]), (3, [])]:
        scene = game.answer(answer)
        assert [foe.value for foe in scene.foes] == shown
        assert ["zero" in fault for fault in scene.sheets[0].faults] == [True]


def test_a_stop_weighs_the_same_played_copied_restored_or_undone_to():
    program = compiled(FIGHT)
    game = Game(program, seed=1)
    for _ in range(3):
        game.answer(1)
    assert game.timeline.copy().weight == game.timeline.weight
    restored = Game.restore(program, game.save())
    for _ in range(3):
        assert restored.timeline.weight == game.timeline.now.weight > 0
        game.undo()
        restored.undo()


@needs_node
def test_both_machines_agree_on_them(javascript):
    program = compiled(FIGHT)
    table = Table(program)
    for answer in (1, 2, 3):
        table.make("answer", answer)
    javascript.check(table)
    javascript.check_random_game(program, 1, 60)

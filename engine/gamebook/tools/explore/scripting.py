"""Writing a game as a play script, by playing it as `gamebook test` will."""

from __future__ import annotations

from typing import NamedTuple

from ...errors import Fault, GamebookError
from ...play import inspector
from ...play.game import Game
from ...runtime.program.program import Program
from .. import scripts
from .findings import Aim
from .scout import fault_aim
from .walker import SEEDS, Move


class Played(NamedTuple):
    script: str
    answers: int
    shows_it: bool
    fault: str | None  # that it met


def script_for(program: Program, aim: Aim, moves: list[Move], name: str) -> Played:
    for seed in SEEDS:
        if (played := _play(program, aim, moves, name, seed)).shows_it:
            break
    return played


def _faces(moves: list[Move], of_picks: bool = False) -> list[int]:
    return [face for move in moves for draw in move.draws if draw.is_pick == of_picks for face in draw.faces]


def _play(program: Program, aim: Aim, moves: list[Move], name: str, seed: int) -> Played:
    players, dice, picks = int(moves[0].given), _faces(moves[:1]), _faces(moves, of_picks=True)
    steps: list[str] = []
    expect, shows_it, fault = ["ending: none"], False, None
    try:
        game = inspector.start(program, seed, players=players, dice=dice, picks=picks)
        for move in moves[1:]:
            if isinstance(move.given, int) and move.given > len(game.scene.choices):
                break
            game.forced = faces = _faces([move])
            steps.append(scripts.step_for(game.scene, move.given) + (f"\n    dice: {faces}" if faces else ""))
            game.answer(move.given)
        else:
            expect, shows_it = _expectations(game, aim)
    except Fault as met:
        fault = str(met)
        shows_it = fault_aim(fault) == aim
    except GamebookError:  # the game has gone another way, as it may if it tests the wording of a `vary`
        pass
    start = {"players": players if players != program.players[0] else None, "seed": seed}
    script = scripts.write(name, {**start, "dice": dice, "picks": picks}, steps, expect)
    return Played(script, len(steps), shows_it, fault)


def _expectations(game: Game, aim: Aim) -> tuple[list[str], bool]:
    ending = game.scene.ending
    if ending:
        title = scripts.quoted(ending.title.strip() or ending.outcome)
        return [f"ending: {title}"], aim == (ending.outcome, ending.written)
    if aim.sort == "out":
        left = sum(not sheet.out for sheet in game.scene.sheets)
        return [f"holds: count(players) == {left}"], left < len(game.scene.sheets)
    derived = [f"{v.name} == {v.name}" for v in game.program.variables.values() if v.derived and v.label]
    if aim.sort == "sheet" and derived:  # a script does not read the sheet, but it can work out its stats
        return [f"holds: [{', '.join(derived)}]"], True
    return ["ending: none"], aim.sort == "sheet"

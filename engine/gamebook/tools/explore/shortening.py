"""Cutting a game down to the moves that it needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from ...errors import Fault, Refused
from ...presentation.scene import Ending
from ...runtime.machine.state import Frame
from ...runtime.program import instruction_set as op
from ...runtime.program.outline import written_title
from ...runtime.program.program import Program
from .findings import Aim
from .habits import Guesses, Habits
from .scout import fault_aim, sheet_fault
from .walker import SEEDS, Move, Node, Walker

_MOST_SKIPPED = 6  # moves in a row that a changed game has no place for


class Shortener:
    def __init__(self, program: Program) -> None:
        self.walker = Walker(program)
        self.walker.notice = self._notice
        self.habits = Habits(Random(0), Guesses(program), Counter())
        self._endings: list[str] = []  # the titles of the `end lose`s that the last move ran

    def _notice(self, f: Frame, position: int) -> bool:
        instruction = f.routine.code[position]
        if isinstance(instruction, op.End) and instruction.outcome == "lose":
            self._endings.append(written_title(instruction.title))
        return isinstance(instruction, op.End)

    def shorten(self, aim: Aim, moves: list[Move], is_over: Callable[[], bool]) -> list[Move]:
        """Drop stretches of a game for as long as the rest still shows the same."""
        played = None
        for self.walker.seed in SEEDS if aim.sort == "fault" else SEEDS[:1]:
            if is_over() or (played := self._replay(aim, [self.walker.root(int(moves[0].given))], moves)):
                break
        if played is None:
            return moves
        nodes, moves = played
        has_shrunk = True
        while has_shrunk:
            has_shrunk, size = False, len(moves)
            while size := size // 2:
                start = len(moves) - 1 - size
                while start > 0:
                    for end in _ends(moves, start, size):
                        if is_over():
                            return moves
                        if played := self._replay(aim, nodes[: start + 1], moves[end:]):
                            (nodes, moves), has_shrunk = played, True
                            break
                    start = min(start - max(1, size // 4), len(moves) - 1 - size)
        return moves

    def _replay(self, aim: Aim, nodes: list[Node], moves: list[Move]) -> tuple[list[Node], list[Move]] | None:
        """Go on from the last of `nodes`. If that shows the aim, return its states and its moves."""
        m, skipped = self.walker, 0
        for move in moves:
            given = nodes[-1].answer_for(move)
            skipped = skipped + 1 if given is None else 0
            if skipped > _MOST_SKIPPED:
                return None
            if given is None:
                continue
            self.habits.queue(move.draws)
            self._endings = []
            try:
                after = m.move(nodes[-1], move.name, given, self.habits, quiet=aim.sort != "fault")
            except Refused:
                return None
            except Fault as fault:
                return (nodes, m.trail.moves()) if fault_aim(str(fault)) == aim else None
            if isinstance(after.stop, Ending):
                return (nodes, m.trail.moves()) if aim == (after.stop.outcome, after.stop.written) else None
            if aim.sort == "out" and aim.what in self._endings:
                return nodes, m.trail.moves()
            if aim.sort == "sheet" and fault_aim(sheet_fault(m, after) or "", "sheet") == aim:
                return nodes, m.trail.moves()
            nodes.append(after)
        return None


def _ends(moves: list[Move], start: int, size: int) -> Iterator[int]:
    """Yield where a cut of about this size might end: at a move made in the same place, or else anywhere."""
    place = moves[start].name[:2]
    alike = [
        end for end in range(start + size, min(start + 2 * size, len(moves))) if moves[end].name[:2] == place
    ]
    yield from alike[:2] or ([start + size] if size <= 2 else [])

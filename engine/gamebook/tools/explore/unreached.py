"""What a search did not reach, and what stood in the way."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from ...compiler.build import KIT_PREFIX
from ...runtime.program import instruction_set as op
from ...runtime.program.instruction_set import Routine
from ..routines import options_of
from .guards import Code, Guard, Reached, Spot, guards_at

Line = tuple[str, int]


class Obstacle(NamedTuple):
    line: Line
    why: str
    set_at: list[Line]  # the lines that write what it reads


class Gap(NamedTuple):
    line: Line  # its first
    size: int  # in lines
    page: str | None  # if it is a whole one
    obstacle: Obstacle | None


def _is_the_authors(routine: Routine) -> bool:
    return not routine.file.startswith(KIT_PREFIX) and routine.sort not in ("value", "appendix")


class Coverage:
    """Like `playtest`, it leaves out kits, appendices and the values of stats and fields."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self._spots: dict[Line, list[Spot]] = {}
        for routine in filter(_is_the_authors, code.routines.values()):
            for _, position in code.behind((routine, 0), {}, far=False):
                if routine.lines[position]:
                    self._spots.setdefault((routine.file, routine.lines[position]), []).append(
                        (routine, position)
                    )
            for option in options_of(routine):  # a choice's line is reached by taking it
                self._spots[routine.file, option.line] = [(routine, option.entry)]
        self.total = len(self._spots)

    def lines(self, reached: Mapping[str, Set[int]]) -> int:
        return sum(
            any(position in reached.get(routine.name, ()) for routine, position in spots)
            for spots in self._spots.values()
        )

    def gaps(self, by_name: Mapping[str, Set[int]]) -> list[Gap]:
        """Return each stretch of unreached code, the longest first."""
        code = self.code
        reached = {routine: set(by_name.get(name, ())) for name, routine in code.routines.items()}
        for routine, positions in reached.items():
            if routine.sort == "action" and positions:
                positions.add(0)  # its menu is borrowed, never run
        starts = dict(self._frontier(reached))
        for when in code.program.whens:
            condition = code.program.routine(when.condition)
            line = condition.file, max(condition.lines)
            obstacle = Obstacle(line, "never became true", self._set_at(op.PureCall(when.condition, [])))
            starts[code.program.routine(when.body), 0] = obstacle
        for start, blame in list(starts.items()):
            for routine, position in code.behind(start, reached, far=True):
                if position == 0:
                    starts.setdefault((routine, 0), blame)
        for routine in code.routines.values():
            starts.setdefault((routine, 0), None)
        gaps, listed = [], set[Spot]()
        for (routine, position), blame in starts.items():
            spots = set(code.behind((routine, position), reached, far=False)) - listed
            listed |= spots
            lines = {routine.lines[at] for _, at in spots if not _is_plumbing(routine.code[at])} - {0}
            lines |= {option.line for option in options_of(routine) if (routine, option.entry) in spots}
            if lines and _is_the_authors(routine):
                page = routine.name if routine.sort == "page" and not position else None
                gaps.append(Gap((routine.file, min(lines)), len(lines), page, blame))
        return sorted(gaps, key=lambda gap: (-gap.size, gap.line))

    def _frontier(self, reached: Reached) -> Iterator[tuple[Spot, Obstacle | None]]:
        for routine, positions in reached.items():
            for position in sorted(positions):
                if isinstance(fire := routine.code[position], op.Fire):
                    line = routine.file, routine.lines[position]
                    for name in self.code.handlers.get(fire.event, ()):
                        yield (self.code.routines[name], 0), Obstacle(line, "was never fired for it", [])
                guards = {guard.target: guard for guard in guards_at(routine, position)}
                for target in op.targets(routine.code[position], position):
                    if target in positions:
                        continue
                    if target in guards:
                        yield (routine, target), self._obstacle(routine, guards[target])
                    else:
                        line = routine.file, routine.lines[position]
                        yield (routine, target), Obstacle(line, "play never went on from here", [])

    def _obstacle(self, routine: Routine, guard: Guard) -> Obstacle:
        branch, line = routine.code[guard.position], routine.lines[guard.position]
        if isinstance(branch, op.Menu):
            lines = [option.line for option in branch.options if option.entry == guard.target]
            why = "was never taken" if lines else "this menu always had a choice open"
            line = lines[0] if lines else line
        elif isinstance(branch, op.Switch):
            why = "never came to this row"
        else:
            why = "was never true" if guard.target == guard.position + 1 else "was never false"
        lets = self.code.definitions(routine, guard.condition)
        return Obstacle(
            (routine.file, line), why, self._set_at(guard.condition, *(let.value for let in lets))
        )

    def _set_at(self, *expressions: op.Expression) -> list[Line]:
        names = self.code.names_read(expressions)
        spots = (spot for name in names for spot in self.code.writers.get(name, ()))
        return sorted({(routine.file, routine.lines[position]) for routine, position in spots})


def _is_plumbing(instruction: op.Instruction) -> bool:
    return isinstance(instruction, op.Goto) or (
        isinstance(instruction, op.Return) and instruction.value is None
    )

"""How much it would be worth to open a guard."""

from __future__ import annotations

from collections.abc import Iterable

from ...compiler.build import KIT_PREFIX
from ...runtime.program import instruction_set as op
from .guards import BRANCHES, constants
from .scout import Goal, Scout

_ENDING = 450  # is worth so many lines
_PART_OF_A_LINE = 0.3  # as the command of an `if` on one line is
_LEAST = 0.1  # for the code of a kit
_PASSED_ON = 0.7  # of the worth of a guard, to the only code that can give what it wants


def appraise(scout: Scout, goals: Iterable[Goal]) -> None:
    """Count the lines and endings behind each, and those behind other guards which it may help to open."""
    code, reached = scout.code, scout.walker.reached
    for goal in goals:
        lines: dict[tuple[str, int], float] = {}
        endings, goal.gives = 0, set()
        for routine, position in code.behind(goal.spot, reached, far=True):
            instruction, line = routine.code[position], routine.lines[position]
            if position in scout.elsewhere.get(routine.name, ()):
                continue
            endings += isinstance(instruction, op.End)
            if line and not routine.file.startswith(KIT_PREFIX):
                is_begun = goal.site and routine is goal.site[0] and line == routine.lines[goal.site[1]]
                lines[routine.file, line] = _PART_OF_A_LINE if is_begun else 1
            if not isinstance(instruction, BRANCHES):
                goal.gives |= {*code.written(routine, instruction), *constants(op.reads(instruction))}
        goal.behind = _LEAST + sum(lines.values()) + _ENDING * endings
    wanted: dict[str, float] = {}
    for goal in scout.goals.values():
        for name in (*goal.names, *goal.constants):
            if not scout.archive.has(name):
                wanted[name] = max(wanted.get(name, 0), goal.behind)
    for goal in scout.goals.values():
        others = (wanted.get(name, 0) for name in goal.gives - goal.constants)
        helped = max((behind for behind in others if behind != goal.behind), default=0)
        goal.worth = (goal.behind + _PASSED_ON * helped) ** 0.7

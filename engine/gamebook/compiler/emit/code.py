"""The instructions of one routine, as they are added."""

from __future__ import annotations

from itertools import accumulate

from ...runtime.program.instruction_set import Goto, Instruction, reads, shows, walk

STEPS_PER_INSTRUCTION = 2
STEPS_PER_OPTION = 5


class Code:
    def __init__(self) -> None:
        self.instructions: list[Instruction] = []
        self.lines: list[int] = []
        self.line = 0  # of what is added next
        self._loops: list[tuple[int, Goto]] = []

    @property
    def position(self) -> int:
        """That of the next instruction."""
        return len(self.instructions)

    def add(self, instruction: Instruction) -> None:
        self.instructions.append(instruction)
        self.lines.append(self.line)

    def add_plumbing(self, instruction: Instruction) -> None:
        """Add what belongs to no line, so that it cannot make one count as reached."""
        self.instructions.append(instruction)
        self.lines.append(0)

    def skip(self, plumbing: bool = False) -> Goto:
        """Add a jump forward, for `land` to aim."""
        jump = Goto(0, 0)
        if plumbing:
            self.add_plumbing(jump)
        else:
            self.add(jump)
        return jump

    def land(self, jumps: list[Goto]) -> None:
        for jump in jumps:
            jump.target = self.position

    def go_back(self, target: int) -> None:
        """Add a jump backward, for `price_loops` to give a cost."""
        jump = Goto(target, 0)
        self._loops.append((self.position, jump))
        self.add(jump)

    def price_loops(self) -> None:
        """Going round a loop costs the steps of all the code in it."""
        if self._loops:
            before = [0, *accumulate(map(_steps, self.instructions))]
            for position, jump in self._loops:
                jump.cost = before[position + 1] - before[jump.target]


def _steps(instruction: Instruction) -> int:
    return STEPS_PER_INSTRUCTION + len(list(walk([*reads(instruction), *shows(instruction)])))

"""The graph of a book's states.

A node is a state at a menu, a question, or the start of a page or of a round of a loop with dice in it.
Each of its moves leads, through any number of rolls, to a distribution over nodes. The machine works a
move out once; the result is then used for every state that has the same control and agrees on the parts
that the move touched. So a round of a fight is worked out once, whatever is in the pack.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Sequence
from math import ulp
from typing import NamedTuple, TypeAlias

from ...errors import Fault
from ...presentation.scene import Ending
from ...runtime.machine import turns
from ...runtime.machine.expressions import holds
from ...runtime.machine.opening import opening_state
from ...runtime.machine.presets import Presets
from ...runtime.machine.state import Frame, Player, State
from ...runtime.machine.stops import Arrived, Asking, Chance, Finished, Offer
from ...runtime.odds import chains
from ...runtime.odds.distribution import TooManyOutcomes
from ...runtime.odds.explorer import Explorer, Position, copies_key, named
from ...runtime.odds.graph import Budget, Graph
from ...runtime.program.instruction_set import Option, Routine, Unless
from ...runtime.program.program import BEGIN
from ...runtime.values import Copy, Value, pack_order
from ..guesses import menu_for
from .footprints import Footprints
from .packing import CONTROL, Packing
from .reads import FACES, Part
from .slicing import Slice

_MOVE_BUDGET = 20_000  # branches; past this, a move is taken one roll at a time
_STEP_BUDGET = 500_000
_LEAST_CHANCE = ulp(0.0)  # for one too small for a float, which must not become impossible
_FORCED = 0  # the number of the label of a move that nobody chooses


class Final(NamedTuple):
    """An ending, at the line that gives it; or a "fault"."""

    outcome: str
    title: str
    file: str
    line: int


class Chosen(NamedTuple):
    """A choice, whichever showing of its menu it was taken from."""

    routine: str
    option: Option
    which: str  # as in an Offer


Label: TypeAlias = Chosen | int | str | None  # of a move: a choice, a typed answer, or neither


class Control(NamedTuple):
    """What a node's key does not hold as bits of its own."""

    position: Position | None  # None for the opening, and for a Final
    with_copies: dict[Part, Value]
    live: int
    final: Final | None = None


class Move(NamedTuple):
    label: int
    chances: list[float]
    steps: list[tuple[int, int]]  # for each successor: the bits that it keeps, and those that it sets


class _Walker(Explorer):
    def __init__(self, cut: Slice) -> None:
        super().__init__(cut.program, opening_state(cut.program, 1))
        self.matters, self.reads, self.rounds = cut.matters, cut.reads, cut.rounds()

    def go_round(self, f: Frame, start: int, cost: int) -> int:
        if not self.armed or self.nesting or (f.routine.name, f.pc) not in self.rounds:
            return super().go_round(f, start, cost)
        f.pc, test = start, f.routine.code[start]
        if (
            isinstance(test, Unless)
            and self._reads_only_locals(f, test)
            and not holds(self, f, test.condition)
        ):
            f.pc = test.target  # the loop is over, and past its end the locals that it read are forgotten
        return self.wait(Arrived("round"))

    def _reads_only_locals(self, f: Frame, test: Unless) -> bool:
        return all(part.kind == "local" for part in self.reads.of(f.routine.name, test))

    def go(self) -> Position:
        try:
            return super().go()
        except Fault as fault:
            return Position(self.state, [], Finished(Final("fault", fault.message, fault.file, fault.line)))

    def answers(self, at: Position) -> list[Offer | int | str]:
        """One answer will do for a question whose answer is never read: a number, even if it wants text."""
        stop = at.stop
        if not isinstance(stop, Asking):
            return super().answers(at)
        if Part("local", at.frames[-1].routine.name, stop.slot) in self.matters:
            return [*(menu_for(self.program, at.state, at.frames, stop) or super().answers(at))]
        question = stop.question
        return [min(0, question.high or 0) if question.low is None else question.low]


class Space:
    def __init__(self, cut: Slice, presets: Presets, at: str | None, by_faces: set[str]) -> None:
        self.cut, self.packing, self.walker = cut, Packing(cut), _Walker(cut)
        self.footprints = Footprints(cut, self.packing)
        self.walker.presets, self.walker.by_faces, self.at = presets, by_faces, at
        self.controls = [Control(None, {}, self.packing.everything)]
        self.labels: list[Label] = [None]
        self.hidden = False  # a secret roll was met
        self.keys = [0]  # of the nodes, in the order met; the first `explored` have their moves
        self.explored = 0
        self.first_move, self.move_label, self.first_edge = array("q", [0]), array("i"), array("q", [0])
        self.targets, self.chances = array("i"), array("d")
        self._numbers = {0: 0}
        self._control_numbers: dict[Hashable, int] = {}
        self._label_numbers: dict[Hashable, int] = {}
        self._known: list[dict[int, dict[int, list[Move]]]] = [{}]  # by control, mask and masked bits
        self._stepwise: set[int] = set()  # controls whose moves are taken one roll at a time

    @property
    def complete(self) -> bool:
        return self.explored == len(self.keys)

    def moves(self, node: int) -> range:
        return range(self.first_move[node], self.first_move[node + 1])

    def targets_of(self, move: int) -> Sequence[int]:
        return self.targets[self.first_edge[move] : self.first_edge[move + 1]]

    def label(self, move: int) -> Label:
        return self.labels[self.move_label[move]]

    def control(self, node: int) -> Control:
        return self.controls[self.keys[node] & CONTROL]

    def explore(self, carry_on: Callable[[], bool]) -> None:
        """Go breadth first, for as long as `carry_on` allows."""
        keys, numbers, targets = self.keys, self._numbers, self.targets
        while self.explored < len(keys):
            key = keys[self.explored]
            for mask, known in self._known[key & CONTROL].items():
                if (moves := known.get(key & mask)) is not None:
                    if not self.explored % 4096 and not carry_on():
                        return
                    break
            else:
                try:
                    if not carry_on():
                        return
                    moves = self._work_out(key)
                except TooManyOutcomes:
                    return
            for label, chances, steps in moves:
                for kept, added in steps:
                    successor = key & kept | added
                    number = numbers.setdefault(successor, len(keys))
                    if number == len(keys):
                        keys.append(successor)
                    targets.append(number)
                self.chances.extend(chances)
                self.move_label.append(label)
                self.first_edge.append(len(targets))
            self.first_move.append(len(self.move_label))
            self.explored += 1

    def forget(self) -> None:
        """Free what only exploring needs."""
        self._numbers, self._known = {}, []

    def _work_out(self, key: int) -> list[Move]:
        trace: dict[Routine, set[int]] = {}
        moves, mask = [], 0
        if not self.controls[key & CONTROL].final:
            self.walker.trace = trace
            graph, roots = self.unfold(key)
            self.hidden = self.hidden or graph.hidden
            mask = self.footprints.touched(trace) | self.footprints.offered(trace)
            if (position := self.controls[key & CONTROL].position) and isinstance(position.stop, Chance):
                mask |= self.packing.mask([FACES])
            changed = mask if key else self.packing.everything  # the opening gives every part its value
            moves = [self._move(graph, label, root, changed) for label, root in roots]
        self._known[key & CONTROL].setdefault(mask, {})[key & mask] = moves
        return moves

    def _move(self, graph: Graph, label: int, root: int, mask: int) -> Move:
        move = Move(label, [], [])
        for node, chance in chains.absorb(root, graph.rows, lambda _: None).items():
            successor = self.exit_key(graph, node)
            live = self.controls[successor & CONTROL].live
            move.chances.append(float(chance) or _LEAST_CHANCE)
            move.steps.append((live & ~mask, successor & (mask | CONTROL)))
        return move

    def exit_key(self, graph: Graph, node: int) -> int:
        if node == chains.NEVER:
            return self._final(
                Final("fault", "dice are rolled for ever, without stopping for the player", "", 0)
            )
        key = graph.exits[node][0]
        assert isinstance(key, int)
        return key

    def unfold(self, key: int) -> tuple[Graph, list[tuple[int, int]]]:
        """Run the machine through all of a node's moves. Return the rolls met, and each move's first node."""
        control = key & CONTROL
        if control not in self._stepwise:
            try:
                return self._unfold(key, self._key_at_rest, _MOVE_BUDGET)
            except TooManyOutcomes:
                self._stepwise.add(control)
        return self._unfold(key, self._key, _STEP_BUDGET)

    def _unfold(
        self, key: int, is_exit: Callable[[Position], int | None], budget: int
    ) -> tuple[Graph, list[tuple[int, int]]]:
        walker, at = self.walker, self._stand(key)
        if isinstance(at.stop, list | Asking) and self.is_decision(key):
            # A menu in a fight reads more than the round after it, so the round gets a node of its own.
            in_a_loop = any(name == at.frames[-1].routine.name for name, _ in walker.rounds)
            graph = Graph(walker, self._key if in_a_loop else is_exit, Budget(budget))
            roots = [
                (self._label(answer), graph.node(walker.answer(at, answer))) for answer in walker.answers(at)
            ]
        else:
            rolling = self.controls[key & CONTROL].position
            first = at if rolling and isinstance(rolling.stop, Chance) else None
            unseen = [first]  # the roll that this node waits at must be made, not taken for an exit

            def exit_unless_first(position: Position) -> int | None:
                return None if unseen and unseen.pop() is position else is_exit(position)

            graph = Graph(walker, exit_unless_first, Budget(budget))
            roots = [(_FORCED, graph.node(at))]
        graph.grow()
        return graph, roots

    def is_decision(self, key: int) -> bool:
        position = self.controls[key & CONTROL].position
        return position is not None and isinstance(position.stop, list | Asking)

    def _stand(self, key: int) -> Position:
        """Put the machine at a node, and run it to its first stop."""
        walker, (position, with_copies, _, _) = self.walker, self.controls[key & CONTROL]
        if position is None:
            walker.resume(opening_state(walker.program, 1, self.at), [])
            walker.armed = False
            turns.push_opening(walker, BEGIN)
            return walker.go()
        old = position.state.players[0]
        state = State([Player(0, old.name, old.here)])
        state.copies, state.made = position.state.copies, position.state.made
        state.players[0].pack = {held: 1 for held in old.pack if type(held) is Copy}
        self.packing.unpack(self.packing.values(key) | with_copies, state)
        if isinstance(position.stop, Chance):
            return Position(state, position.frames, position.stop)
        walker.resume(state, position.frames)
        return walker.go()

    def _label(self, answer: Offer | int | str) -> int:
        label = Chosen(answer.routine, answer.option, answer.which) if isinstance(answer, Offer) else answer
        if label not in self._label_numbers:
            self._label_numbers[label] = len(self.labels)
            self.labels.append(label)
        return self._label_numbers[label]

    def _key_at_rest(self, at: Position) -> int | None:
        return None if isinstance(at.stop, Chance) else self._key(at)

    def _key(self, at: Position) -> int:
        if isinstance(at.stop, Finished):
            assert isinstance(at.stop.value, Final)  # a game finishes only in a fault: see _Walker.go
            return self._final(at.stop.value)
        if isinstance(at.stop, Ending):
            routine = at.frames[-1].routine
            return self._final(
                Final(at.stop.outcome, at.stop.title, routine.file, routine.lines[at.frames[-1].pc])
            )
        player = at.state.players[0]
        live = self.footprints.live(at.frames)
        bits, with_copies = self.packing.pack(at.state, at.frames, live)
        copies: dict[Copy, int] = {}
        name = [*self.walker.stack_key(at, copies), player.here]
        name += [(part, named(value, copies)) for part, value in with_copies.items()]
        name += [named(held, copies) for held in sorted(player.pack, key=pack_order) if type(held) is Copy]
        name += copies_key(at.state, copies)
        return bits | self._control(tuple(name), Control(at, with_copies, live))

    def _final(self, final: Final) -> int:
        return self._control(final, Control(None, {}, 0, final))

    def _control(self, name: Hashable, control: Control) -> int:
        number = self._control_numbers.setdefault(name, len(self.controls))
        if number == len(self.controls):
            self.controls.append(control)
            self._known.append({})
        return number

    def is_start_of_turn(self, node: int) -> bool:
        position = self.control(node).position
        return position is not None and position.stop == Arrived("turn")

"""Following every way through a book at once, and making a node of each position that is come to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from ...diagnostics import paper_messages as messages
from ...diagnostics.message import Message
from ...errors import Fault
from ...runtime.program.instruction_set import targets, writes
from ...runtime.values import Copy, Page, Thing
from . import model
from .evaluation import Evaluator
from .graph import Node, chain
from .logic import AMOUNTS, Cases, Partial, Split, Unprintable, reads_the_sheet
from .position import Position, entering

_MOST_VARIANTS = 300  # of one instruction, on one page
_DEEPEST = 30  # calls within calls


class Tracer:
    """`instructions.lower` says what each instruction becomes. This keeps the list of what is left to do."""

    def __init__(self, evaluator: Evaluator, lower: Callable[[Tracer, Position], Node]) -> None:
        self.evaluator, self.ledger, self.program = evaluator, evaluator.ledger, evaluator.program
        self.problems: dict[tuple[str, int, Message], None] = {}  # file, line and message
        self.local_actions: set[str] = set()  # things' choices that depend on the page
        self.questions: set[str] = set()  # the notes that hold a number chosen from many
        self._lower = lower
        self._copies: dict[tuple[Thing, int], Copy] = {}
        self._nodes: dict[Position, Node] = {}
        self._pages: dict[Page, Node] = {}
        self._pending: list[tuple[Node, Position]] = []
        self._variants = Counter[object]()

    def node(self, position: Position) -> Node:
        if not position.frames or (len(position.frames) == 1 and position.top.pc == position.top.until):
            return position.back or Node()
        position = position.tidied()
        if position not in self._nodes:
            self._nodes[position] = Node()
            self._pending.append((self._nodes[position], position))
        return self._nodes[position]

    def then(self, steps: model.Steps, position: Position) -> Node:
        return chain(steps, self.node(position))

    def page(self, page: Page) -> Node:
        if page not in self._pages:
            steps = self.ledger.tick(f"seen {page.name}") + self.ledger.raise_tally(f"visits {page.name}")
            start = Position((entering(self.program.routine(page.name)),), page)
            self._pages[page] = Node(arms=[self.then(steps, start)], page=page.name)
        return self._pages[page]

    def copy(self, thing: Thing, number: int) -> Copy:
        return self._copies.setdefault((thing, number), Copy(thing, number))

    def finish(self) -> None:
        while self._pending:
            node, position = self._pending.pop()
            try:
                node.arms = [self._lowered(position)]
            except Unprintable as error:
                self._report(position, error.message)
                node.arms = self._past(position, error.message)
            except Fault as fault:
                self._report(position, messages.fails(fault.message))

    def _lowered(self, position: Position) -> Node:
        key = position.here, *((frame.routine, frame.pc) for frame in position.frames)
        self._variants[key] += 1
        if self._variants[key] > _MOST_VARIANTS or len(position.callers) >= _DEEPEST:
            raise Unprintable(messages.ENDLESS)
        self.evaluator.stand(position.here, dict(position.fields))
        return _forked(self.evaluator.cases(lambda: self._lower(self, position)))

    def _report(self, position: Position, message: Message) -> None:
        """An author cannot mend a kit, so the place is their own line that led there."""
        places = [(frame.routine.file, frame.routine.lines[frame.pc - 1]) for frame in position.callers]
        top = position.top
        places.append((top.routine.file, top.routine.lines[top.pc]))
        own = [place for place in places if place[1] and not place[0].startswith("kit:")]
        self.problems[*(own or places)[-1], message] = None

    def _past(self, position: Position, message: Message) -> list[Node]:
        """Go on to find more. Whatever is still missed, on this page, is found once this is mended."""
        if message is messages.ENDLESS:
            return []
        instruction = position.top.routine.code[position.top.pc]
        if writes(instruction):
            return []
        return [self.node(position.at(pc)) for pc in targets(instruction, position.top.pc)]

    # Numbers that the reader must remember

    def note(self, position: Position, slot: object, depth: int | None = None) -> str:
        depth = len(position.frames) - 1 if depth is None else depth
        return f"{position.frames[depth].routine.name}/{depth}/{slot}"

    def before_a_change(self, position: Position, after: Position) -> Node | None:
        """If something that will be wanted is read off the sheet, have it noted first, and come back."""
        return self._noted(position, after, reads_the_sheet)

    def before_noting(self, position: Position, after: Position, name: str) -> Node | None:
        """Likewise, if it depends on a note that is about to be replaced."""
        return self._noted(position, after, lambda value: model.Noted(name) in model.walk(value))

    def _noted(
        self, position: Position, after: Position, is_at_risk: Callable[[Partial], bool]
    ) -> Node | None:
        for depth, frame in enumerate(after.frames[: len(position.frames)]):
            for slot, value in frame.known:
                if not is_at_risk(value) or position.frames[depth].locals.get(slot) != value:
                    continue
                name = self.note(position, slot, depth)
                if value == model.Noted(name):
                    continue
                others = [
                    each
                    for other in position.frames
                    for at, each in other.known
                    if (other, at) != (position.frames[depth], slot)
                ]
                if not isinstance(value, AMOUNTS) or model.Noted(name) in model.walk(tuple(others)):
                    raise Unprintable(messages.not_known("this value"))
                frames = list(position.frames)
                frames[depth] = frames[depth].at(frames[depth].pc, {slot: model.Noted(name)})
                return self.then((model.Note(name, value),), position._replace(frames=tuple(frames)))
        for (copy, field), value in after.tidied().fields:
            name = f"{copy.thing.name}#{copy.number}.{field}"
            if is_at_risk(value) and value != model.Noted(name) and isinstance(value, AMOUNTS):
                return self.then(
                    (model.Note(name, value),), position.with_field(copy, field, model.Noted(name))
                )
        return None


def _forked(cases: Cases[Node]) -> Node:
    if not isinstance(cases, Split):
        return cases
    return Node(fork=model.If(cases.condition, (), ()), arms=[_forked(cases.then), _forked(cases.otherwise)])

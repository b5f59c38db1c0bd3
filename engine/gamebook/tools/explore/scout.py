"""Making moves, and noting all that comes of them: lines, guards, endings, faults and states to keep."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ...errors import Fault, Refused, Runaway
from ...presentation.scene import Ending
from ...runtime import limits
from ...runtime.machine.sheet import Sheets
from ...runtime.machine.state import Frame
from ...runtime.machine.stops import Asking
from ...runtime.program import instruction_set as op
from ...runtime.program.outline import written_title
from ...runtime.program.program import Program
from .archive import Archive
from .atlas import Atlas
from .changes import Change, Deeds, changes_between
from .findings import Aim, Example, Findings
from .fortune import Fortune
from .gauge import Gauge, Test
from .guards import Code, Spot, constants, guard_of_handler, guards_at, locals_in
from .habits import Habits
from .roads import Roads
from .walker import SEEDS, Move, Name, Node, Trail, Walker

_VISITS = 5  # kept for a goal
_MOVE = 200  # steps: about what a move costs before it has run anything
_SAVED = 100_000  # steps of credit, kept for reading the sheets of states that are new in some way
_HOT = 12  # a guard that has been met more often is measured only now and then


class Visit(NamedTuple):
    """A time that play came to an instruction."""

    origin: Node
    trail: Trail
    drawn: int  # how many of the last move's draws came first
    frames: list[Frame]
    loud: bool  # it may be that only text comes there
    shortfall: int = 0  # at a guard: by how much a number missed


class Near:
    """Of the states in which the same parts of some tests fail, the one in which they fail by least."""

    __slots__ = ("gap", "node", "tries")

    def __init__(self, gap: float, node: Node) -> None:
        self.gap, self.node = gap, node
        self.tries = 0  # since it last came nearer


class Goal:
    """Code that was not reached, just behind a guard or a `fire` that was; or the body of a `when`."""

    def __init__(self, spot: Spot, site: Spot | None, condition: op.Expression, code: Code) -> None:
        self.spot, self.site, self.condition = spot, site, condition
        self.lets = code.definitions(site[0], condition) if site else []
        read = [condition, *(let.value for let in self.lets)]
        self.names = sorted(code.names_read(read))
        self.calls = code.calls_behind(site[0], condition) if site else []
        self.constants = constants(read)
        # Then a state alone does not settle it.
        self.is_local = bool(locals_in(read) - {let.slot for let in self.lets})
        self.visits: list[tuple[float, Visit]] = []  # to its guard, each with its gap, the nearest first
        self.nearest: dict[Hashable, Near] = {}  # states anywhere, by the parts that fail in them
        self.tests: list[Test] = []  # by which those were measured
        self.model: Visit | None = None  # from which the tests were taken
        self.offered = 0  # how many of its constants menus had offered by then
        self.least = math.inf  # of the gaps of those states, ever
        self.retried: Visit | None = None  # the last whose dice were shifted by its shortfall
        self.retried_at = math.inf  # the gap of the nearest visit, when the guard was last tried again
        self.behind = self.worth = 0.0  # of the code behind it; and with what that may lead to
        self.gives: set[str] = (
            set()
        )  # the names which that code writes, and the things and words that it uses
        self.spent = 0  # moves
        self.grafts = 0  # times that it was tried from another opening
        self.lead = 0.0  # of the moves that went to pursuing it, over those that went to trying again


def fault_aim(message: str, sort: str = "fault") -> Aim:
    """Faults at one line are one, whatever values they name."""
    return Aim(sort, message.partition(": fault: ")[0].partition("\n")[0])


def sheet_fault(walker: Walker, node: Node) -> str | None:
    """Read the sheets, the foes and the open appendices, as a player may at any stop."""
    program = walker.program
    walker.stand_at(node)
    walker.refresh()
    sheets = Sheets(program, node.state, 0, node.frames)
    sheets.trace = walker.reached
    for sheet in sheets.sheets():
        for message in sheet.faults:
            return message
    if not walker.armed:
        return None
    try:
        for appendix in program.outline.appendices:
            walker.frames, walker.stop, walker.quiet = [], None, False
            if appendix.condition is None or walker.evaluate(appendix.condition, ()) is True:
                walker.push(appendix.name, (), node.seat, 0)
                walker.run()
    except Fault as fault:
        return str(fault)
    return None


class Scout:
    def __init__(self, program: Program, random: Random) -> None:
        self.program, self.random = program, random
        self.code, self.archive = Code(program), Archive(random)
        self.gauge = Gauge(self.code)
        self.walker = Walker(program)
        self.atlas, self.roads, self.deeds = Atlas(), Roads(), Deeds()
        self.fortune = Fortune()
        self.walker.returned = self.fortune.note
        self.walker.notice, self.walker.locate = self._notice, self.roads.locate
        self.found = Findings()
        self.goals: dict[Spot, Goal] = {}
        self.visits: set[Spot] = set()  # each instruction that a move has come to
        self.sought: Spot | None = None  # it is cleared when play comes there
        self.news: list[Spot] = []  # of the last move
        self.changes: list[Change] = []  # likewise
        self.leads: list[tuple[Spot, Trail]] = []  # the games that have lately reached something new
        self.elsewhere: dict[str, set[int]] = {}  # the positions that other processes have reached
        self.loud = False  # text is worked out, and so can be at fault
        self._guarding: dict[Spot, list[Goal]] = {}
        self._met: Counter[Spot] = Counter()
        self._shortest: dict[Aim, int] = {}
        self._outs: list[Aim] = []
        self._ran_away: set[op.Routine] = set()
        self._is_reading = False
        self._is_doubtful = False  # the last move may be at fault with another seed
        self._credit = 200_000  # steps. Sheets and appendices get a twentieth of what play takes
        for when in program.whens:
            body = program.routine(when.body), 0
            self.goals[body] = Goal(body, None, op.PureCall(when.condition, []), self.code)

    def seek(self, spot: Spot | None) -> None:
        self.sought = spot
        if spot:
            self.walker.watch(*spot)

    def _visit(self) -> Visit:
        m = self.walker
        return Visit(m.origin, m.trail, len(m.trail.move.draws), list(map(Frame.copy, m.frames)), not m.quiet)

    def _notice(self, f: Frame, position: int) -> bool:
        m, spot, instruction = self.walker, (f.routine, position), f.routine.code[position]
        if self._is_reading:  # what an appendix runs is reached, but no move can be aimed at it
            m.reached.setdefault(f.routine, set()).add(position)
            self.goals.pop(spot, None)
            return True
        if spot not in self.visits:
            self._first_time(spot)
        is_sought = spot == self.sought
        if is_sought:
            self.sought = None
        goals = [goal for goal in self._guarding.get(spot, ()) if goal.spot in self.goals]
        if goals:
            self._met[spot] += 1
            if is_sought or self.random.random() * self._met[spot] < _HOT:
                self._measure(f, goals)
        if not isinstance(instruction, op.End):
            return bool(goals)
        if instruction.outcome == "lose" and sum(not player.out for player in m.state.players) > 1:
            self._outs.append(Aim("out", written_title(instruction.title)))
        return True

    def _first_time(self, spot: Spot) -> None:
        routine, position = spot
        reached = self.walker.reached.setdefault(routine, set())
        reached.add(position)
        self.visits.add(spot)
        self.news.append(spot)
        self.goals.pop(spot, None)
        if isinstance(say := routine.code[position], op.Say) and isinstance(say.prose, op.StyledText):
            self._is_doubtful |= self.gauge.has_a_faulty_wording(
                self.walker.state, self.walker.frames[-1], say.prose
            )
        for guard in guards_at(routine, position):
            if guard.target not in reached:
                behind = routine, guard.target
                goal = Goal(behind, spot, guard.condition, self.code)
                self.goals[behind] = goal
                self._guarding.setdefault(spot, []).append(goal)
        if isinstance(fire := routine.code[position], op.Fire):
            for name in self.code.handlers.get(fire.event, ()):
                if (body := (self.code.routines[name], 0)) not in self.visits and body not in self.goals:
                    goal = self.goals[body] = Goal(
                        body, spot, guard_of_handler(self.program, fire, name), self.code
                    )
                    self._guarding.setdefault(spot, []).append(goal)

    def _measure(self, f: Frame, goals: list[Goal]) -> None:
        """Keep the visit on which a guard came nearest to giving way, and a few others."""
        visit = self._visit()
        for goal in goals:
            tests = [Test(f, goal.condition, goal.lets)]
            gap = self.gauge.gap(self.walker.state, f.seat, tests, as_it_stands=True)
            visits, visit = goal.visits, visit._replace(shortfall=self.gauge.shortfall)
            if gap and goal.lets:  # what they stand for gives a finer measure
                gap = self.gauge.gap(self.walker.state, f.seat, tests) or gap
            if not visits or (gap, visit.origin.weight) < (visits[0][0], visits[0][1].origin.weight):
                if visits and gap < visits[0][0]:
                    goal.spent //= 2
                visits.insert(0, (gap, visit))
            else:
                visits.append((gap, visit))
            if len(visits) > _VISITS:
                del visits[self.random.randrange(1, len(visits))]

    def move(self, node: Node, name: Name, given: int | str, habits: Habits) -> Node | None:
        """Return where a move leads, unless the game is over."""
        m = self.walker
        self.news, self._outs, self._is_doubtful, m.seed = [], [], False, 0
        try:
            after = m.move(node, name, given, habits, quiet=not self.loud)
            if self.news and not self.loud:  # new lines are always read out once
                habits.queue(m.trail.move.draws)
                after = m.move(node, name, given, habits, quiet=False)
            for m.seed in SEEDS if self._is_doubtful else ():
                habits.queue(m.trail.move.draws)
                after = m.move(node, name, given, habits, quiet=False)
        except Refused:  # what another game typed may not suit this one
            return None
        except Fault as fault:
            self._note_fault(fault, habits)
            return None
        for aim in self._outs:
            self._note(aim, m.trail)
        if isinstance(after.stop, Ending):
            self._note(Aim(after.stop.outcome, after.stop.written), m.trail)
            if after.stop.outcome == "lose":
                self.found.page_deaths[after.page] += 1
        if not isinstance(after.stop, (list, Asking)):
            return None
        self._credit += _MOVE + m.allowance - m.fuel
        trail, cells = m.trail, len(self.archive)
        changes = self.changes = list(changes_between(node, after))
        if self.news:
            self.leads.append((self.news[-1], trail))
            self.archive.keep("line", self.news[-1], after)
        self.archive.consider(node, after, changes)
        for change in changes:
            self.deeds.note(change, node, trail)
        self.atlas.note(node, after)
        self.roads.note(node, trail.move, after)
        if self._credit > (0 if len(self.archive) > cells else _SAVED):
            self._read_sheet(after)
        return after

    def node_before(self, later: Node, trail: Trail, habits: Habits) -> Node | None:
        """Return the state in which a game's move was made. Only some are kept, so it may be played up to."""
        node: Node | None = later
        while node and node.depth >= trail.length:
            node = node.earlier
        for move in trail.moves()[node.depth : -1] if node else ():
            habits.queue(move.draws)
            node = node and self.move(node, move.name, move.given, habits)
        return node if node and node.depth == trail.length - 1 else None

    def frames_at(self, node: Node, move: Move, spots: list[Spot], habits: Habits) -> list[Frame]:
        """Make a move again, and return the routines that were running when it last came to one of these."""
        m, frames = self.walker, list[Frame]()

        def notice(f: Frame, position: int) -> bool:
            if (f.routine, position) in spots:
                frames[:] = map(Frame.copy, m.frames)
            return True

        for spot in spots:
            m.watch(*spot)
        m.notice, m.seed = notice, 0
        habits.queue(move.draws)
        with suppress(Fault, Refused):
            m.move(node, move.name, move.given, habits, quiet=True)
        m.notice = self._notice
        return frames

    def _read_sheet(self, node: Node) -> None:
        self._is_reading = True
        if (message := sheet_fault(self.walker, node)) and node.trail:
            self._note(fault_aim(message, "sheet"), node.trail, message)
        self._is_reading = False
        sheets = _MOVE + 10 * len(self.program.variables) * len(node.state.players)
        self._credit -= 20 * (sheets + limits.STEPS - self.walker.fuel)

    def _note_fault(self, fault: Fault, habits: Habits) -> None:
        """An endless loop takes seconds to prove. After one, moves get less fuel unless they seem new."""
        m = self.walker
        if isinstance(fault, Runaway):
            running = {frame.routine for frame in m.frames}
            is_proved, is_new = m.allowance == limits.STEPS, not running <= self._ran_away
            self._ran_away |= running
            if not is_proved and is_new:
                m.allowance, last = limits.STEPS, m.trail.move
                habits.queue(last.draws)
                self.move(m.origin, last.name, last.given, habits)
            m.allowance = limits.STEPS // 30
            if not is_proved:
                return
        self._note(fault_aim(str(fault)), m.trail, str(fault))

    def _note(self, aim: Aim, trail: Trail, message: str = "") -> None:
        if trail.length < self._shortest.get(aim, trail.length + 1):
            self._shortest[aim] = trail.length
            self.found.examples[aim] = Example(trail.moves(), message)

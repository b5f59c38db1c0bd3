"""One process's search. Each run starts from a kept state, and does one of three things.

It roams; or it tries again, with other dice, a move that came to a shut guard; or it pursues a guard: it
goes to the lines that write what the guard reads, as earlier games went there, and then to the guard.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from ...runtime.machine.state import Frame
from ...runtime.program import instruction_set as op
from ...runtime.program.program import Program
from .findings import Findings, Lead
from .gauge import Test
from .guards import Spot
from .habits import Guesses, Habits
from .scout import Goal, Scout, Visit
from .walker import Draw, Name, Node, Trail

_ROAM = 25  # moves, since the last that reached something new
_JOURNEY = 40  # moves to reach a line by following another game
_ERRANDS = 3  # deep: a writer has guards too, which have writers
_SETBACKS = 5  # on a journey
_GATES = 4  # moves before a visit, whose conditions are taken to be needed for it
_RETRACED = 200  # moves, at most
_NEAREST = 8  # states kept for a goal
_LONGEST = 3_000  # moves in a game
_ROAMING_SHARE = 0.25
_LOUD_SHARE = 0.15
_SHARED_AFTER = 10_000  # moves; every process finds for itself what comes sooner


def _shifted(draw: Draw, by: int) -> Draw:
    total, count = sum(draw.faces) + by, len(draw.faces)
    return draw._replace(faces=tuple((total + index) // count for index in range(count)))


class Search:
    def __init__(self, program: Program, players: Sequence[int], seed: str, shares: bool = False) -> None:
        self.program, self.shares = program, shares
        self.random = Random(seed)
        self.scout = Scout(program, self.random)
        self.walker = self.scout.walker
        self.roots = {count: self.walker.root(count) for count in players}
        self._guesses, self._taken = Guesses(program), Counter[Name]()
        self._unopened = list(self.roots.values())[::-1]
        self._roamed = 0  # moves
        self._is_over: Callable[[], bool] = lambda: False
        self._goal: Goal | None = None  # that is being pursued
        self._gained: Node | None = None  # the last state that came nearer to it than any before
        self._helped: Counter[tuple[Goal, Spot]] = Counter()  # how often going to a writer has, less misses

    def run(self, is_over: Callable[[], bool], leads: Sequence[Lead] = ()) -> Findings:
        """Search on, and return what has been found since the last call."""
        self._is_over, walker, scout = is_over, self.walker, self.scout
        began = walker.moves_made
        for lead in leads:
            if lead.position not in walker.reached.get(self.program.routine(lead.routine), ()):
                self._take_up(lead)
        while not is_over():
            self._one_run()
            scout.found.runs += 1
            scout.found.page_visits.update(walker.entered)
            walker.entered.clear()
        found, scout.found = scout.found, Findings()
        found.moves = walker.moves_made - began
        found.reached = {routine.name: set(positions) for routine, positions in walker.reached.items()}
        return found

    def _take_up(self, lead: Lead) -> None:
        node: Node | None = self.roots[int(lead.moves[0].given)]
        habits = self._habits()
        for move in lead.moves:
            habits.queue(move.draws)
            node = node and self.scout.move(node, move.name, move.given, habits)

    def _one_run(self) -> None:
        scout, random, began = self.scout, self.random, self.walker.moves_made
        scout.loud = random.random() < _LOUD_SHARE
        if self._unopened:
            self._roam(self._unopened.pop())
            return
        if not scout.goals or not scout.archive or self._roamed <= _ROAMING_SHARE * began:
            is_fresh = not scout.archive or random.random() < 0.05
            self._roam(random.choice(list(self.roots.values())) if is_fresh else scout.archive.little_tried())
            self._roamed += self.walker.moves_made - began
            return
        goal = min(scout.goals.values(), key=lambda each: (each.spent + 5) / (each.worth or 1e9))
        if not goal.worth or random.random() < 0.1:
            goal.worth = scout.worth(goal)
        if goal.visits and goal.lead > -10:
            self._try_again(goal)
            goal.lead -= 3 * (self.walker.moves_made - began)
        else:
            if not (goal.kin and random.random() < 0.7 and self._carry_on(goal)):
                self._pursue(goal)
            goal.lead += self.walker.moves_made - began + 1
        goal.spent += self.walker.moves_made - began + 1
        scout.seek(None)

    def _habits(self) -> Habits:
        return Habits(self.random, self._guesses, self._taken)

    def _move(self, node: Node, habits: Habits, answer: tuple[Name, int | str] | None = None) -> Node | None:
        if node.depth >= _LONGEST or self._is_over():
            self.scout.news = []
            return None
        if answer is None:
            habits.queue(())
        after = self.scout.move(node, *(answer or self._untaken(node) or habits.answer(node)), habits)
        if self.scout.news and self.shares and self.walker.moves_made > _SHARED_AFTER:
            routine, position = self.scout.news[-1]
            self.scout.found.leads.append(Lead(routine.name, position, self.walker.trail.moves()))
        if after and self._goal:
            self._weigh(self._goal, after)
        return after

    def _untaken(self, node: Node) -> tuple[Name, int] | None:
        """Return a choice that no game has yet taken."""
        for number, offer in enumerate(node.stop if isinstance(node.stop, list) else (), 1):
            if (
                offer.enabled
                and (self.program.routine(offer.routine), offer.option.entry) not in self.scout.visits
            ):
                return node.name_of(offer), number
        return None

    def _roam(self, node: Node, moves: int = _ROAM) -> None:
        habits, left = self._habits(), moves
        if node.trail and self.random.random() < 0.3:  # what has brought it so far may keep it alive
            habits.follow(node.trail, len(node.trail.move.draws), straying=0.4)
        while left > 0 and (after := self._move(node, habits)):
            node, left = after, moves if self.scout.news else left - 1

    # Trying again

    def _try_again(self, goal: Goal) -> None:
        random = self.random
        for attempt in range(6 if goal.spent else 3):
            gap, visit = (
                goal.visits[0] if attempt < 2 or random.random() < 0.5 else random.choice(goal.visits)
            )
            draws = visit.trail.move.draws[: visit.drawn]
            self.scout.seek(goal.site)
            if not gap:  # a choice that was open, and not taken
                after = self._repeat(visit, visit.trail.move.draws)
            elif attempt < 2 and visit.shortfall and draws:
                by = visit.shortfall if attempt else -visit.shortfall
                after = self._repeat(visit, [*draws[:-1], _shifted(draws[-1], by)])
            elif draws and random.random() < 0.85:
                after = self._repeat(visit, self._altered(draws, visit.shortfall))
            elif not goal.spent:
                return
            elif random.random() < 0.5:
                after = self._move(visit.origin, self._habits())
            else:
                start = visit.origin.earlier or visit.origin
                while start.earlier and random.random() < 0.4:
                    start = start.earlier
                after = self._go_to(start, goal.site, visit, visit.trail.length - start.depth + 3, 0.25)
            if after and (self.scout.news or not goal.visits[0][0]):
                self._roam(after, 4 if self.scout.news else 1)
            if goal.spot not in self.scout.goals:
                return

    def _repeat(self, visit: Visit, draws: list[Draw]) -> Node | None:
        """Make the move of a visit again, with these dice."""
        move, habits = visit.trail.move, self._habits()
        habits.queue(draws)
        return self._move(visit.origin, habits, (move.name, move.given))

    def _altered(self, draws: list[Draw], shortfall: int) -> list[Draw]:
        """Change a draw or a few, mostly of the last: to anything, or by as much as the guard was missed."""
        random = self.random
        for _ in range(random.choice((1, 1, 1, 2, 3))):
            at = len(draws) - 1 - int(random.random() ** 3 * len(draws))
            if shortfall and random.random() < 0.5:
                by = shortfall if random.random() < 0.7 else random.randint(1, shortfall)
                draws[at] = _shifted(draws[at], random.choice((-by, by)))
            else:
                draws[at] = draws[at]._replace(faces=())
        return draws

    # Pursuing

    def _tests(self, visit: Visit) -> list[Test]:
        """Return the conditions on the way to a visit: in the routines running, and in the last moves."""
        code, tests = self.scout.code, []
        for frame in visit.frames:
            position = frame.pc if frame is visit.frames[-1] else max(0, frame.pc - 1)
            for guard in code.on_the_way(frame.routine, position):
                lets = code.definitions(frame.routine, guard.condition)
                if code.names_read([guard.condition, *(let.value for let in lets)]):
                    tests.append(Test(frame, guard.condition, lets))
        trail: Trail | None = visit.trail
        gates: dict[Spot, None] = {}
        while trail and visit.trail.length - trail.length < _GATES:
            gates, trail = gates | dict.fromkeys(trail.gates), trail.before
        guards = {
            (each, guard): None for each, position in gates for guard in code.on_the_way(each, position)
        }
        for routine, (_, _, condition) in guards:
            has_locals = any(isinstance(part, op.GetLocal) for part in op.walk([condition]))
            if not has_locals and code.names_read([condition]):
                tests.append(Test(Frame(routine, [None] * routine.arity, 0, 0), condition, []))
        # What failed even then was changed on the way, as an item is that a choice needs and takes.
        gap, origin = self.scout.gauge.gap, visit.origin
        return [test for test in tests if not gap(origin.state, origin.seat, [test])]

    def _weigh(self, goal: Goal, node: Node) -> None:
        gap, nearest = self.scout.gauge.gap(node.state, node.seat, goal.tests), goal.nearest
        if gap < min(nearest, default=gap):
            self._gained = node
        if gap not in nearest or node.depth < nearest[gap].depth or (not gap and self.random.random() < 0.2):
            nearest[gap] = node
            if len(nearest) > _NEAREST:
                del nearest[max(nearest)]

    def _pursue(self, goal: Goal) -> None:
        scout, random = self.scout, self.random
        visit = (
            (goal.visits[0] if random.random() < 0.5 else random.choice(goal.visits))[1]
            if goal.visits
            else None
        )
        if not goal.tests or random.random() < 0.08:  # start afresh: the nearest states may all be doomed
            frame = visit.frames[-1] if visit else Frame(goal.spot[0], [None] * goal.spot[0].arity, 0, 0)
            goal.tests = [Test(frame, goal.condition, goal.lets)] * 2 + (self._tests(visit) if visit else [])
            goal.nearest = {}
        names = sorted(scout.code.names_read([goal.condition, *(let.value for let in goal.lets)]))
        for each in scout.archive.sample(names, 10):
            self._weigh(goal, each)
        gaps = sorted(goal.nearest)
        node: Node | None = goal.nearest[gaps[int(random.random() ** 3 * len(gaps))]]
        if visit and visit.origin.depth and random.random() < 0.4:
            node = self._before_it_shut(goal, visit.origin)
        self._goal, misses = goal, 0
        while node and misses < 2 and scout.gauge.gap(node.state, node.seat, goal.tests):
            self._gained, before = None, scout.gauge.gap(node.state, node.seat, goal.tests)
            writer = self._writer(goal)
            after = self._errand(node, writer, _ERRANDS) if writer else self._wander(node)
            after = self._gained or after
            if after and scout.gauge.gap(after.state, after.seat, goal.tests) < before:
                node = after
                if writer:
                    self._helped[goal, writer] += 1
            else:
                misses += 1
        self._goal = None
        if node and visit and goal.spot in scout.goals:
            is_ready = not scout.gauge.gap(node.state, node.seat, goal.tests[:1])
            kept = goal.tests[:1] if is_ready else []
            if not is_ready and random.random() < 0.7:
                return
            if random.random() < 0.5:
                node = self._retrace(node, goal.site, visit, kept)
            else:
                node = self._go_to(node, goal.site, visit, _JOURNEY, random.choice((0.0, 0.05, 0.2)), kept)
            if node:
                self._roam(node, 8 if scout.news else 2)

    def _carry_on(self, goal: Goal) -> bool:
        """Go to where a thing handled one event, and from there to where another is fired, if it can."""
        met = [self.scout.visits[spot] for spot in goal.kin if spot in self.scout.visits]
        if not met or not goal.visits:
            return False
        visit = self.random.choice(met)
        node = self._repeat(visit, visit.trail.move.draws)
        node = node and self._go_to(node, goal.spot, self.random.choice(goal.visits)[1], _JOURNEY, 0.05)
        if node:
            self._roam(node, 8)
        return True

    def _before_it_shut(self, goal: Goal, node: Node) -> Node:
        """Return the last state on the way here in which the guard was open, or else a late one."""
        earlier: Node | None = node
        while earlier and earlier.depth and node.depth - earlier.depth < _JOURNEY:
            if not self.scout.gauge.gap(earlier.state, earlier.seat, goal.tests[:1]):
                return earlier
            earlier = earlier.earlier
        while node.earlier and node.earlier.depth and self.random.random() < 0.6:
            node = node.earlier
        return node

    def _wander(self, node: Node) -> Node | None:
        self._roam(node, 12)
        return None

    def _writer(self, goal: Goal | None) -> Spot | None:
        """Choose a line, of those reached, that writes something which the gauge last found wanting."""
        scout = self.scout
        names = sorted(scout.code.names_read(scout.gauge.unmet))
        lists = [[w for w in scout.code.writers.get(name, ()) if w in scout.visits] for name in names]
        writers = [(writer, 1 / len(each)) for each in lists for writer in each]
        if not writers or self.random.random() < 0.1:
            return None
        weights = [share + (self._helped[goal, writer] if goal else 0) for writer, share in writers]
        return self.random.choices(writers, weights)[0][0]

    def _errand(self, node: Node, writer: Spot, depth: int) -> Node | None:
        """Go to a line, first seeing to what its own guards want."""
        visit = self.random.choice([self.scout.visits[writer], *self.scout.subjects.get(writer, {}).values()])
        tests = self._tests(visit) if depth else []
        for _ in range(2):
            if self.scout.gauge.gap(node.state, node.seat, tests) and (first := self._writer(None)):
                node = self._errand(node, first, depth - 1) or node
        if visit.trail.length < _JOURNEY and self.random.random() < 0.3:
            return self._retrace(node, writer, visit, ())
        return self._go_to(node, writer, visit, _JOURNEY, self.random.choice((0.0, 0.05, 0.2)))

    def _go_to(
        self,
        node: Node,
        spot: Spot | None,
        visit: Visit,
        moves: int,
        straying: float,
        kept: Sequence[Test] = (),
    ) -> Node | None:
        """Follow the game that made a visit. Return the state just after `spot`, if play comes there.

        A move that ends the game, or spoils what is to be `kept`, is taken back and made in another way.
        """
        habits = self._habits()
        habits.follow(visit.trail, visit.drawn, straying)
        self.scout.seek(spot)
        setbacks = 0
        for _ in range(moves):
            after = self._move(node, habits)
            if self.scout.sought is None:
                return after
            if after and not (
                kept and setbacks < _SETBACKS and self.scout.gauge.gap(after.state, after.seat, kept)
            ):
                node, habits.straying = after, straying
            elif setbacks < _SETBACKS:
                setbacks, habits.straying = setbacks + 1, 0.6
            else:
                break
        return None

    def _retrace(self, node: Node, spot: Spot | None, visit: Visit, kept: Sequence[Test]) -> Node | None:
        """Make in order, with their dice, the moves that a visit's game made after it parted from this one.

        That takes longer than `_go_to`, but gathers again all that the game gathered.
        """
        moves, habits = visit.trail.since(node.trail)[-_RETRACED:], self._habits()
        habits.follow(visit.trail, visit.drawn, 0.1)
        self.scout.seek(spot)
        strays = 0
        while moves and strays < 3 * _SETBACKS:
            matches = ((at, node.answer_for(move)) for at, move in enumerate(moves))
            at, given = next((match for match in matches if match[1] is not None), (0, None))
            if given is None or (at > _GATES and self.random.random() < 0.5):
                after, strays = self._move(node, habits), strays + 1
            else:
                habits.queue(moves[at].draws)
                after, moves = self._move(node, habits, (moves[at].name, given)), moves[at + 1 :]
            if self.scout.sought is None and (not moves or self.scout.news):
                return after
            self.scout.seek(spot)
            if after and not (kept and self.scout.gauge.gap(after.state, after.seat, kept)):
                node = after
            else:
                strays += 1
        return self._go_to(node, spot, visit, _ROAM, 0.05, kept)

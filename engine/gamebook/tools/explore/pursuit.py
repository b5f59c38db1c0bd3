"""Opening a guard: from a state that is near to it, make the changes that it wants, and then go to it."""

from __future__ import annotations

from collections.abc import Sequence

from ...runtime.values import Copy, Thing, Value, Word
from .changes import Change, Deed
from .conditions import milestones, on_the_way, tests_for
from .gauge import Test
from .grafting import graft, opening_for
from .journey import Journey
from .runner import Runner
from .scout import Goal, Near, Visit
from .siege import Siege
from .walker import Node, Trail

_ERRANDS = 3  # deep: what makes a change has guards too
_WRONG_COMPANY = 3  # of a gap
_PATIENCE = 0.5  # of a gap: what a state loses by each pursuit that starts from it
_CANDIDATES = 24  # deeds weighed for one errand
_LONGEST = 150  # moves in one pursuit
_BESIEGED_AFTER = 300  # moves
_SIEGE_SHARE = 0.8  # of the pursuits after that


class Pursuer:
    def __init__(self, runner: Runner) -> None:
        self.runner, self.scout, self.random = runner, runner.scout, runner.random
        self._needs: dict[Trail, dict[str, list[Test]]] = {}  # of deeds
        self._until = 0  # moves made
        self._sieges: dict[Goal, Siege] = {}

    def pursue(self, goal: Goal) -> None:
        scout, random = self.scout, self.random
        visits = goal.visits[:1] if random.random() < 0.5 else goal.visits
        visit = random.choice(visits)[1] if visits else None
        if visit and self._grafts(goal, visit):
            return
        offered = sum(name in scout.archive.elements for name in goal.constants)
        if offered > goal.offered:  # the tests can now suppose it to be chosen
            goal.tests, goal.offered = [], offered
            self._sieges.pop(goal, None)
        if not goal.tests or random.random() < 0.06:  # start afresh: the nearest states may all be doomed
            goal.tests, goal.nearest, goal.model = tests_for(self.scout, goal, visit), {}, visit
        elif random.random() < 0.6:
            visit = goal.model or visit
        start, siege, began = self._start(goal, visit), self._siege(goal, visit), scout.walker.moves_made
        level = None
        if siege:
            siege.consider(start, was_just_made=False)
            if random.random() < _SIEGE_SHARE:
                level, start = siege.start()
        seat, least = start.seat, min(near.gap for near in goal.nearest.values())
        self._until = began + _LONGEST

        def watch(each: Node) -> bool:
            self._weigh(goal, each, seat)
            return siege is not None and each.seat == seat and siege.consider(each)

        self.runner.watch = watch
        node = start
        if siege and level is not None and random.random() < 0.7:
            self._roam_toward(siege.tests, start)
        else:
            tests = goal.tests if random.random() < 0.75 else goal.tests[:1]
            tests = siege.tests if siege and level is not None else tests
            node = self._satisfy(start, seat, tests, (), _ERRANDS)
        self.runner.watch = None
        if siege and level is not None:
            siege.charge(level, scout.walker.moves_made - began)
        if (now := min(near.gap for near in goal.nearest.values())) < min(least, goal.least):
            goal.least, goal.spent = now, goal.spent * 2 // 3
        is_on_the_way = siege and level is not None and scout.gauge.gap(node.state, seat, siege.tests) > 0
        if visit and goal.spot in scout.goals and not is_on_the_way:
            self._go_to_the_guard(goal, visit, start, node, seat)

    def _grafts(self, goal: Goal, visit: Visit) -> bool:
        """Try another opening, if one would help; but less often, the more often that has failed."""
        if visit.trail.length > 4 * (goal.spent + 20) or self.random.random() * (4 + goal.grafts) > 3:
            return False
        if opening := opening_for(self.runner, goal, visit):
            goal.grafts += 1
            graft(self.runner, goal, visit, opening)
        return opening is not None

    def _siege(self, goal: Goal, visit: Visit | None) -> Siege | None:
        """Return the siege of a guard that has held out for long."""
        if goal not in self._sieges and goal.spent > _BESIEGED_AFTER and not goal.calls:
            self._sieges = {
                each: siege for each, siege in self._sieges.items() if each.spot in self.scout.goals
            }
            tests = goal.tests if goal.is_local else goal.tests[:2]
            self._sieges[goal] = Siege(self.scout, tests + (milestones(self.scout, visit) if visit else []))
        return self._sieges.get(goal)

    def _roam_toward(self, tests: list[Test], node: Node) -> None:
        """Roam, mostly in the way of a game that made a helpful change."""
        habits = self.runner.habits()
        gap = self.scout.gauge.gap(node.state, node.seat, tests)
        lists = self._deeds_on_the_unmet()
        if self.random.random() < 0.6 and (chosen := self._deed(node, node.seat, tests, gap, set())):
            trail = chosen[0].trail
            habits.follow(trail, len(trail.move.draws), self.random.choice((0.05, 0.2)))
        elif lists and self.random.random() < 0.6:  # the same dice may serve for another thing
            draws = self.random.choice(self.random.choice(lists)).trail.move.draws
            habits.favour({draw.site: draw.faces for draw in draws})
        self.runner.roam(node, 15, habits)

    def _start(self, goal: Goal, visit: Visit | None) -> Node:
        scout, random = self.scout, self.random
        for each in (
            *scout.archive.sample(goal.names, 8 if goal.nearest else 24),
            *scout.archive.rarest(goal.names),
        ):
            self._weigh(goal, each, each.seat)
        if visit and visit.origin.stop:
            self._weigh(goal, visit.origin, visit.origin.seat)
        if goal.is_local and random.random() < (0.15 if goal.offered else 0.6):
            sort = "copy" if random.random() < 0.7 else None
            having = scout.archive.having(sorted(goal.constants), sort)
            best = min(goal.nearest.values(), key=lambda near: near.gap).node
            if having and self._guards_gap(goal, having) <= self._guards_gap(goal, best):
                return having
        if (
            visit
            and visit.origin.depth
            and random.random() < (0.4 if goal.is_local and not goal.offered else 0.2)
        ):
            return self._before_it_shut(goal, visit.origin)
        # Company makes every journey longer, so it is for guards that have only been met in company.
        is_for_one = any(each.origin.is_alone for _, each in goal.visits)

        def distance(near: Near) -> float:
            return near.gap + _PATIENCE * near.tries + _WRONG_COMPANY * (near.node.is_alone != is_for_one)

        for _ in range(6):
            near = min(goal.nearest.values(), key=distance)
            near.tries += 1
            gap = scout.gauge.gap(near.node.state, near.node.seat, goal.tests)
            if not gap or goal.is_local or self._deed(near.node, near.node.seat, goal.tests, gap, set()):
                break
            near.tries += 3  # nothing is known that would help it
        return near.node

    def _guards_gap(self, goal: Goal, node: Node) -> float:
        return self.scout.gauge.gap(node.state, node.seat, goal.tests[:1])

    def _weigh(self, goal: Goal, node: Node, seat: int) -> None:
        if node.seat != seat:
            return
        gap = self.scout.gauge.gap(node.state, seat, goal.tests)
        near = goal.nearest.setdefault((frozenset(self.scout.gauge.failing), node.is_alone), Near(gap, node))
        if gap < near.gap:
            near.gap, near.node, near.tries = gap, node, near.tries // 2
        elif gap == near.gap and node.weight < near.node.weight * (1 + near.tries * self.random.random()):
            near.node = node

    def _before_it_shut(self, goal: Goal, node: Node) -> Node:
        """Return the last state on the way here in which the guard was open, or else a late one."""
        earlier: Node | None = node
        while earlier and earlier.depth and node.depth - earlier.depth < _LONGEST:
            if not self._guards_gap(goal, earlier):
                return earlier
            earlier = earlier.earlier
        while node.earlier and node.earlier.depth and self.random.random() < 0.6:
            node = node.earlier
        return node

    # Errands

    def _satisfy(self, node: Node, seat: int, tests: list[Test], kept: Sequence[Test], depth: int) -> Node:
        """Return a state in which the tests are nearer to holding, if errands can make one."""
        scout, tried, misses = self.scout, set[Deed](), 0
        while misses < 2 and scout.walker.moves_made < self._until and not self.runner.is_over():
            if not (gap := scout.gauge.gap(node.state, seat, tests)):
                break
            if (chosen := self._deed(node, seat, tests, gap, tried)) is None:
                break
            deed, doer = chosen
            after = self._errand(node, seat, doer, deed, tests, kept, depth)
            if after and scout.gauge.gap(after.state, seat, tests) < gap:
                node = after
                deed.worked += 1
            else:
                misses += 1
                deed.failed += 1
                tried.add(deed)
        return node

    def _deeds_on_the_unmet(self) -> list[list[Deed]]:
        """Return the deeds for each name that stood in the way of what was last measured."""
        scout = self.scout
        names = sorted(scout.code.names_read(scout.gauge.unmet) - {scout.roads.stat})
        return [scout.deeds.by_name[name] for name in names if name in scout.deeds.by_name]

    def _deed(
        self, node: Node, seat: int, tests: list[Test], gap: float, tried: set[Deed]
    ) -> tuple[Deed, int] | None:
        """Choose a move that has made a change which would help here, and a player to make it."""
        scout, random = self.scout, self.random
        if not (lists := self._deeds_on_the_unmet()):
            return None
        drawn = [random.choice(random.choice(lists)) for _ in range(_CANDIDATES)]
        drawn += [deed for each in lists if len(each) <= 60 and len(lists) < 4 for deed in each]
        proven = (max(each, key=lambda deed: deed.worked - deed.failed) for each in lists)
        helpful, others = [], [player.index for player in node.state.players if player.index != seat]
        for deed in dict.fromkeys((*drawn, *proven)):
            if (
                deed in tried
                or deed.origin.stop is None
                or (node.is_alone > deed.origin.is_alone and deed.failed)
            ):
                continue
            for doer in (seat, *others[: deed.change.sort != "var"]):
                gain = gap - scout.gauge.gap(deed.change.made_in(node.state, doer), seat, tests)
                if gain > 0:
                    trust = (deed.worked + 1) / (deed.worked + deed.failed + 2)
                    helpful.append((gain * trust**2 * (0.3 + random.random()), deed, doer))
                    break
        if helpful:
            best = sorted(helpful, key=lambda each: -each[0])[:4]
            away = {deed: scout.atlas.distances(deed.trail.place).get(node.place, 60) for _, deed, _ in best}
            if best := [
                each for each in best if away[each[1]] < 60 or each[1].failed < 3 or random.random() < 0.2
            ]:
                return max(best, key=lambda each: each[0] / (8 + away[each[1]]))[1:]
        return (drawn[0], seat) if drawn[0].origin.stop and random.random() < 0.04 else None

    def _errand(
        self,
        node: Node,
        seat: int,
        doer: int,
        deed: Deed,
        tests: list[Test],
        kept: Sequence[Test],
        depth: int,
    ) -> Node | None:
        """Do a deed, first seeing to what its own guards want."""
        scout, random = self.scout, self.random
        if depth and random.random() < 0.85:
            node = self._satisfy(
                node, doer, self._needs_of(deed), (*kept, *tests[1:]) * (doer == seat), depth - 1
            )
        gap = scout.gauge.gap(node.state, seat, tests)
        hoped = scout.gauge.gap(deed.change.made_in(node.state, doer), seat, tests)

        def has_helped(after: Node | None) -> bool:
            return (
                after is not None and scout.gauge.gap(after.state, seat, tests) < (gap + min(gap, hoped)) / 2
            )

        journey = Journey(self.runner, deed.trail, has_helped, (*kept, *tests), doer, moves=50)
        if random.random() < 0.5 * deed.failed / (deed.failed + 3 * deed.worked + 2):
            return journey.retrace(node, seat) or journey.last
        return journey.make(node, (), seat) or journey.last

    def _needs_of(self, deed: Deed) -> list[Test]:
        known = self._needs.setdefault(deed.trail, {})
        if deed.change.name not in known:
            writers = self.scout.code.writers
            spots = next((writers[name] for name in deed.change.names() if name in writers), [])
            frames = self.scout.frames_at(deed.origin, deed.trail.move, spots, self.runner.habits())
            known[deed.change.name] = on_the_way(self.scout, frames, deed.trail, deed.origin)
        return known[deed.change.name]

    # The guard itself

    def _go_to_the_guard(self, goal: Goal, visit: Visit, start: Node, node: Node, seat: int) -> None:
        scout, random = self.scout, self.random
        if goal.is_local and random.random() < 0.6 and self._meets(goal, visit, node, seat):
            return
        gap = scout.gauge.gap(node.state, seat, goal.tests[:1])
        locations, gap = self._locations(goal, node, seat, gap)
        is_no_nearer = gap >= goal.visits[0][0] > 0
        may_help = goal.is_local and (node is not start or any(map(scout.archive.has, goal.constants)))
        if is_no_nearer and random.random() < (0.3 if may_help else 0.8):
            return
        scout.seek(goal.site)
        scout.loud |= visit.loud
        nearest, began = goal.visits[0][0], len(scout.visits)

        def has_arrived(after: Node | None) -> bool:
            if goal.spot not in scout.goals or goal.visits[0][0] < nearest:
                return True
            if scout.sought is None and scout.walker.trail.move.name[1:3] == visit.trail.move.name[1:3]:
                return not locations or after is None or scout.roads.where(after) in locations
            scout.seek(goal.site)  # it may only be passing
            return False

        journey = Journey(self.runner, visit.trail, has_arrived, goal.tests, seat)
        journey.wanted = goal.constants
        if goal.calls and random.random() < 0.5:
            journey.habits.favour(scout.fortune.luck(*random.choice(goal.calls)))
        is_retraced = not locations and random.random() < (0.25 if goal.spent > 100 else 0.05)
        after = journey.retrace(node, seat) if is_retraced else journey.make(node, locations, seat)
        if after:
            self.runner.roam(after, 6 if len(scout.visits) > began else 1)

    def _meets(self, goal: Goal, visit: Visit, node: Node, seat: int) -> bool:
        """Go to where the guard's rule has had the wanted thing in hand, if it has."""
        known = (self.scout.archive.meetings.get(name, {}) for name in sorted(goal.constants))
        meeting = next(filter(None, (each.get(visit.frames[-1].routine.name) for each in known)), None)
        if meeting is None or meeting.trail is None:
            return False

        def has_arrived(after: Node | None) -> bool:
            return after is not None and after.place == meeting.place

        if after := Journey(self.runner, meeting.trail, has_arrived, goal.tests, seat).make(node, (), seat):
            answer = after.answer_like(visit.trail.move, self.random)
            if after := self.runner.move(after, self.runner.habits(), answer):
                self.runner.roam(after, 3)
        return True

    def _locations(self, goal: Goal, node: Node, seat: int, gap: float) -> tuple[list[Value], float]:
        """Return where on the book's own map the guard may open, if anything says so, and its gap there."""
        scout, roads, state = self.scout, self.scout.roads, node.state
        if not roads.stat:
            return [], gap
        if roads.stat in goal.names:
            sort = "var" if roads.stat in state.vars else "stat"
            moved = {each: Change(sort, roads.stat, None, None, each) for each in roads.into}  # type: ignore[arg-type]
            gaps = {
                at: scout.gauge.gap(c.made_in(state, seat), seat, goal.tests[:1]) for at, c in moved.items()
            }
            if gaps and (least := min(gaps.values())) < max(gaps.values()):
                return [at for at in gaps if gaps[at] == least], least
        for name in sorted(
            goal.constants
            & scout.archive.elements.keys() - {at.name for at in roads.into if isinstance(at, (Thing, Word))}
        ):
            if (offering := scout.archive.having([name], "offer")) and self.random.random() < 0.7:
                return [roads.where(offering)], gap
        named: list[Value] = [node.value_of(name) or scout.program.things.get(name) for name in goal.names]
        for held in state.players[seat].pack:
            fields = list(state.copies.get(held, {}).values()) if isinstance(held, Copy) else []
            if any(isinstance(each, Thing) and each.name in goal.names for each in fields):
                return list(roads.among(fields)), 0
        found = [each for each in roads.among(named) if each is not roads.where(node)]
        return found if self.random.random() < 0.6 else [], gap

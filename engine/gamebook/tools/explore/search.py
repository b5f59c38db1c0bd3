"""One process's search. Each run starts from a kept state, and roams, or works on one shut guard."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from random import Random
from zlib import crc32

from ...runtime.program.program import Program
from ...runtime.values import Copy
from .findings import Findings, Lead
from .journey import Journey
from .pursuit import Pursuer
from .retrying import try_again
from .runner import Runner
from .scout import Goal, Scout
from .walker import Node
from .worth import appraise

_ROAMING_SHARE = 0.25
_FOLLOWING_SHARE = 0.15  # for playing over the games of other processes
_OTHERS_GUARDS = 3  # a move spent on one counts as so many
_LOUD_SHARE = 0.15
_RETRY_SHARE = 0.3  # of a goal's moves, at first
_STALE = 400  # moves, by which that has halved


class Search:
    def __init__(
        self, program: Program, players: Sequence[int], seed: str, number: int = 0, jobs: int = 1
    ) -> None:
        self.program, self.number, self.jobs = program, number, jobs
        self.random = Random(seed)
        self.scout = Scout(program, self.random)
        self.walker = self.scout.walker
        self.runner = Runner(self.scout)
        self.pursuer = Pursuer(self.runner)
        self.roots = {count: self.walker.root(count) for count in players}
        self._unopened = list(self.roots.values())[::-1]
        self._leads: list[Lead] = []
        self._taken_up: dict[Hashable, Node | None] = {}  # where each move of a lead has led
        self._roamed = self._followed = self._appraise_at = 0  # moves

    def run(self, is_over: Callable[[], bool], others: Sequence[Findings] = ()) -> Findings:
        """Search on, knowing what the others have found, and return what is new since the last call."""
        self.runner.is_over, walker, scout = is_over, self.walker, self.scout
        began = walker.moves_made
        for other in others:
            self._leads += other.leads
            for name, positions in other.reached.items():
                scout.elsewhere.setdefault(name, set()).update(positions)
        while not is_over():
            self._one_run()
            scout.found.runs += 1
            scout.found.page_visits.update(walker.entered)
            walker.entered.clear()
        found, scout.found = scout.found, Findings()
        found.moves = walker.moves_made - began
        found.reached = {routine.name: set(positions) for routine, positions in walker.reached.items()}
        for (routine, position), trail in scout.leads if self.jobs > 1 else ():
            if position not in scout.elsewhere.get(routine.name, ()):
                found.leads.append(Lead(routine.name, position, trail.moves()))
        scout.leads = []
        return found

    def _take_up(self, lead: Lead) -> None:
        """Play another process's game, from where it parts from those that were taken up before."""
        if (self.program.routine(lead.routine), lead.position) in self.scout.visits:
            return
        node: Node | None = self.roots[int(lead.moves[0].given)]
        habits = self.runner.habits()
        for move in lead.moves:
            if node is None:
                return
            key = node, move.given, tuple(move.draws)
            if key not in self._taken_up:
                self._taken_up[key] = self.runner.move(node, habits, (move.name, move.given), move.draws)
            if (node := self._taken_up[key]) is None:  # the round may have ended
                del self._taken_up[key]

    def _is_mine(self, goal: Goal) -> bool:
        """The processes share out the guards, and each spends less on the others'."""
        routine, position = goal.spot
        return (crc32(routine.name.encode()) + crc32(str(position).encode())) % self.jobs == self.number

    def _one_run(self) -> None:
        scout, random, began = self.scout, self.random, self.walker.moves_made
        scout.loud = random.random() < _LOUD_SHARE
        if self._unopened:
            self.runner.roam(self._unopened.pop())
        elif self._leads and self._followed <= _FOLLOWING_SHARE * began:
            self._take_up(self._leads.pop())
            self._followed += self.walker.moves_made - began
        elif scout.archive.untried and random.random() < 0.8:
            node, number = scout.archive.untried.pop()
            assert isinstance(node.stop, list)
            after = self.runner.move(
                node, self.runner.habits(), (node.name_of(node.stop[number - 1]), number)
            )
            if after and scout.news:
                self.runner.roam(after, 3)
        elif not scout.goals or not scout.archive or self._roamed <= _ROAMING_SHARE * began:
            self._roam()
            self._roamed += self.walker.moves_made - began
        else:
            is_due = began >= self._appraise_at
            if is_due:
                self._appraise_at = began + 100 + began // 20
            if goals := [goal for goal in scout.goals.values() if is_due or not goal.worth]:
                appraise(scout, goals)
            self._work_on(min(scout.goals.values(), key=lambda goal: goal.spent / goal.worth))
        scout.seek(None)

    def _roam(self) -> None:
        if not self.scout.archive or self.random.random() < 0.05:
            self.runner.roam(self.random.choice(list(self.roots.values())))
            return
        node: Node | None = self.scout.archive.little_tried()
        if node and node.trail and self.scout.roads.stat and self.random.random() < 0.4:
            held = (each for each in node.state.players[node.seat].pack if isinstance(each, Copy))
            fields = (value for each in held for value in node.state.copies.get(each, {}).values())
            if named := list(self.scout.roads.among(fields)):  # as an errand names where it is to be done
                journey = Journey(self.runner, node.trail, lambda _: False, moves=40)
                node = journey.ride(node, [self.random.choice(named)])
        if node:
            self.runner.roam(node, 18)

    def _work_on(self, goal: Goal) -> None:
        began = self.walker.moves_made
        is_fresh = goal.visits and goal.visits[0][0] < goal.retried_at
        if goal.visits and (is_fresh or goal.lead > 0):
            goal.retried_at = goal.visits[0][0]
            try_again(self.runner, goal)
            share = _RETRY_SHARE / (1 + goal.spent / _STALE)
            goal.lead -= (self.walker.moves_made - began + 1) * (1 - share) / share
        else:
            self.pursuer.pursue(goal)
            goal.lead += max(self.walker.moves_made - began, 4) * (2 if goal.is_local else 1)
        goal.spent += (self.walker.moves_made - began + 2) * (1 if self._is_mine(goal) else _OTHERS_GUARDS)

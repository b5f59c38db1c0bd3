"""Solving a book: exploring it within a budget, and saying what the graph shows."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator
from math import inf, log
from time import monotonic
from typing import NamedTuple

from ...compiler.build import KIT_PREFIX, Analysis
from ...errors import GamebookError
from ...runtime.machine import presets
from ...runtime.odds.explorer import FacesNeeded, Unexplorable
from ...runtime.program.instruction_set import End
from ...runtime.program.outline import written_title
from ...runtime.values import plain
from .estimate import estimates
from .memory import peak_megabytes
from .numbers import Numbers
from .packing import CONTROL
from .report import (
    Character,
    Findings,
    FirstChoice,
    Loop,
    Place,
    ReachableFault,
    Report,
    Trap,
    UnreachableEnding,
    Witness,
)
from .slicing import Slice
from .space import Chosen, Space
from .witness import Start, witness

MOST_FINDINGS = 30  # of each kind
_EXPLORING_SHARE = 0.6  # of the memory; the rest is for the numbers


class Budget(NamedTuple):
    states: int
    megabytes: int
    seconds: float


def solve(analysis: Analysis, start: Start, budget: Budget, progress: Callable[[int, int], None]) -> Report:
    """`progress` is told how many states have been explored, and how many found."""
    program, began = analysis.playable(), monotonic()
    if 1 not in program.players:
        raise GamebookError("only a game for one player can be solved; try gamebook playtest")
    cut = Slice(program)
    by_faces: set[str] = set()
    stopped_by = "outcomes"  # unless a budget runs out first
    if place := cut.decided_by_wording():
        raise GamebookError(
            f"this book cannot be solved: at {place}, vary() can decide how it ends; use pick()"
        )

    def carry_on() -> bool:
        nonlocal stopped_by
        progress(space.explored, len(space.keys))
        spent = {
            "states": len(space.keys) > budget.states,
            "memory": peak_megabytes() > budget.megabytes * _EXPLORING_SHARE,
            "seconds": monotonic() - began > budget.seconds,
        }
        stopped_by = next((name for name, is_spent in spent.items() if is_spent), stopped_by)
        return not any(spent.values())

    while True:
        space = Space(cut, presets.read(cut.program, start.stats, start.items), start.at, by_faces)
        try:
            space.explore(carry_on)
            break
        except FacesNeeded:
            continue
        except Unexplorable as error:
            raise GamebookError(f"this book cannot be solved: {error}, and the answer matters") from None
    space.forget()
    findings = _Verdict(analysis, space, start).findings()
    return {
        **findings,
        "states": len(space.keys),
        "seconds": round(monotonic() - began, 2),
        "megabytes": round(peak_megabytes()),
        "stopped_by": None if findings["exact"] else stopped_by,
        "simulated": [] if findings["exact"] else estimates(analysis, start),
    }


class _Verdict:
    def __init__(self, analysis: Analysis, space: Space, start: Start) -> None:
        self.analysis, self.space, self.start = analysis, space, start
        self.numbers = Numbers(space)
        controls = space.controls
        self.finals = {
            n: final for n, key in enumerate(space.keys) if (final := controls[key & CONTROL].final)
        }
        self.unknown = [n for n in range(space.explored, len(space.keys)) if n not in self.finals]
        self.wins = [node for node, final in self.finals.items() if final.outcome == "win"]
        self.before = self.numbers.from_start()

    def findings(self) -> Findings:
        numbers, exact = self.numbers, not self.unknown
        value, policy = numbers.solve(self.wins, best=True)
        upper = value[0] if exact else numbers.solve(self.wins + self.unknown, best=True)[0][0]
        return {
            "win": value[0] if exact else None,
            "lower": value[0],
            "upper": upper,
            "exact": exact,
            "secret_rolls": self.space.hidden,
            "random": numbers.solve(self.wins, best=False)[0][0] if exact else None,
            "route": self._route(policy) if value[0] else None,
            "characters": self._characters(value) if exact else None,
            "openings": self._openings(value) if exact else [],
            "unreachable_endings": self._unreachable_endings() if exact else [],
            "traps": list(self._traps()),
            "loops": list(self._loops()),
            "faults": self._faults(),
        }

    def _faults(self) -> list[ReachableFault]:
        faults = [(node, final) for node, final in self.finals.items() if final.outcome == "fault"]
        return [
            {"message": final.title, **self._place(final.file, final.line), **self._show(final.title, node)}
            for node, final in faults[:MOST_FINDINGS]
        ]

    def _place(self, file: str, line: int) -> Place:
        return {"file": file and self.analysis.path(file), "line": line}

    def _way_to(self, node: int) -> list[int]:
        way = [node]
        while way[-1]:
            way.append(int(self.before[way[-1]]))
        return way[::-1]

    def _show(self, name: str, node: int) -> Witness:
        return witness(self.space, self.start, name, self._way_to(node), {})

    def _edges(self, move: int) -> list[tuple[int, float]]:
        space = self.space
        return [
            (space.targets[e], space.chances[e])
            for e in range(space.first_edge[move], space.first_edge[move + 1])
        ]

    def _following(self, node: int) -> list[int]:
        return [target for move in self.space.moves(node) for target, _ in self._edges(move)]

    def _route(self, policy: dict[int, int]) -> Witness | None:
        """The likeliest single game that best play wins."""
        came_from: dict[int, int] = {}
        pending, wins = [(0.0, 0, 0)], set(self.wins)
        while pending:
            cost, node, previous = heapq.heappop(pending)
            if node in came_from:
                continue
            came_from[node] = previous
            if node in wins:
                way = [node]
                while way[-1]:
                    way.append(came_from[way[-1]])
                moves = {step: policy.get(step, self.space.first_move[step]) for step in way[1:]}
                return witness(self.space, self.start, "The best route", way[::-1], moves)
            if node < self.space.explored and self.space.moves(node):
                for target, chance in self._edges(policy.get(node, self.space.first_move[node])):
                    heapq.heappush(pending, (cost - log(chance), target, node))
        return None

    def _characters(self, value: list[float]) -> dict[str, Character] | None:
        space, found, pending = self.space, set[int](), [0]
        seen = {0}
        while pending:
            for target in self._following(pending.pop()):
                if target not in seen:
                    seen.add(target)
                    if space.is_start_of_turn(target):
                        found.add(target)
                    else:
                        pending.append(target)
        if len(found) < 2:
            return None
        stats = {node: space.packing.values(space.keys[node]) for node in sorted(found)}
        rolled = [
            part
            for part in space.packing.parts
            if part.kind == "variable" and len({each.get(part) for each in stats.values()}) > 1
        ]

        def character(node: int) -> Character:
            return {"stats": {part.name: plain(stats[node].get(part)) for part in rolled}, "win": value[node]}

        return {
            "weakest": character(min(stats, key=value.__getitem__)),
            "strongest": character(max(stats, key=value.__getitem__)),
        }

    def _openings(self, value: list[float]) -> list[FirstChoice]:
        """Where every game starts with the same menu, as when a character is chosen: each choice's worth."""
        node = 0
        for _ in range(100):
            if self.space.is_decision(self.space.keys[node]) or len(self.space.moves(node)) != 1:
                break
            edges = self._edges(self.space.moves(node)[0])
            if len(edges) != 1:
                return []
            node = edges[0][0]
        found: list[FirstChoice] = []
        for move in self.space.moves(node)[:MOST_FINDINGS]:
            if self.space.label(move) is not None:
                edges = self._edges(move)
                shown = witness(self.space, self.start, "", [*self._way_to(node), edges[0][0]], {node: move})
                found.append(
                    {"choice": "".join(shown["answers"][-1:]), "win": sum(p * value[t] for t, p in edges)}
                )
        return found

    def _unreachable_endings(self) -> list[UnreachableEnding]:
        reached = {(final.file, final.line) for final in self.finals.values()}
        return [
            {"outcome": end.outcome, "title": written_title(end.title), **self._place(routine.file, line)}
            for routine in self.space.cut.routines.values()
            if not routine.file.startswith(KIT_PREFIX)
            for end, line in zip(routine.code, routine.lines, strict=True)
            if isinstance(end, End) and (routine.file, line) not in reached
        ]

    def _traps(self) -> Iterator[Trap]:
        """Choices that throw a winnable game away, yet leave the player more to decide."""
        space = self.space
        hopeful = (self.numbers.distances(self.wins + self.unknown) < inf).tolist()
        winnable = (self.numbers.distances(self.wins) < inf).tolist()
        deciding = [node for node in range(space.explored) if space.is_decision(space.keys[node])]
        to_next = self.numbers.distances(node for node in deciding if not hopeful[node])
        goes_on = (to_next < inf).tolist()
        reported: set[object] = set()
        for node in (node for node in deciding if winnable[node]):
            for move in self.space.moves(node):
                targets = space.targets_of(move)
                if any(map(hopeful.__getitem__, targets)) or not any(map(goes_on.__getitem__, targets)):
                    continue
                label, position = space.label(move), space.control(node).position
                assert position
                frame = position.frames[-1]
                choice = label.option if isinstance(label, Chosen) else (frame.routine, frame.pc)
                if choice not in reported and len(reported) < MOST_FINDINGS:
                    reported.add(choice)
                    way = [*self._way_to(node), min(targets, key=to_next.__getitem__)]
                    while to_next[way[-1]]:
                        way.append(min(self._following(way[-1]), key=to_next.__getitem__))
                    shown = witness(space, self.start, "No win is possible after this", way, {node: move})
                    if isinstance(label, Chosen):
                        place = self._place(space.cut.routines[label.routine].file, label.option.line)
                    else:
                        place = self._place(frame.routine.file, frame.routine.lines[frame.pc])
                    yield {"choice": "".join(shown["answers"][-1:]), **place, **shown}

    def _loops(self) -> Iterator[Loop]:
        """Sets of states that play can enter, and never leave by any ending."""
        stuck = (self.numbers.distances([*self.finals, *self.unknown]) == inf).nonzero()[0].tolist()
        component = self.numbers.component
        leads_on = {
            component[node]
            for node in stuck
            for target in self._following(node)
            if component[target] != component[node]
        }
        members: dict[int, list[int]] = {}
        for node in (node for node in stuck if component[node] not in leads_on):
            members.setdefault(component[node], []).append(node)
        reported: list[list[str]] = []
        for nodes in members.values():
            positions = (self.space.control(node).position for node in nodes)
            pages = sorted({here.name for at in positions if at and (here := at.state.players[0].here)})
            if pages not in reported and len(reported) < MOST_FINDINGS:
                reported.append(pages)
                yield {"pages": pages, **self._show("There is no way out from here", nodes[0])}

"""Thousands of seeded games on the real machine, and what they show."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from ctypes import c_longlong
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, TypeAlias

from ..books.sources import Book
from ..compiler.build import KIT_PREFIX, Analysis, analyse
from ..errors import Fault, GamebookError, Runaway
from ..play import inspector
from ..play.game import Game
from ..presentation.scene import Ending, Scene
from ..runtime.dice import draw
from ..runtime.machine.opening import names_of
from ..runtime.program.instruction_set import Routine
from ..runtime.program.program import Program
from . import scripts, strategy, testing
from .quick.translation import Translation
from .routines import options_of, routines_of

_WORTH_TRANSLATING = 20  # games
_TRIAL = 10  # if so many first games all meet one fault, the rest are not played
_RAN_ON = "without stopping for the player"  # in the message of every Runaway; a sheet keeps only messages
_WINDOWS_WORKERS = 61  # ProcessPoolExecutor refuses more there

_Answers: TypeAlias = list[tuple[Scene, int | str]]


class Plan(NamedTuple):
    book: Book
    runs: int
    steps: int
    seed: int
    players: int | None = None
    strategy: str | None = None
    jobs: int | None = None
    at: str | None = None
    stats: Mapping[str, str] | None = None
    items: tuple[str, ...] = ()


class Example(NamedTuple):
    """The shortest game that showed something."""

    length: int
    seed: int
    script: str = ""  # it is written only when no shorter game can turn up


@dataclass
class Findings:
    outcomes: Counter[str] = field(default_factory=Counter)
    endings: Counter[tuple[str, str]] = field(default_factory=Counter)
    lengths: list[int] = field(default_factory=list)  # of the games that ended
    awards: Counter[str] = field(default_factory=Counter)  # the games in which each was earned
    visits: Counter[str] = field(default_factory=Counter)  # the games that entered each page
    deaths: Counter[str] = field(default_factory=Counter)  # by page
    stalls: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    examples: dict[str, Example] = field(default_factory=dict)  # by fault, "win" or "unfinished"
    reached: dict[str, set[int]] = field(default_factory=dict)  # positions, by routine
    stopped: str | None = None  # why no more games were played

    @property
    def games(self) -> int:
        return self.outcomes.total() + self.faults.total()

    def offer(self, what: str, example: Example) -> None:
        self.examples[what] = min(example, self.examples.get(what, example))

    def cover(self, trace: dict[Routine, set[int]]) -> None:
        for routine, positions in trace.items():
            self.reached.setdefault(routine.name, set()).update(positions)

    def merge(self, other: Findings) -> None:
        self.outcomes.update(other.outcomes)
        self.endings.update(other.endings)
        self.awards.update(other.awards)
        self.visits.update(other.visits)
        self.deaths.update(other.deaths)
        self.stalls.update(other.stalls)
        self.faults.update(other.faults)
        self.lengths += other.lengths
        self.stopped = self.stopped or other.stopped
        for what, example in other.examples.items():
            self.offer(what, example)
        for name, positions in other.reached.items():
            self.reached.setdefault(name, set()).update(positions)


class _Played(NamedTuple):
    answers: int
    page: str
    ending: Ending | None
    fault: Fault | None
    pages: set[str]
    awards: set[str]


def _note(played: _Played, seed: int, found: Findings) -> None:
    found.visits.update(played.pages)
    found.awards.update(played.awards)
    ending, example = played.ending, Example(played.answers, seed)
    if played.fault:
        message = str(played.fault).partition("\n")[0]
        found.faults[message] += 1
        found.offer(message, example)
        if isinstance(played.fault, Runaway):  # each such game takes as long as a book may run
            found.stopped = "the book ran on without stopping for the player"
    elif ending is None:
        found.outcomes["unfinished"] += 1
        found.stalls[played.page] += 1
        found.offer("unfinished", example)
    else:
        found.outcomes[ending.outcome] += 1
        found.endings[ending.outcome, ending.title] += 1
        found.lengths.append(played.answers)
        if ending.outcome == "lose":
            found.deaths[played.page] += 1
        elif ending.outcome == "win":
            found.offer("win", example)


class _Tester:
    def __init__(self, plan: Plan, analysis: Analysis, last: c_longlong) -> None:
        """`last` is the number of the last game worth playing, which all processes share."""
        self.plan, self.program, self.last = plan, analysis.playable(), last
        self.preferences = strategy.read(analysis, plan.strategy) if plan.strategy else []
        is_plain = not (plan.strategy or plan.at or plan.stats or plan.items)
        is_alone = len(names_of(self.program, plan.players)) == 1
        is_quick = is_plain and is_alone and plan.runs >= _WORTH_TRANSLATING
        self.translation = Translation(self.program) if is_quick else None

    def batch(self, numbers: range) -> Findings:
        found = Findings()
        base = draw(self.plan.seed % 2**64, 10**9)[1]  # so that neighbouring seeds share no games
        for number in numbers:
            if number > self.last.value:
                break
            seed = base + number
            _note(self._play_quickly(seed) or self._play(seed, found), seed, found)
            if found.stopped:
                self.last.value = min(self.last.value, number)
                break
        if self.translation:
            found.cover(self.translation.reached())
        return found

    def _play_quickly(self, seed: int) -> _Played | None:
        game = self.translation and self.translation.play(seed, self.plan.steps)
        if not game:
            return None
        page = game.me.here.name if game.me.here else ""
        return _Played(game.answers, page, game.ending, None, game.pages, game.awards)

    def _play(self, seed: int, found: Findings, given: _Answers | None = None) -> _Played:
        plan, random, given = self.plan, Random(seed), [] if given is None else given
        trace: inspector.Trace = {}
        earned: set[str] = set()
        page, ending, met = "", None, None
        try:
            game = inspector.start(
                self.program,
                seed,
                players=plan.players,
                at=plan.at,
                stats=plan.stats,
                items=plan.items,
                trace=trace,
            )
            earned.update(game.scene.awards)
            while not game.scene.ending and len(given) < plan.steps:
                given.append((game.scene, strategy.decide(game, self.preferences, random)))
                earned.update(game.answer(given[-1][1]).awards)
                if (len(given) + seed) % strategy.LOOK_EVERY == 0 or game.scene.ending:
                    self._look_around(game)
            page, ending = game.scene.page or "", game.scene.ending
        except Fault as fault:
            met = fault
        found.cover(trace)
        pages = {routine.name for routine in trace if routine.sort == "page"}
        return _Played(len(given), page, ending, met, pages, earned)

    def script_for(self, what: str, seed: int) -> str:
        """Play a game again, to write it down."""
        given: _Answers = []
        played = self._play(seed, Findings(), given)
        if played.fault:
            name, expect = what, "ending: none"
        elif played.ending:
            name, expect = "A win from the first page", "ending: win"
        else:
            name, expect = "A game that did not finish", f"page: {scripts.quoted(played.page)}"
        steps = (scripts.step_for(*entry) for entry in given)
        return scripts.write(name, {"seed": seed, "players": self.plan.players}, steps, [expect])

    def _look_around(self, game: Game) -> None:
        faults = [fault for sheet in game.scene.sheets for fault in sheet.faults]
        for fault in faults:
            if _RAN_ON in fault:
                raise _SheetRunaway(fault)
        if faults:
            raise _SheetFault(faults[0])
        for appendix in self.program.outline.appendices:
            # A reader hides an appendix whose condition is at fault, so the condition is run here.
            condition = appendix.condition
            if inspector.Inspector(game).look(condition).value is True if condition else game.scene.ending:
                game.appendix(appendix.name)


class _SheetFault(Fault):
    def __str__(self) -> str:
        return self.message


class _SheetRunaway(_SheetFault, Runaway):
    pass


_tester: _Tester | None = None


def _start_worker(plan: Plan, last: c_longlong) -> None:
    global _tester
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops the pool
    _tester = _Tester(plan, analyse(plan.book), last)


def _work(numbers: range) -> Findings:
    assert _tester
    return _tester.batch(numbers)


def workers(wanted: int | None) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = wanted or cores or 1
    return min(jobs, _WINDOWS_WORKERS) if sys.platform == "win32" else jobs


def playtest(analysis: Analysis, plan: Plan, progress: Callable[[int], None] = lambda _: None) -> Findings:
    """The findings depend on the plan alone, not on how many cores share the work."""
    tester, found = _Tester(plan, analysis, c_longlong(plan.runs)), Findings()
    while found.games < plan.runs and not (found.stopped or found.outcomes or len(found.faults) > 1):
        found.merge(tester.batch(range(found.games, found.games + 1)))
        progress(1)
        if list(found.faults.values()) == [_TRIAL] and not found.outcomes:
            found.stopped = "every game met the same fault"
    if not found.stopped:
        _play_the_rest(tester, found, progress)
    if found.games == plan.runs:
        found.stopped = None
    for what, example in found.examples.items():
        found.examples[what] = example._replace(script=tester.script_for(what, example.seed))
    return found


def _play_the_rest(tester: _Tester, found: Findings, progress: Callable[[int], None]) -> None:
    plan, pool = tester.plan, None
    size = max(1, min(50, plan.runs // 40))
    batches = [range(start, min(start + size, plan.runs)) for start in range(found.games, plan.runs, size)]
    jobs = min(workers(plan.jobs), len(batches))
    if jobs > 1 and plan.runs >= 50:
        tester.last = multiprocessing.RawValue(c_longlong, plan.runs)
        pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(plan, tester.last))
    try:
        for result in pool.map(_work, batches) if pool else map(tester.batch, batches):
            found.merge(result)
            progress(result.games)
            if found.stopped:
                break
    except BrokenExecutor:
        raise GamebookError(
            "a process stopped in mid-game, perhaps for want of memory; try --jobs 1"
        ) from None
    finally:
        tester.last.value = -1
        if pool:
            pool.shutdown(cancel_futures=True)


def add_scripts(analysis: Analysis, found: Findings) -> None:
    """Count what the book's own scripts reach, too."""
    trace: dict[Routine, set[int]] = {}
    for path in scripts.files(analysis.book):
        for script in scripts.read(path):
            with suppress(GamebookError):  # `gamebook test` reports those that fail
                testing.run(analysis, script, trace)
    found.cover(trace)


class Unreached(NamedTuple):
    pages: list[str]
    choices: list[tuple[str, int]]  # file and line
    lines: list[tuple[str, int]]


def unreached(program: Program, found: Findings) -> Unreached:
    """Leave out the kits, and whatever lies in a page or under a choice that is listed already."""
    missed = Unreached([name for name in program.titles if name not in found.reached], [], [])
    for name, routine in routines_of(program).items():
        if routine.file.startswith(KIT_PREFIX) or routine.sort in ("value", "appendix"):
            continue
        if name in program.titles and name not in found.reached:
            continue
        positions = set(found.reached.get(name, ()))
        if routine.sort == "action":
            positions.add(0)  # its menu is borrowed, never run
        untaken = [option for option in options_of(routine) if option.entry not in positions]
        missed.choices.extend((routine.file, option.line) for option in untaken)
        gaps = _first_of_each_gap(routine.lines, positions, {option.entry for option in untaken})
        missed.lines.extend((routine.file, line) for line in gaps)
    return Unreached(missed.pages, sorted(missed.choices), sorted(missed.lines))


def _first_of_each_gap(lines: list[int], positions: set[int], skipped: set[int]) -> Iterator[int]:
    seen = {lines[pc] for pc in positions}
    in_gap = False
    for pc, line in enumerate(lines):
        in_gap = pc not in positions and (in_gap or pc in skipped)
        if line and line not in seen and not in_gap:
            in_gap = True
            seen.add(line)
            yield line

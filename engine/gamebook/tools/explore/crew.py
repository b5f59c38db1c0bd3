"""Several processes, each with a search of its own, which tell each other of what they find."""

from __future__ import annotations

import multiprocessing
import signal
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack
from typing import NamedTuple

from ...books.sources import Book
from ...compiler.loading import load
from ...errors import GamebookError
from ...runtime.program.program import Program
from .findings import Findings
from .search import Search

_ROUND = 1.0  # seconds between reports


class Plan(NamedTuple):
    book: Book
    seconds: float
    seed: int
    players: Sequence[int]  # each size of company to try
    jobs: int
    moves: int | None = None  # for each process. Unlike seconds, these come out the same every time


class _Worker:
    def __init__(self, program: Program, plan: Plan, number: int) -> None:
        self.search = Search(program, plan.players, f"{plan.seed} {number}", number, plan.jobs)

    def round(self, seconds: float, moves: int | None, others: list[Findings]) -> Findings:
        walker, until = self.search.walker, time.monotonic() + seconds
        if moves is None:
            return self.search.run(lambda: time.monotonic() >= until, others)
        most = walker.moves_made + moves
        return self.search.run(lambda: walker.moves_made >= most, others)


_worker: _Worker | None = None


def _start_worker(plan: Plan, number: int) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops it
    _worker = _Worker(load(plan.book), plan, number)


def _round(seconds: float, moves: int | None, others: list[Findings]) -> Findings:
    assert _worker
    return _worker.round(seconds, moves, others)


def explore(program: Program, plan: Plan, found: Findings, goes_on: Callable[[float], bool]) -> None:
    """Add to `found` after every round, and then ask `goes_on`, with the share of the search that is done."""
    began, done, rounds = time.monotonic(), 0.0, 0
    own, context = _Worker(program, plan, 0), multiprocessing.get_context("spawn")
    results: list[Findings] = []  # of the last round, by process
    with ExitStack() as stack:
        pools = [
            stack.enter_context(ProcessPoolExecutor(1, context, _start_worker, (plan, number)))
            for number in range(1, plan.jobs)
        ]
        while done < 1:
            seconds = max(0.05, min(_ROUND, plan.seconds - (time.monotonic() - began)))
            moves = plan.moves and min(1000, plan.moves - 1000 * rounds)
            try:
                rest = [
                    pool.submit(_round, seconds, moves, results[:number] + results[number + 1 :])
                    for number, pool in enumerate(pools, 1)
                ]
                results = [own.round(seconds, moves, results[1:]), *(each.result() for each in rest)]
            except BrokenExecutor:
                raise GamebookError(
                    "a process stopped in mid-search, perhaps for want of memory; try --jobs 1"
                ) from None
            for result in results:
                found.merge(result)
            rounds += 1
            done = 1000 * rounds / plan.moves if plan.moves else (time.monotonic() - began) / plan.seconds
            if not goes_on(min(done, 1)):
                break

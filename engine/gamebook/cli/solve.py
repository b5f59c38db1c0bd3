"""`gamebook solve`."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from time import monotonic

import click

from ..books import sources
from ..compiler.build import analyse
from ..errors import GamebookError
from ..tools import ranges
from ..tools.solver.report import Report, Witness
from . import options
from .streams import say

_EXTRA = ("numpy", "scipy")  # what the `solve` extra installs
_LIMITS = {
    "states": "the budget of states (--states)",
    "memory": "the budget of memory (--memory)",
    "seconds": "the budget of time (--seconds)",
    "outcomes": "a roll, a question or a stat with too many values",
}


class _Progress:
    def __init__(self) -> None:
        self.due = monotonic() + 1
        self.shown = False

    def __call__(self, done: int, found: int) -> None:
        if monotonic() > self.due and sys.stderr.isatty():
            self.due, self.shown = monotonic() + 0.25, True
            print(
                f"\rExplored {done:,} of the {found:,} states found so far",
                end="",
                file=sys.stderr,
                flush=True,
            )


@click.command("solve")
@click.argument("book")
@click.option("--at", metavar="PAGE", help="Start on this page.")
@options.stats
@options.items
@click.option(
    "--states",
    type=click.IntRange(1),
    default=5_000_000,
    show_default=True,
    help="Explore at most this many.",
)
@click.option(
    "--memory",
    type=click.IntRange(1),
    default=2_000,
    show_default=True,
    metavar="MB",
    help="Use about this much, at most.",
)
@click.option(
    "--seconds",
    type=click.FloatRange(0),
    default=120,
    show_default=True,
    help="Explore for at most this long.",
)
@click.option("--scripts", "folder", metavar="DIR", help="Write the script for each finding here.")
@options.as_json
def command(
    book: str,
    at: str | None,
    stats: dict[str, str],
    items: tuple[str, ...],
    states: int,
    memory: int,
    seconds: float,
    folder: str | None,
    as_json: bool,
) -> None:
    """Work out the chance of winning, and find traps, dead ends and endings out of reach."""
    try:
        from ..tools.solver.verdict import Budget, solve
        from ..tools.solver.witness import Start
    except ImportError as error:
        if not isinstance(error, ModuleNotFoundError) or (error.name or "").split(".")[0] not in _EXTRA:
            raise GamebookError(f"the solver could not be loaded: {error}") from error
        raise GamebookError(
            'solving needs SciPy: in the gamebook folder, run pip install ".[solve]"'
        ) from None
    analysis, progress = analyse(sources.find(book)), _Progress()
    for warning in ranges.warnings(analysis.playable(), [stats], items):
        say(warning, err=True)
    report = solve(analysis, Start(at, stats, items), Budget(states, memory, seconds), progress)
    if progress.shown:
        say(err=True)
    if as_json:
        say(json.dumps(report, indent=2))
    else:
        _print(report, inline=not folder)
    if folder:
        _write_scripts(report, folder)
    sys.exit(int(bool(report["faults"])))


def _write_scripts(report: Report, folder: str) -> None:
    os.makedirs(folder, exist_ok=True)
    named = {"route": report["route"]} if report["route"] else {}
    named |= {f"trap-{n}": trap for n, trap in enumerate(report["traps"], 1)}
    named |= {f"loop-{n}": loop for n, loop in enumerate(report["loops"], 1)}
    named |= {f"fault-{n}": fault for n, fault in enumerate(report["faults"], 1)}
    for name, finding in named.items():
        path = os.path.join(folder, f"{name}.yaml")
        if os.path.lexists(path):
            say(f"Left {path} as it was", err=True)
            continue
        with open(path, "x", encoding="utf-8") as file:
            file.write(finding["script"])
        say(f"Wrote {path}", err=True)


def _headed_findings(report: Report) -> Iterator[tuple[str, Witness]]:
    for trap in report["traps"]:
        place, choice = f"{trap['file']}:{trap['line']}", trap["choice"]
        yield f'{place}: "{choice}" can leave no way to win, although play goes on', trap
    for loop in report["loops"]:
        yield f"A loop with no way out, through {', '.join(loop['pages'])}", loop
    for fault in report["faults"]:
        yield f"{fault['file']}:{fault['line']}: fault: {fault['message']}", fault


def _print(report: Report, inline: bool) -> None:
    if report["stopped_by"] is None:
        say(f"Best play wins    {report['win']:.4%}")
        say(f"Random play wins  {report['random']:.4%}")
    else:
        say(f"Not solved: exploring stopped at {_LIMITS[report['stopped_by']]}.")
        say(f"Proven: best play wins between {report['lower']:.4%} and {report['upper']:.4%}.")
    for each in report["simulated"]:
        rate = f"{each['win']:.1%} ± {each['margin']:.1%}"
        how = "random play" if each["play"] == "random" else f"play by {each['play']}"
        say(f"Simulated, not proven: {how} wins {rate} of {each['games']} games.")
    if report["secret_rolls"]:
        say("Best play here knows the secret rolls and draws, so its figure is an upper bound.")
    for which, character in (report["characters"] or {}).items():
        stats = ", ".join(f"{name} {value}" for name, value in character["stats"].items())
        say(f"The {which} starting character ({stats}) wins {character['win']:.4%}")
    if len({round(opening["win"], 9) for opening in report["openings"]}) > 1:
        say("\nBest play after each first choice")
        for opening in report["openings"]:
            say(f"  {opening['win']:9.4%}  {opening['choice']}")
    if report["route"]:
        say("\nThe best route" + (", as the dice most often fall" if report["exact"] else " found"))
        say("  " + (" > ".join(report["route"]["answers"]) or "No choice is needed."))
    if report["unreachable_endings"]:
        say("\nEndings that cannot be reached")
    for ending in report["unreachable_endings"]:
        say(f"  {ending['file']}:{ending['line']}: {ending['outcome']}: {ending['title']}")
    for heading, finding in _headed_findings(report):
        say(f"\n{heading}")
        if inline:
            say("".join(f"    {line}\n" for line in finding["script"].splitlines()).rstrip())
    speed = f"{report['states'] / max(report['seconds'], 0.01):,.0f} a second"
    say(f"\n{report['states']:,} states in {report['seconds']:g} s ({speed}), {report['megabytes']} MB")

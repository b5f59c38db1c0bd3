"""`gamebook playtest`."""

from __future__ import annotations

import json
import os
import sys
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import TypedDict, TypeVar

import click

from ..books import sources
from ..compiler.build import Analysis, analyse
from ..terminal.session import write_new
from ..tools.playtest import Findings, Plan, add_scripts, playtest, unreached
from . import options
from .streams import count, progress, say

_SHOWN = 12
_Key = TypeVar("_Key", str, tuple[str, str])


class _EndingCount(TypedDict):
    outcome: str
    title: str
    games: int


class _AchievementCount(TypedDict):
    name: str
    label: str
    games: int


class _Place(TypedDict):
    file: str
    line: int
    text: str


class _Unreached(TypedDict):
    pages: list[str]
    choices: list[_Place]
    lines: list[_Place]


class _Error(TypedDict):
    message: str
    games: int
    script: str


class _Report(TypedDict):
    """As `--json` gives it."""

    runs: int
    stopped: str | None
    steps: int
    seed: int
    outcomes: dict[str, int]
    endings: list[_EndingCount]
    achievements: list[_AchievementCount]
    length: dict[str, float] | None
    deaths: dict[str, int]
    page_visits: dict[str, int]
    page_deaths: dict[str, int]  # `deaths`, under the name that a map reads in any report
    unfinished_at: dict[str, int]
    unreached: _Unreached
    errors: list[_Error]


@click.command("playtest")
@click.argument("book")
@click.option("--runs", type=click.IntRange(1), default=1000, show_default=True, help="How many games.")
@click.option(
    "--steps", type=click.IntRange(1), default=2000, show_default=True, help="Answers per game, at most."
)
@options.seed
@options.players
@click.option("--strategy", type=click.Path(exists=True, dir_okay=False), help="Choose by these preferences.")
@click.option("--with-tests", is_flag=True, help="Count what the book's play scripts reach as reached.")
@click.option(
    "--scripts", "folder", metavar="DIR", help="Write scripts for the faults, a win and a stall here."
)
@click.option(
    "--jobs", type=click.IntRange(1, 256), help="How many processes; by default, one for each core."
)
@options.as_json
def command(
    book: str,
    runs: int,
    steps: int,
    seed: int | None,
    players: int | None,
    strategy: str | None,
    with_tests: bool,
    folder: str | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play many random games, and report what they met and what they missed."""
    analysis = analyse(sources.find(book))
    plan = Plan(analysis.book, runs, steps, seed or 0, players, strategy, jobs)
    with progress(runs, "Playing") as advance:
        found = playtest(analysis, plan, advance)
    if with_tests:
        add_scripts(analysis, found)
    # Written before the report, so that a reader who closes the pipe early loses none of them.
    written = _write_scripts(folder, found) if folder else []
    report = _report(analysis, plan, found)
    if as_json:
        say(json.dumps(report, indent=2))
    else:
        _print(report, scripts_inline=not folder)
    for path in written:
        say(f"Wrote {path}", err=True)
    sys.exit(int(bool(found.faults)))


def _write_scripts(folder: str, found: Findings) -> list[str]:
    os.makedirs(folder, exist_ok=True)
    paths = []
    for what, example in found.examples.items():
        kind = what if what in ("win", "unfinished") else "fault"
        paths.append(os.path.join(folder, f"{kind}-{example.seed}.yaml"))
        if not os.path.exists(paths[-1]):
            write_new(paths[-1], example.script.encode())
    return paths


def _report(analysis: Analysis, plan: Plan, found: Findings) -> _Report:
    missed, lengths = unreached(analysis.playable(), found), found.lengths

    def places(spots: Sequence[tuple[str, int]]) -> list[_Place]:
        return [
            {"file": analysis.path(f), "line": n, "text": analysis.lines(f)[n - 1].strip()} for f, n in spots
        ]

    return {
        "runs": found.games,
        "stopped": found.stopped,
        "steps": plan.steps,
        "seed": plan.seed,
        "outcomes": {outcome: found.outcomes[outcome] for outcome in ("win", "lose", "draw", "unfinished")},
        "endings": [{"outcome": o, "title": title, "games": n} for (o, title), n in _ranked(found.endings)],
        "achievements": [
            {"name": each.name, "label": each.label, "games": found.awards[each.name]}
            for each in sorted(analysis.playable().achievements.values(), key=lambda a: -found.awards[a.name])
        ],
        "length": {"min": min(lengths), "median": median(lengths), "max": max(lengths)} if lengths else None,
        "deaths": dict(_ranked(found.deaths)),
        "page_visits": dict(_ranked(found.visits)),
        "page_deaths": dict(_ranked(found.deaths)),
        "unfinished_at": dict(_ranked(found.stalls)),
        "unreached": {
            "pages": missed.pages,
            "choices": places(missed.choices),
            "lines": places(missed.lines),
        },
        "errors": [
            {"message": message, "games": games, "script": found.examples[message].script}
            for message, games in _ranked(found.faults)
        ],
    }


def _ranked(counter: Counter[_Key]) -> list[tuple[_Key, int]]:
    return sorted(counter.items(), key=lambda entry: (-entry[1], entry[0]))


def _section(title: str, lines: Sequence[str]) -> None:
    if lines:
        say(f"\n{title}")
        for line in lines[:_SHOWN]:
            say(f"  {line[:150]}")
        if len(lines) > _SHOWN:
            say(f"  ... and {len(lines) - _SHOWN} more; --json lists all")


def _print_unreached(missed: _Unreached) -> None:
    _section("Pages never reached", missed["pages"])
    for title, places in (
        ("Choices never taken", missed["choices"]),
        ("Lines never reached (the first of each run)", missed["lines"]),
    ):
        _section(title, [f"{place['file']}:{place['line']}: {place['text']}" for place in places])


def _print(report: _Report, scripts_inline: bool) -> None:
    def share(games: int, what: str) -> str:
        return f"{games / report['runs']:6.1%} {games:>6}  {what}"

    rates = (
        f"{outcome} {games / report['runs']:.1%}" for outcome, games in report["outcomes"].items() if games
    )
    say(f"{count(report['runs'], 'game')}: {', '.join(rates) or 'all at fault'}")
    if length := report["length"]:
        say(f"Answers in a finished game: {length['min']} to {length['max']}, median {length['median']:g}")
    _section("Endings", [share(e["games"], f"{e['outcome']}: {e['title']}") for e in report["endings"]])
    earned = [each for each in report["achievements"] if each["games"]]
    _section("Achievements", [share(each["games"], each["label"]) for each in earned])
    _section("Where games are lost", [share(games, page) for page, games in report["deaths"].items()])
    stalls = [share(games, page) for page, games in report["unfinished_at"].items()]
    _section(f"Where games stood, unfinished, after {report['steps']:,} answers", stalls)
    if report["stopped"]:
        say(f"\nStopped early, as {report['stopped']}.")
    else:
        _section("Achievements never earned", [a["label"] for a in report["achievements"] if not a["games"]])
        _print_unreached(report["unreached"])
    for error in report["errors"]:
        say(f"\n{error['message']} (in {count(error['games'], 'game')})", err=True)
        if scripts_inline:
            say("To replay it, save this and give it to gamebook test:", err=True)
            say("".join(f"    {line}\n" for line in error["script"].splitlines()), err=True)
    if not report["errors"]:
        say("\nNo faults.")

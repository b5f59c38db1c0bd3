"""`gamebook explore`."""

from __future__ import annotations

import json
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count as numbers
from pathlib import Path
from threading import Event

import click

from ..books import sources
from ..compiler.build import analyse
from ..runtime.machine.opening import names_of
from ..terminal.session import write_new
from ..tools.explore.crew import Plan, explore
from ..tools.explore.findings import Findings
from ..tools.explore.guards import Code
from ..tools.explore.report import Ending, Place, Report, Unreached, report, scripts_for
from ..tools.explore.unreached import Coverage
from ..tools.playtest import workers
from . import options
from .streams import count, say

_SHOWN = 12
_COMPANIES = 3  # sizes tried, from the smallest
_CUTTING_SHARE = 0.1  # of the time, which goes to making the scripts short


@click.command("explore")
@click.argument("book")
@click.option(
    "--seconds",
    type=click.FloatRange(0.1, 10**7),
    default=60,
    show_default=True,
    metavar="N",
    help="How long to search.",
)
@click.option(
    "--moves",
    type=click.IntRange(1),
    metavar="N",
    help="Stop after so many answers in each process instead, so that a search can be repeated exactly.",
)
@options.seed
@options.players
@click.option(
    "--jobs", type=click.IntRange(1, 256), help="How many processes; by default, one for each core."
)
@click.option("--scripts", "folder", metavar="DIR", help="Write a script for each ending and fault here.")
@options.as_json
def command(
    book: str,
    seconds: float,
    moves: int | None,
    seed: int | None,
    players: int | None,
    jobs: int | None,
    folder: str | None,
    as_json: bool,
) -> None:
    """Search for every ending, line and fault, choosing the dice as well as the answers."""
    analysis = analyse(sources.find(book))
    program = analysis.playable()
    sizes = program.players[:_COMPANIES] if players is None else [len(names_of(program, players))]
    if folder:
        os.makedirs(folder, exist_ok=True)
    plan = Plan(analysis.book, seconds * (1 - _CUTTING_SHARE), seed or 0, list(sizes), workers(jobs), moves)
    found, coverage = Findings(), Coverage(Code(program))
    with _interruptible() as stopped:
        with click.progressbar(
            length=1000,
            label="Exploring",
            item_show_func=lambda text: text,
            iterable=list[str](),
            width=12,
            show_eta=False,
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
        ) as bar:

            def goes_on(done: float) -> bool:
                endings = sum(ending in found.examples for ending in program.endings)
                faults = sum(bool(example.message) for example in found.examples.values())
                lines = f"{coverage.lines(found.reached):,}/{coverage.total:,} lines"
                so_far = f"{lines}, {endings}/{len(program.endings)} endings, {count(faults, 'fault')}"
                bar.update(int(1000 * done) - bar.pos, so_far)
                return not stopped.is_set()

            explore(program, plan, found, goes_on)
        interrupted = stopped.is_set()
        made = scripts_for(analysis, found, 1 if interrupted else max(1, seconds * _CUTTING_SHARE))
    result = report(analysis, coverage, found, made, plan.seed, interrupted)
    # Written before the report, so that a reader who closes the pipe early loses none of them.
    written = _write_scripts(folder, result) if folder else []
    if as_json:
        say(json.dumps(result, indent=2))
    else:
        _print(result, scripts_inline=not folder)
    for path in written:
        say(f"Wrote {path}", err=True)
    sys.exit(int(bool(result["errors"])))


@contextmanager
def _interruptible() -> Iterator[Event]:
    """A first Ctrl-C only sets the event. A second stops the command."""
    stopped = Event()

    def stop(*_: object) -> None:
        stopped.set()
        signal.signal(signal.SIGINT, before)

    before = signal.signal(signal.SIGINT, stop)
    try:
        yield stopped
    finally:
        signal.signal(signal.SIGINT, before)


def _write_scripts(folder: str, result: Report) -> list[str]:
    """No file is overwritten."""
    named = [(f"{e['outcome']} {e['title']}", e["script"]) for e in result["endings"] if e["script"]]
    named += [
        (f"fault {os.path.basename(e['message'].partition(': ')[0])}", e["script"]) for e in result["errors"]
    ]
    paths = []
    for name, script in named:
        stem = "-".join(re.findall(r"\w+", name.lower()))[:50]
        candidates = (Path(folder, f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml") for n in numbers(1))
        path = next(each for each in candidates if not each.exists() or each.read_bytes() == script.encode())
        if not path.exists():
            write_new(str(path), script.encode())
        paths.append(str(path))
    return paths


def _at(place: Place) -> str:
    return f"{place['file']}:{place['line']}"


def _quoted(place: Place) -> str:
    text = place["text"]
    return f"{_at(place)}: {text if len(text) <= 90 else text[:87] + '...'}"


def _ending(ending: Ending) -> str:
    line = f"  {'found' if ending['found'] else 'NOT FOUND':<9}  {ending['outcome']}: {ending['title']}"
    if ending["answers"] is None:
        return line
    return (
        f"{line} ({count(ending['answers'], 'answer')}{'; it put one of several out' * ending['puts_out']})"
    )


def _print_unreached(gap: Unreached) -> None:
    size, condition = count(gap["lines"], "line"), gap["condition"]
    say(f"  {_at(gap)}: the page {gap['page']} ({size})" if gap["page"] else f"  {_quoted(gap)} ({size})")
    if condition is None:
        say("      nothing that was reached was seen to lead here")
        return
    is_itself = _at(condition) == _at(gap) and not gap["page"]
    say(f"      {condition['why']}" + ("" if is_itself else f": {_quoted(condition)}"))
    if writers := condition["set_at"]:
        more = f" and {len(writers) - 2} more" if len(writers) > 2 else ""
        say(f"      what it reads is set at {', '.join(map(_at, writers[:2]))}{more}")


def _print(result: Report, scripts_inline: bool) -> None:
    lines, endings, gaps = result["lines"], result["endings"], result["unreached"]
    share = 1000 * lines["reached"] // lines["total"] / 1000 if lines["total"] else 1
    say(
        f"{'Stopped early. ' * result['interrupted']}{count(result['runs'], 'run')} reached "
        f"{lines['reached']:,} of {count(lines['total'], 'line')} ({share:.1%}), "
        f"and {sum(e['found'] for e in endings)} of "
        f"{count(len(endings), 'ending')}."
    )
    if endings:
        say("\nEndings\n" + "\n".join(map(_ending, endings)))
    if gaps:
        say("\nNot reached, and what stood in the way")
        for gap in gaps[:_SHOWN]:
            _print_unreached(gap)
        if len(gaps) > _SHOWN:
            say(f"  ... and {len(gaps) - _SHOWN} more; --json lists all")
    if gaps or not all(ending["found"] for ending in endings):
        say("\nWhat was not found may still be there: a longer search, or another seed, may find it.")
    for error in result["errors"]:
        say(f"\n{error['message']}", err=True)
        if error["on_sheet"]:
            say("It is on the sheet or in an appendix, where the script stops.", err=True)
        if scripts_inline:
            say("To replay it, save this and give it to gamebook test:", err=True)
            say("".join(f"    {line}\n" for line in error["script"].splitlines()), err=True)
    if not result["errors"]:
        say("\nNo faults found.")

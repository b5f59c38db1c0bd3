"""What `explore` has to say, as `--json` gives it."""

from __future__ import annotations

import time
from typing import TypedDict

from ...compiler.build import Analysis
from .findings import Aim, Example, Findings
from .scout import fault_aim
from .scripting import Played, script_for
from .shortening import Shortener
from .unreached import Coverage, Gap, Line


class Place(TypedDict):
    file: str
    line: int
    text: str


class Condition(Place):
    why: str
    set_at: list[Place]


class Unreached(Place):
    lines: int
    page: str | None
    condition: Condition | None


class Ending(TypedDict):
    outcome: str
    title: str
    found: bool
    puts_out: bool  # it was found only as the end of one player among several
    answers: int | None
    script: str | None


class Error(TypedDict):
    message: str
    on_sheet: bool  # or in an appendix: play goes on
    answers: int
    script: str


class Report(TypedDict):
    seed: int
    runs: int
    moves: int
    interrupted: bool
    lines: dict[str, int]
    endings: list[Ending]
    unreached: list[Unreached]
    errors: list[Error]
    page_visits: dict[str, int]
    page_deaths: dict[str, int]


def scripts_for(analysis: Analysis, found: Findings, seconds: float) -> dict[Aim, tuple[Played, str]]:
    """Return a script, and any fault's message, for each thing found. `seconds` are for cutting them down."""
    program, until = analysis.playable(), time.process_time() + seconds
    shortener, made = Shortener(program), {}
    wanted = {
        aim: e
        for aim, e in found.examples.items()
        if aim.sort != "out" or ("lose", aim.what) not in found.examples
    }
    pending = sorted(wanted.items(), key=lambda entry: -len(entry[1].moves))
    while pending:
        own_until = time.process_time() + (until - time.process_time()) / len(pending)
        aim, (moves, message) = pending.pop()
        name = message.partition("\n")[0] or aim.what or aim.sort

        def is_over(own_until: float = own_until) -> bool:
            return time.process_time() >= own_until

        for attempt in (shortener.shorten(aim, moves, is_over), moves):
            played = script_for(program, aim, attempt, name)
            if (
                played.fault and (met := fault_aim(played.fault)) not in wanted
            ):  # in text, which a search skims
                wanted[met] = Example(attempt, played.fault)
                pending.append((met, wanted[met]))
            if played.shows_it:
                break
        if played.shows_it or message:
            made[aim] = played, (played.shows_it and played.fault) or message
    return made


def report(
    analysis: Analysis,
    coverage: Coverage,
    found: Findings,
    made: dict[Aim, tuple[Played, str]],
    seed: int,
    interrupted: bool,
) -> Report:
    def place(line: Line) -> Place:
        return {"file": analysis.path(line[0]), "line": line[1], "text": analysis.line(*line).strip()}

    def unreached(gap: Gap) -> Unreached:
        condition: Condition | None = None
        if (obstacle := gap.obstacle) and obstacle.line[1]:
            condition = {
                **place(obstacle.line),
                "why": obstacle.why,
                "set_at": list(map(place, obstacle.set_at)),
            }
        return {**place(gap.line), "lines": gap.size, "page": gap.page, "condition": condition}

    def ending(outcome: str, title: str) -> Ending:
        puts_out = outcome == "lose" and Aim(outcome, title) not in made and Aim("out", title) in made
        played, _ = made.get(Aim("out" if puts_out else outcome, title), (None, ""))
        return {
            "outcome": outcome,
            "title": title,
            "found": played is not None,
            "puts_out": puts_out,
            "answers": played.answers if played else None,
            "script": played.script if played else None,
        }

    known = [*analysis.playable().endings, *(aim for aim in made if aim.sort in ("win", "lose", "draw"))]
    return {
        "seed": seed,
        "runs": found.runs,
        "moves": found.moves,
        "interrupted": interrupted,
        "lines": {"reached": coverage.lines(found.reached), "total": coverage.total},
        "endings": [ending(*each) for each in dict.fromkeys(known)],
        "unreached": list(map(unreached, coverage.gaps(found.reached))),
        "errors": [
            {
                "message": message,
                "on_sheet": aim.sort == "sheet",
                "answers": played.answers,
                "script": played.script,
            }
            for aim, (played, message) in sorted(made.items())
            if message and not (aim.sort == "sheet" and Aim("fault", aim.what) in made)
        ],
        "page_visits": dict(found.page_visits.most_common()),
        "page_deaths": dict(found.page_deaths.most_common()),
    }

"""`gamebook odds`."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import inf, prod

import click

from ..runtime.program.program import Program
from ..text import fold, loosely, whole_number
from ..tools import ranges
from ..tools.fights.methods import Question
from ..tools.fights.result import LONG_CHART, SURVIVAL, Odds, Play
from ..tools.odds import BUDGET, Distribution
from . import options, referee
from .streams import say

_BAR = 30
_BANDS = 20
_LONGEST_FRACTION = 30  # characters; --json always has the whole
_MOST_CELLS = 1_000
_RAREST = Fraction(1, 10**6)  # beyond this, the tails of a long chart are summed up


def _sweeps(context: click.Context, parameter: click.Parameter, given: Sequence[str]) -> dict[str, list[str]]:
    found = {}
    for name, _, values in (sweep.partition("=") for sweep in given):
        span = re.fullmatch(r"(-?\d{1,9}) ?(?:\.\.|-) ?(-?\d{1,9})", loosely(values))
        numbers = range(int(span[1]), int(span[2]) + 1)[: _MOST_CELLS + 1] if span else None
        found[name] = values.split(",") if numbers is None else list(map(str, numbers))
    if len(found) > 2 or not all(values and all(values) for values in found.values()):
        raise click.BadParameter("give one or two, each like arms=1..6 or alert=lax,wary")
    if prod(map(len, found.values())) > _MOST_CELLS:
        raise click.BadParameter(f"a grid has at most {_MOST_CELLS:,} cells")
    return found


@click.command("odds")
@referee.arguments
@options.stats
@options.items
@click.option(
    "--sweep",
    "sweeps",
    metavar="NAME=1..6",
    multiple=True,
    callback=_sweeps,
    help="Print a grid; give one or two.",
)
@click.option(
    "--outcome",
    metavar="RESULT",
    help="What a grid shows the chance of, and what best play aims at if the result is not true or false.",
)
@click.option(
    "--plain",
    metavar="WORDS",
    multiple=True,
    help="Plain play takes a choice with these words, and otherwise the first.",
)
@click.option(
    "--budget",
    type=click.IntRange(1),
    default=BUDGET,
    show_default=True,
    help="Branches to try, at most. Raising it also narrows an estimate.",
)
@options.as_json
def command(
    words: tuple[str, ...],
    stats: dict[str, str],
    items: tuple[str, ...],
    sweeps: dict[str, list[str]],
    outcome: str | None,
    plain: tuple[str, ...],
    budget: int,
    as_json: bool,
) -> None:
    """Give the chance of each result of an expression, a table, a rule or a fight."""
    analysis, routine = referee.compile_expression(words)
    sys.set_int_max_str_digits(0)  # exact fractions run long
    for name, values in sweeps.items():
        _refuse_clamped(analysis.playable(), name, values)
    settings = [dict(zip(sweeps, values, strict=True)) for values in product(*sweeps.values())]
    question = Question(analysis, routine, plain, outcome, budget, long_fractions=as_json)
    found = [question.odds(stats | setting, items) for setting in settings]
    for warning in ranges.warnings(analysis.playable(), [stats | setting for setting in settings], items):
        say(warning, err=True)
    if as_json:
        cells = [{"set": setting, **_data(each)} for setting, each in zip(settings, found, strict=True)]
        say(json.dumps({"sweep": cells} if sweeps else _data(found[0])))
        return
    if sweeps:
        _grid(sweeps, found, outcome)
    else:
        _chart(found[0].main)
    _caveats(found)
    if not sweeps:
        _comparison(analysis.playable(), found[0], plain)


def _caveats(found: list[Odds]) -> None:
    for aim in dict.fromkeys(each.aim for each in found if each.main.results.chosen):
        if aim == SURVIVAL:
            say(
                "\nChoices are made so that surviving is most likely, even by fleeing. "
                "--outcome sets another aim."
            )
        else:
            say(f"\nChoices are made so that {'a true result' if aim == 'true' else aim} is most likely.")
    if any(each.main.results.hidden for each in found):
        say("That play knows the secret rolls, so its chance is an upper bound.")
    if estimates := [each.main for each in found if each.main.precision == "estimate"]:
        trials, margin = min(each.trials for each in estimates), max(each.margin for each in estimates)
        say(
            f"\n~ marks an estimate, from {trials:,} trials: "
            f"each chance is within {margin * 100:.2g} points, at 95% confidence."
        )
        say("For exact odds, fix the stats with --set or raise --budget, which also buys more trials.")
    if any(each.has_choices and not each.best for each in found):
        say(
            "Best play is out of reach within --budget, so "
            + ("* marks plain play." if len(found) > 1 else "this is plain play.")
        )


def _comparison(program: Program, found: Odds, plain: Sequence[str]) -> None:
    """Set the two ways of playing side by side."""
    plays = {"Best play": found.best, "Plain play": found.plain} if found.best else {"": found.plain}
    stakes = [name for name in found.plain.losses if any(play.losses.get(name) for play in plays.values())]
    is_deadly = any(outcome.is_death for play in plays.values() for outcome in play.results.chances)
    if not stakes and not (is_deadly and found.best):
        return
    table = [["", *plays]] if found.best else []
    if is_deadly:
        table.append(["Survives", *(_mark(play) + _percent(play.survival) for play in plays.values())])
    if found.best:
        for outcome in {**found.best.results.chances, **found.plain.results.chances}:
            if outcome.name != "nothing" and not outcome.is_death:
                chances = (play.results.chances.get(outcome, Fraction(0)) for play in plays.values())
                table.append([f"Result {outcome.name}", *map(_percent, chances)])
    for name in stakes:
        sign = -1 if all(play.losses.get(name, 0) <= 0 for play in plays.values()) else 1
        title = f"{program.variables[name].label} {'lost' if sign > 0 else 'gained'}, on average"
        table.append([title, *(_loss(play, name, sign) for play in plays.values())])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    say("")
    for title, *cells in table:
        say("  ".join([title.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]))
    if found.has_choices:
        named = "".join(f'"{words}", or else ' for words in plain)
        say(f"\nPlain play takes {named}the first open choice of each menu.")


def _loss(play: Play, name: str, sign: int) -> str:
    if name not in play.losses:
        return "-"
    margin = f" ± {play.loss_margins[name]:.2f}" if name in play.loss_margins else ""
    return f"{_mark(play)}{sign * play.losses[name] + 0.0:.2f}{margin}"


def _mark(play: Play) -> str:
    return "~" if play.precision == "estimate" else ""


def _refuse_clamped(program: Program, name: str, values: list[str]) -> None:
    variable = program.variables.get(fold(name))
    if variable is None:
        return
    low = variable.low if isinstance(variable.low, int) else -inf
    high = variable.high if isinstance(variable.high, int) else inf
    for number in map(whole_number, values):
        if number is not None and not low <= number <= high:
            raise click.BadParameter(f'{number} is outside the range of "{name}"', param_hint="--sweep")


def _data(found: Odds) -> dict[str, object]:
    return {
        **_play_data(found.main),
        "best_play": found.main.results.chosen,
        "upper_bound": found.main.results.hidden,
        "aim": found.aim if found.main.results.chosen else None,
        "plain": _play_data(found.plain) if found.has_choices else None,
    }


def _play_data(play: Play) -> dict[str, object]:
    found = play.results
    margins = {
        "trials": play.trials,
        "margin": play.margin,
        "mean_margin": play.mean_margin,
        "loss_margins": play.loss_margins,
    }
    return {
        "outcomes": {outcome.name: f"{p.numerator}/{p.denominator}" for outcome, p in found.chances.items()},
        "mean": None if found.mean is None else float(found.mean),
        "survival": float(play.survival),
        "expected_loss": play.losses,
        "precision": play.precision,
        "estimate": margins if play.precision == "estimate" else None,
    }


def _percent(chance: Fraction) -> str:
    return "<0.01%" if 0 < chance < 0.00005 else ">99.99%" if 0.99995 < chance < 1 else f"{float(chance):.2%}"


def _chart(play: Play) -> None:
    found = play.results
    rows = [(outcome.name, chance) for outcome, chance in found.chances.items()]
    if len(rows) > LONG_CHART and found.mean is not None and play.precision == "estimate":
        rows = _bands(found)
    elif len(rows) > LONG_CHART and found.mean is not None:
        common = [at for at, (_, chance) in enumerate(rows) if chance >= _RAREST] or [0, len(rows) - 1]
        low, rows, high = rows[: common[0]], rows[common[0] : common[-1] + 1], rows[common[-1] + 1 :]
        if low:
            rows.insert(0, (f"<={low[-1][0]}", sum((p for _, p in low), Fraction(0))))
        if high:
            rows.append((f"{high[0][0]}+", sum((p for _, p in high), Fraction(0))))
    longest = 10 ** (_LONGEST_FRACTION // 2) if play.precision == "fraction" else 0
    exact = [str(p) if p.denominator < longest else "" for _, p in rows]
    names = max(len(name) for name, _ in rows)
    fractions = max(map(len, exact))
    tallest = max(p for _, p in rows)
    for (name, chance), fraction in zip(rows, exact, strict=True):
        bar = "█" * round(_BAR * chance / tallest)
        label = name.ljust(names) if found.mean is None else name.rjust(names)
        say(f"{label}  {fraction:>{fractions}} {_mark(play) + _percent(chance):>8}  {bar}".rstrip())
    if found.mean is not None:
        margin = f" ± {play.mean_margin:.3g}" if play.precision == "estimate" else ""
        say(f"\nMean {_mark(play)}{float(found.mean):.6g}{margin}")
    if play.precision == "fraction" and not all(exact):
        say("Long fractions are left out; --json has them all.")


def _bands(found: Distribution) -> list[tuple[str, Fraction]]:
    """A sample says little of any one number among many, so they are counted in ranges."""
    numbers = {outcome.rank: chance for outcome, chance in found.chances.items()}
    low, width = min(numbers), (max(numbers) - min(numbers)) // _BANDS + 1
    bands = dict.fromkeys(range(low, max(numbers) + 1, width), Fraction(0))
    for number, chance in numbers.items():
        bands[number - (number - low) % width] += chance
    return [(f"{first}..{first + width - 1}", chance) for first, chance in bands.items()]


def _grid(sweeps: dict[str, list[str]], cells: list[Odds], outcome: str | None) -> None:
    found = [each.main.results for each in cells]
    by_mean = outcome is None and all(each.mean is not None for each in found)
    wanted, names = loosely(outcome or "true"), {o.name: None for each in found for o in each.chances}
    is_deadly = any(o.is_death for each in found for o in each.chances)
    by_survival = outcome is None and is_deadly and names.keys().isdisjoint(("true", "false"))
    if (
        not by_mean
        and not by_survival
        and wanted not in map(loosely, names)
        and (outcome or "false" not in names)
    ):
        raise click.UsageError(
            f"say which result to show with --outcome; there are {', '.join(list(names)[:12])}"
        )

    def cell(odds: Odds) -> str:
        return _mark(odds.main) + figure(odds.main) + ("*" if odds.has_choices and not odds.best else "")

    def figure(play: Play) -> str:
        each = play.results
        if by_survival:
            return _percent(play.survival)
        if by_mean:
            return f"{float(each.mean or 0):.2f}"
        return _percent(sum((p for o, p in each.chances.items() if loosely(o.name) == wanted), Fraction(0)))

    (down, rows), *others = sweeps.items()
    across, columns = others[0] if others else ("", [""])
    table = [[f"{down} \\ {across}" if across else down, *columns]]
    table += [
        [row, *map(cell, cells[at * len(columns) : (at + 1) * len(columns)])] for at, row in enumerate(rows)
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    say("The mean\n" if by_mean else f"The chance of {'surviving' if by_survival else wanted}\n")
    for line in table:
        say("  ".join(text.rjust(width) for text, width in zip(line, widths, strict=True)).rstrip())

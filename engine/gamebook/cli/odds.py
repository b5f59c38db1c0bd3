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
from ..tools.odds import BUDGET, Distribution, distribution
from . import options, referee
from .streams import say

_BAR = 30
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
    "--outcome", metavar="RESULT", help="What a grid shows the chance of; by default true, or the mean."
)
@click.option(
    "--budget", type=click.IntRange(1), default=BUDGET, show_default=True, help="Branches to try, at most."
)
@options.as_json
def command(
    words: tuple[str, ...],
    stats: dict[str, str],
    items: tuple[str, ...],
    sweeps: dict[str, list[str]],
    outcome: str | None,
    budget: int,
    as_json: bool,
) -> None:
    """Give the exact chance of each result of an expression, a table or a rule."""
    analysis, routine = referee.compile_expression(words)
    sys.set_int_max_str_digits(0)  # exact fractions run long
    for name, values in sweeps.items():
        _refuse_clamped(analysis.playable(), name, values)
    settings = [dict(zip(sweeps, values, strict=True)) for values in product(*sweeps.values())]
    found = [distribution(analysis, routine, stats | setting, items, budget) for setting in settings]
    for warning in ranges.warnings(analysis.playable(), [stats | setting for setting in settings], items):
        say(warning, err=True)
    if as_json:
        cells = [{"set": setting, **_data(each)} for setting, each in zip(settings, found, strict=True)]
        say(json.dumps({"sweep": cells} if sweeps else _data(found[0])))
        return
    if sweeps:
        _grid(sweeps, found, outcome)
    else:
        _chart(found[0])
    if any(each.chosen for each in found):
        say("\nChoices are made so that a true result is most likely.")
    if any(each.hidden for each in found):
        say("That play knows the secret rolls, so its chance is an upper bound.")


def _refuse_clamped(program: Program, name: str, values: list[str]) -> None:
    variable = program.variables.get(fold(name))
    if variable is None:
        return
    low = variable.low if isinstance(variable.low, int) else -inf
    high = variable.high if isinstance(variable.high, int) else inf
    for number in map(whole_number, values):
        if number is not None and not low <= number <= high:
            raise click.BadParameter(f'{number} is outside the range of "{name}"', param_hint="--sweep")


def _data(found: Distribution) -> dict[str, object]:
    return {
        "outcomes": {outcome.name: f"{p.numerator}/{p.denominator}" for outcome, p in found.chances.items()},
        "mean": None if found.mean is None else float(found.mean),
        "best_play": found.chosen,
        "upper_bound": found.hidden,
    }


def _percent(chance: Fraction) -> str:
    return "<0.01%" if 0 < chance < 0.00005 else ">99.99%" if 0.99995 < chance < 1 else f"{float(chance):.2%}"


def _chart(found: Distribution) -> None:
    rows = [(outcome.name, chance) for outcome, chance in found.chances.items()]
    if len(rows) > 40 and found.mean is not None:
        common = [at for at, (_, chance) in enumerate(rows) if chance >= _RAREST] or [0, len(rows) - 1]
        low, rows, high = rows[: common[0]], rows[common[0] : common[-1] + 1], rows[common[-1] + 1 :]
        if low:
            rows.insert(0, (f"<={low[-1][0]}", sum((p for _, p in low), Fraction(0))))
        if high:
            rows.append((f"{high[0][0]}+", sum((p for _, p in high), Fraction(0))))
    exact = [str(p) if p.denominator < 10 ** (_LONGEST_FRACTION // 2) else "" for _, p in rows]
    names = max(len(name) for name, _ in rows)
    fractions = max(map(len, exact))
    tallest = max(p for _, p in rows)
    for (name, chance), fraction in zip(rows, exact, strict=True):
        bar = "█" * round(_BAR * chance / tallest)
        label = name.ljust(names) if found.mean is None else name.rjust(names)
        say(f"{label}  {fraction:>{fractions}} {_percent(chance):>8}  {bar}".rstrip())
    if found.mean is not None:
        say(f"\nMean {float(found.mean):.6g}")
    if not all(exact):
        say("Long fractions are left out; --json has them all.")


def _grid(sweeps: dict[str, list[str]], found: list[Distribution], outcome: str | None) -> None:
    by_mean = outcome is None and all(each.mean is not None for each in found)
    wanted, names = loosely(outcome or "true"), {o.name: None for each in found for o in each.chances}
    if not by_mean and wanted not in map(loosely, names) and (outcome or "false" not in names):
        raise click.UsageError(
            f"say which result to show with --outcome; there are {', '.join(list(names)[:12])}"
        )

    def cell(each: Distribution) -> str:
        if by_mean:
            return f"{float(each.mean or 0):.2f}"
        return _percent(sum((p for o, p in each.chances.items() if loosely(o.name) == wanted), Fraction(0)))

    (down, rows), *others = sweeps.items()
    across, columns = others[0] if others else ("", [""])
    table = [[f"{down} \\ {across}" if across else down, *columns]]
    table += [
        [row, *map(cell, found[at * len(columns) : (at + 1) * len(columns)])] for at, row in enumerate(rows)
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    say("The mean\n" if by_mean else f"The chance of {wanted}\n")
    for line in table:
        say("  ".join(text.rjust(width) for text, width in zip(line, widths, strict=True)).rstrip())

"""Commands (what follows a `~`, and jumps), the clauses of a choice, and the keys of a row."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from .expressions import Bounds, Expression, Name, Text
from .source import Stretch

AssignmentOperator: TypeAlias = Literal["=", "+=", "-="]
Outcome: TypeAlias = Literal["win", "lose", "draw"]

# Commands that open no block


@dataclass(slots=True, eq=False)
class Evaluate(Stretch):
    """`~ fight(wolf)`: an expression alone."""

    expression: Expression


@dataclass(slots=True, eq=False)
class Assign(Stretch):
    """`~ gold += 1`. In `~ initial(luck) += 1`, the target is a Call."""

    target: Expression
    operator: AssignmentOperator
    value: Expression


@dataclass(slots=True, eq=False)
class Let(Stretch):
    """`~ let foe = new wolf`"""

    name: Name
    value: Expression


@dataclass(slots=True, eq=False)
class Gain(Stretch):
    """`~ gain rope`, `~ gain 3 arrow`"""

    amount: Expression | None
    item: Expression


@dataclass(slots=True, eq=False)
class Lose(Stretch):
    """`~ lose rope`, `~ lose all arrow`"""

    amount: Expression | None  # `all` is a Name
    item: Expression


@dataclass(slots=True, eq=False)
class Ask(Stretch):
    """`~ ask bid "How much?" in 1..gold`, `~ ask word "Password?" expecting ["mellon"]`"""

    target: Expression
    prompt: Text
    bounds: Bounds | None
    expecting: Expression | None = None  # never together with bounds


@dataclass(slots=True, eq=False)
class Award(Stretch):
    """`~ award merciful`"""

    achievement: Name


@dataclass(slots=True, eq=False)
class Fire(Stretch):
    """`~ fire ambush(foe)`"""

    event: Name
    arguments: tuple[Expression, ...]


@dataclass(slots=True, eq=False)
class Jump(Stretch):
    """`-> cellar`, `-> page(n) among [36, 112] else lost`"""

    page: Expression
    among: Expression | None = None  # only with `otherwise`
    otherwise: Expression | None = None  # only if `page` is a Call of `page`, with one argument


@dataclass(slots=True, eq=False)
class EndTurn(Stretch):
    """`~ end turn -> city`. What follows the arrow is as in a Jump."""

    page: Expression | None
    among: Expression | None = None
    otherwise: Expression | None = None


@dataclass(slots=True, eq=False)
class EndGame(Stretch):
    """`~ end win "Home at last"`"""

    outcome: Outcome
    title: Text | None


@dataclass(slots=True, eq=False)
class Return(Stretch):
    """`~ return total`"""

    value: Expression | None


@dataclass(slots=True, eq=False)
class Break(Stretch):
    """`~ break`"""


@dataclass(slots=True, eq=False)
class Again(Stretch):
    """`~ again`"""


# Commands that open a block


@dataclass(slots=True, eq=False)
class If(Stretch):
    """`~ if gold > 2:`, or the clause `[if gold > 2]`."""

    condition: Expression


@dataclass(slots=True, eq=False)
class Elif(Stretch):
    """`~ elif has rope:`, which may be written `else if`."""

    condition: Expression


@dataclass(slots=True, eq=False)
class Else(Stretch):
    """`~ else:`"""


@dataclass(slots=True, eq=False)
class While(Stretch):
    """`~ while foe.health > 0:`"""

    condition: Expression


@dataclass(slots=True, eq=False)
class For(Stretch):
    """`~ for thing in pack:`, or the clause `[for thing in pack]`."""

    variable: Name
    source: Expression


@dataclass(slots=True, eq=False)
class As(Stretch):
    """`~ as rival:`"""

    player: Expression


@dataclass(slots=True, eq=False)
class Secret(Stretch):
    """`~ secret:`"""


@dataclass(slots=True, eq=False)
class Facing(Stretch):
    """`~ facing foes:`"""

    foes: Expression


@dataclass(slots=True, eq=False)
class Fold(Stretch):
    """`~ fold:`, `~ fold if automatic:`"""

    condition: Expression | None


@dataclass(slots=True, eq=False)
class Printed(Stretch):
    """`~ printed:`, and inside one, `~ printed "Each time it wounds you":`"""

    occasion: Text | None


@dataclass(slots=True, eq=False)
class Roll(Stretch):
    """`~ roll 2d6:`"""

    subject: Expression


@dataclass(slots=True, eq=False)
class Match(Stretch):
    """`~ match weather:`"""

    subject: Expression


SimpleCommand: TypeAlias = (
    Evaluate
    | Assign
    | Let
    | Gain
    | Lose
    | Ask
    | Award
    | Fire
    | Jump
    | EndTurn
    | EndGame
    | Return
    | Break
    | Again
)
Command: TypeAlias = (
    SimpleCommand | If | Elif | Else | While | For | As | Secret | Facing | Fold | Printed | Roll | Match
)

# What stands in a choice's square brackets, beside If and For


@dataclass(slots=True, eq=False)
class Needs(Stretch):
    """`[needs gold >= 2]`, `[needs gold >= 5, else "The ferryman wants five"]`"""

    condition: Expression
    reason: Text | None = None


@dataclass(slots=True, eq=False)
class Try(Stretch):
    """`[try 2d6 <= luck]`"""

    test: Expression


@dataclass(slots=True, eq=False)
class Once(Stretch):
    """`[once]`, `[once here]`"""

    here: bool = False


Clause: TypeAlias = If | Needs | Try | Once | For

# What a row or a column is for


@dataclass(slots=True, eq=False)
class ValueKey(Stretch):
    """`7`, `calm`"""

    value: Expression


@dataclass(slots=True, eq=False)
class RangeKey(Stretch):
    """`2-6`, `8+`, `<3`, `calm..rough`. Both ends count, so `<3` has a `high` of 2."""

    low: Expression | None
    high: Expression | None


@dataclass(slots=True, eq=False)
class ElseKey(Stretch):
    """`else`"""


Key: TypeAlias = ValueKey | RangeKey | ElseKey

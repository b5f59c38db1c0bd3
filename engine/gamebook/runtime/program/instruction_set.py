"""The instruction set: all that the compiler can emit and a machine must run. docs/program.md is its format.

An expression gives a value, and can neither roll, wait nor change the game. An instruction may do any of
these, and puts its result in a slot: one of the locals of the routine that it is in. A target is the
position of another instruction in that routine.

Whatever takes these apart does so with an exhaustive `match`, so mypy names each place that a new form
must be added to.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeAlias, assert_never

from .forms import form

Operator: TypeAlias = Literal[
    "+", "-", "*", "/", "%", "+=", "-=", "==", "!=", "<", "<=", ">", ">=", "is", "in", "has", "..", "index"
]  # fmt: skip

# Expressions that always have the same value


@form
class NamedWord:
    """One word of a `words` list."""

    family: str
    name: str


@form
class NamedPage:
    """A page."""

    name: str


@form
class NamedThing:
    """A declared thing."""

    name: str


@form
class NamedKind:
    """A kind."""

    name: str


@form
class AllWords:
    """The words of a list, as declared."""

    family: str


@form
class AllThings:
    """The things of a kind, as declared."""

    kind: str


@form
class ConstantList:
    """A list whose elements are all constants."""

    elements: list[Constant]


# Expressions that read the game


@form
class GetLocal:
    """A local of this routine."""

    slot: int


@form
class GetStat:
    """A stat of the player who is acting. A derived one is a PureCall."""

    name: str


@form
class GetVar:
    """A var, which all players share."""

    name: str


@form
class GetInitial:
    """The first value of a stat or a var."""

    name: str


@form
class GetField:
    """A field of a thing, or a stat of a player."""

    owner: Expression
    name: str


@form
class Holds:
    """Whether the acting player's pack has a thing, a copy of it, or anything of a kind."""

    pattern: Expression


@form
class BuiltIn:
    """A built-in value or function, such as `here` or `min`."""

    name: str
    arguments: list[Expression]


@form
class PureCall:
    """The result of a routine that the compiler has proved to have no effect."""

    routine: str
    arguments: list[Expression]


# Expressions made of others


@form
class Binary:
    """An operator. "+=" and "-=" are "+" and "-" that also take one element of a list."""

    operator: Operator
    left: Expression
    right: Expression


@form
class Between:
    """`value in low..high`, without making the list."""

    value: Expression
    low: Expression
    high: Expression


@form
class And:
    """The right side is worked out only if the left is true."""

    left: Expression
    right: Expression


@form
class Or:
    """The right side is worked out only if the left is false."""

    left: Expression
    right: Expression


@form
class Not:
    """The opposite of true or false."""

    value: Expression


@form
class Conditional:
    """`then if test else otherwise`."""

    test: Expression
    then: Expression
    otherwise: Expression


@form
class MakeList:
    """A list with an element that is not a constant."""

    elements: list[Expression]


@form
class Comprehension:
    """`[element for slot in source if test]`."""

    slot: int
    source: Expression
    test: Expression
    element: Expression
    cost: int  # in steps, for each element of the source


@form
class JoinText:
    """Text made of values, each as the player would read it."""

    parts: list[Expression]


@form
class Vary:
    """Each wording in turn. In prose, and nowhere else, it raises the tally `key`."""

    key: str
    wordings: list[Expression]


@form
class NumberedPage:
    """The page with a number, if there is one that may be reached so; else `otherwise`."""

    number: Expression
    among: list[str] | None  # the pages that may be; None for every numbered one
    otherwise: Expression


Plain: TypeAlias = int | bool | str | None
Constant: TypeAlias = (
    Plain | NamedWord | NamedPage | NamedThing | NamedKind | AllWords | AllThings | ConstantList
)
Expression: TypeAlias = (
    Constant
    | GetLocal
    | GetStat
    | GetVar
    | GetInitial
    | GetField
    | Holds
    | BuiltIn
    | PureCall
    | Binary
    | Between
    | And
    | Or
    | Not
    | Conditional
    | MakeList
    | Comprehension
    | JoinText
    | Vary
    | NumberedPage
)

# Prose


@form
class IfProse:
    """`{if test: then | otherwise}`."""

    test: Expression
    then: Prose
    otherwise: Prose


@form
class FirstProse:
    """`{first: first | later}`. Once a player has met it, they have the tally `key`."""

    key: str  # "^" and a checksum of its source; the tally is this after the routine's name
    first: Prose
    later: Prose


@form
class VaryProse:
    """`{vary: a | b}`, which takes its wordings in turn as Vary does."""

    key: str
    wordings: list[Prose]


@form
class Run:
    """A stretch of prose in one style."""

    style: int  # 1 for emphasis, 2 for strong, 3 for both
    text: str | JoinText | IfProse | FirstProse | VaryProse  # the styles in a branch add to this one


@form
class StyledText:
    """Prose in which some part has a style, or branches."""

    runs: list[Run]


Prose: TypeAlias = str | JoinText | StyledText

# Instructions that show something. A quiet machine skips them.


@form
class Say:
    """Show a paragraph."""

    layout: str  # "prose", "verse", "quote", or "fixed" for a drawing
    prose: Prose


@form
class ShowPicture:
    """Show a picture from the book's folder."""

    path: str
    alt: str


@form
class ShowBreak:
    """Show a scene break."""


@form
class ShowTotal:
    """Add its modifier to the roll just shown, if that was the roll into `slot`."""

    total: Expression
    slot: int


@form
class Award:
    """Earn an achievement, unless this player has in this game."""

    name: str


@form
class Facing:
    """Do nothing. While the routine waits between here and `end`, these foes stand beside the sheet."""

    foes: Expression  # a thing or a list of them, worked out whenever the scene is drawn
    end: int


@form
class StartFold:
    """If the test holds, what is shown from here to the EndFold is a round that ran by itself."""

    test: Expression


@form
class EndFold:
    """Close a round. One that a jump, an ending or a stop has cut short is not folded."""


# Instructions that change something. After those with `secret`, any `when` that has come true is run.


@form
class Let:
    """Give a local its first value."""

    slot: int
    value: Expression


@form
class SetLocal:
    """Change a local, which must keep its type."""

    slot: int
    value: Expression


@form
class SetVariable:
    """Change a stat of the acting player, or a var, keeping it within its range."""

    name: str
    value: Expression
    secret: bool  # the player is not told


@form
class SetInitial:
    """Change what `initial` gives for a stat of the acting player, or a var."""

    name: str
    value: Expression
    secret: bool


@form
class SetField:
    """Change a field of a copy or of an `each player` thing, or a stat of a player."""

    owner: Expression
    name: str
    value: Expression
    secret: bool


@form
class Gain:
    """Put an item, or each of a list, in the acting player's pack."""

    what: Expression
    amount: Expression
    secret: bool


@form
class Lose:
    """Take what matches from the acting player's pack."""

    what: Expression
    amount: Expression
    secret: bool


@form
class FirstValue:
    """Give a stat or a var its first value, and return."""

    name: str
    value: Expression


@form
class FieldValue:
    """Return a field of the thing in slot 0, and keep it there if the thing is being made."""

    name: str
    value: Expression


@form
class New:
    """Make a copy of a thing, or a list of `amount` copies, and run the routines that fill their fields."""

    slot: int
    thing: Expression
    amount: Expression  # None for one copy, not in a list
    secret: bool


# Chance


@form
class RollDice:
    """Put the total of some dice in a slot. With real dice, the machine waits here."""

    slot: int
    source: str  # its text, by which a save knows it
    label: Expression
    secret: bool
    number: Expression
    sides: Expression
    keep: int  # how many of the highest count; 0 for all
    keep_lowest: bool
    explodes: bool
    explodes_from: int | None  # None for the top face
    tens: bool  # d66


@form
class Pick:
    """Put a number from 1 to `size` in a slot. It is never shown, thrown or forced."""

    slot: int
    source: str
    size: Expression


@form
class Tried:
    """Put the result of a `try` in a slot, and mark the roll that decided it."""

    slot: int
    test: Expression
    one_roll: bool  # the `try` is known to roll just once


# Waiting for the player


@form
class Reason:
    """A `needs` with an `else`: why the choice is disabled, if this test fails."""

    test: Expression
    text: Expression


@form
class Option:
    """One `*` line."""

    key: str  # its label as written; where a routine repeats one, with a checksum of its source
    line: int
    label: Prose
    entry: int  # the target of its body
    shown: Expression
    needs: Expression
    elements: Expression  # the list of its `for`
    slot: int | None  # for each of those; None if it has no `for`
    cost: int  # in steps, for each of those
    once: str | None  # the name of its tally
    tries: bool
    prose_checksum: str  # of the prose before its menu, and
    commands_checksum: str  # of its own commands: a save knows it by these too
    once_here: bool = False  # it is spent only on the page where it was taken
    reasons: Sequence[Reason] = ()


@form
class Menu:
    """Wait for a choice, or go to `skip` if none is open. The bodies lie between here and there."""

    options: list[Option]
    skip: int


@form
class Ask:
    """Wait for text or a number, and put it in a slot."""

    slot: int
    source: str
    kind: str  # "text" or "number"
    prompt: Expression
    low: Expression
    high: Expression
    expecting: Expression = None  # a list of texts: the answer is the one that matches, or nothing


# Going elsewhere in the routine


@form
class Goto:
    """Go to a target."""

    target: int
    cost: int  # in steps, of going round a loop once; 0 if it goes forward


@form
class Unless:
    """Go to a target if a condition is false."""

    condition: Expression
    target: int


@form
class SpanRow:
    """The row for the numbers from `low` to `high`. None leaves an end open."""

    target: int
    low: int | None
    high: int | None


@form
class KeyRow:
    """The row for whatever `is` a key."""

    target: int
    key: Constant


@form
class Switch:
    """Go to the first row that takes a value."""

    subject: Expression
    spans: list[SpanRow]
    keys: list[KeyRow]
    otherwise: int | None


@form
class EnterAs:
    """Act as another player. If they are put out or moved, go to `end`, where the LeaveAs is."""

    player: Expression
    end: int


@form
class LeaveAs:
    """Act again as before the last EnterAs."""


# Going to other routines


@form
class Call:
    """Run a rule or a table, and put its result in a slot, if there is one."""

    slot: int | None
    routine: str
    source: str
    label: Expression  # for its rolls
    secret: bool
    arguments: list[Expression]


@form
class Return:
    """Leave the routine."""

    value: Expression


@form
class Fire:
    """Run an event's handlers."""

    event: str
    arguments: list[Expression]


@form
class Jump:
    """Drop all that is running, and enter a page. For a player whose turn it is not, only move them."""

    page: Expression


@form
class EndTurn:
    """Run the `turn_end` handlers, and pass the turn. This player's next starts at a page."""

    page: Expression


@form
class End:
    """End the game or, if one of several loses, put them out."""

    outcome: str  # "win", "lose" or "draw"
    title: Expression


# Only the machine's own routines, and the author's tools, have these.


@form
class Prepare:
    """Everything has its first value: apply the author's settings, and start to watch the `when`s."""


@form
class StartTurn:
    """Drop all that is running, and begin the turn of the player whose turn it is."""


@form
class Settle:
    """Run any `when` that the passing of the turn has made true."""


@form
class PassTurn:
    """Leave this player at a page, and start the next one's turn."""

    page: Expression


@form
class ForceJump:
    """Enter a page as the player whose turn it is, whatever is running."""

    page: Expression


Instruction: TypeAlias = (
    Say
    | ShowPicture
    | ShowBreak
    | ShowTotal
    | Award
    | Facing
    | StartFold
    | EndFold
    | Let
    | SetLocal
    | SetVariable
    | SetInitial
    | SetField
    | Gain
    | Lose
    | FirstValue
    | FieldValue
    | New
    | RollDice
    | Pick
    | Tried
    | Menu
    | Ask
    | Goto
    | Unless
    | Switch
    | EnterAs
    | LeaveAs
    | Call
    | Return
    | Fire
    | Jump
    | EndTurn
    | End
    | Prepare
    | StartTurn
    | Settle
    | PassTurn
    | ForceJump
)


@form
class Routine:
    """A page, rule, table, handler, `when`, appendix, field or stat, as flat instructions."""

    name: str
    sort: str  # "page", "rule", "table", "handler", "when", "action", "appendix", "value" or "turn"
    file: str
    title: str | None  # a table's, for its rolls
    arity: int
    names: list[str]  # of the locals, parameters first; "" for one that the compiler made
    cost: int  # in steps, of one pass over the code
    lines: list[int]  # of each instruction; 0 for plumbing that belongs to none
    code: list[Instruction]


# What each reads and writes


def is_constant(expression: Expression) -> bool:
    return isinstance(expression, Constant)


def operands(expression: Expression) -> Sequence[Expression]:
    """Return the expressions that one is made of."""
    match expression:
        case None | int() | str() | NamedWord() | NamedPage() | NamedThing() | NamedKind():
            return ()
        case AllWords() | AllThings() | GetLocal() | GetStat() | GetVar() | GetInitial():
            return ()
        case GetField(only) | Holds(only) | Not(only):
            return (only,)
        case ConstantList(elements):
            return elements
        case BuiltIn(_, parts) | PureCall(_, parts) | MakeList(parts) | JoinText(parts) | Vary(_, parts):
            return parts
        case NumberedPage(number, _, otherwise):
            return number, otherwise
        case Binary(_, left, right) | And(left, right) | Or(left, right):
            return left, right
        case Between(a, b, c) | Conditional(a, b, c) | Comprehension(_, a, b, c):
            return a, b, c
        case _:
            assert_never(expression)


def walk(expressions: Iterable[Expression]) -> Iterator[Expression]:
    """Yield some expressions and all that they are made of, in reading order."""
    pending = list(expressions)[::-1]
    while pending:
        expression = pending.pop()
        yield expression
        pending += operands(expression)[::-1]


def depth(expression: Expression) -> int:
    return 1 + max(map(depth, operands(expression)), default=0)


def texts(prose: Prose | IfProse | FirstProse | VaryProse) -> list[Expression]:
    """Return the expressions in some prose, those of every branch included."""
    match prose:
        case str() | JoinText():
            return [prose]
        case StyledText(runs):
            return [text for run in runs for text in texts(run.text)]
        case IfProse(test, then, otherwise):
            return [test, *texts(then), *texts(otherwise)]
        case FirstProse(_, first, later):
            return [*texts(first), *texts(later)]
        case VaryProse(_, wordings):
            return [text for wording in wordings for text in texts(wording)]
        case _:
            assert_never(prose)


def reads(instruction: Instruction) -> Sequence[Expression]:
    """Return the expressions whose values can change the course of the game."""
    match instruction:
        case Say() | ShowPicture() | ShowBreak() | ShowTotal() | Award() | Facing() | StartFold() | EndFold():
            return ()
        case Goto() | LeaveAs() | Prepare() | StartTurn() | Settle():
            return ()
        case Let(_, only) | SetLocal(_, only) | SetVariable(_, only) | FirstValue(_, only) | Tried(_, only):
            return (only,)
        case Unless(only) | Switch(only) | EnterAs(only) | Return(only) | Pick(_, _, only) | End(_, only):
            return (only,)
        case Jump(page) | EndTurn(page) | PassTurn(page) | ForceJump(page):
            return (page,)
        case SetInitial(_, value):
            return (value,)
        case FieldValue(_, value):
            return GetLocal(0), value
        case SetField(first, _, second) | Gain(first, second) | Lose(first, second) | New(_, first, second):
            return first, second
        case RollDice():
            return instruction.number, instruction.sides
        case Menu(options):
            return [part for option in options for part in (option.elements, option.shown, option.needs)]
        case Ask():
            return instruction.prompt, instruction.low, instruction.high, instruction.expecting
        case Call() | Fire():
            return instruction.arguments
        case _:
            assert_never(instruction)


def shows(instruction: Instruction) -> Sequence[Expression]:
    """Return the expressions that are only shown, which a quiet machine does not work out."""
    match instruction:
        case Say(_, prose):
            return texts(prose)
        case ShowTotal(only) | Facing(only) | StartFold(only):
            return (only,)
        case RollDice() | Call():
            return (instruction.label,)
        case Menu(options):
            labels = [text for option in options for text in texts(option.label)]
            return labels + [reason.text for option in options for reason in option.reasons]
    return ()


def writes(instruction: Instruction) -> list[int]:
    """Return the slots that are given a value."""
    match instruction:
        case Let() | SetLocal() | New() | RollDice() | Pick() | Tried() | Ask() | Call():
            return [] if instruction.slot is None else [instruction.slot]
        case Menu(options):
            return [option.slot for option in options if option.slot is not None]
    return []


def targets(instruction: Instruction, position: int) -> list[int]:
    """Return the positions that the routine can go on from."""
    match instruction:
        case Goto(target):
            return [target]
        case Unless(_, target):
            return [position + 1, target]
        case Switch(_, spans, keys, otherwise):
            rows = [row.target for row in spans] + [row.target for row in keys]
            return rows if otherwise is None else [*rows, otherwise]
        case Menu(options, skip):
            return [*(option.entry for option in options), skip]
        case Return() | FirstValue() | FieldValue() | End():
            return []
        case Jump() | EndTurn() | StartTurn() | PassTurn() | ForceJump():
            return []
    return [position + 1]

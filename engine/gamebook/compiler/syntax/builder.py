"""The node that each rule of the grammar makes.

Each function is named after a rule in `book.lark`, or the name after its arrow, and is given everything that
the rule matched, with None for each part of an [optional piece] that is left out.
"""

from __future__ import annotations

from typing import TypeAlias, TypeVar, get_args

from ...diagnostics import syntax_messages as messages
from ...runtime import limits
from . import tree
from .lexer import DiceToken, NumberToken, TextToken, Token
from .tree import Expression, Mistake, Name, Text

T = TypeVar("T")
E = TypeVar("E", bound=Expression)
Parameters: TypeAlias = tuple[tree.Parameter, ...]
OldNames: TypeAlias = tuple[Name, ...]

_CONSTANTS = {"true": True, "false": False, "nothing": None}
_UNARY: dict[str, tree.UnaryOperator] = {each: each for each in get_args(tree.UnaryOperator)}
_BINARY: dict[str, tree.BinaryOperator] = {each: each for each in get_args(tree.BinaryOperator)}
_ASSIGNMENTS: dict[str, tree.AssignmentOperator] = {each: each for each in get_args(tree.AssignmentOperator)}
_OUTCOMES: dict[str, tree.Outcome] = {each: each for each in get_args(tree.Outcome)}


def series(*matched: T | Token | None) -> tuple[T, ...]:
    return tuple(each for each in matched if each is not None and not isinstance(each, Token))


# Expressions


def _within_limit(node: E) -> E:
    """Refuse an expression so deep that the passes after this could not recurse through it."""
    if node.end - node.start > limits.EXPRESSION_DEPTH:  # each level takes at least one character
        level = list(tree.operands(node))
        for _ in range(limits.EXPRESSION_DEPTH):
            level = [operand for each in level for operand in tree.operands(each)]
        if level:
            raise Mistake(messages.EXPRESSION_TOO_DEEP, node.start, node.end)
    return node


def name(token: Token) -> Name:
    return Name(token.start, token.end, token.spelling)


def number(token: NumberToken) -> tree.Constant:
    return tree.Constant(token.start, token.end, token.number)


def text(token: TextToken) -> Text:
    return token.text


def constant(token: Token) -> tree.Constant:
    return tree.Constant(token.start, token.end, _CONSTANTS[token.spelling])


def group(opening: Token, inner: Expression, closing: Token) -> Expression:
    inner.start, inner.end = opening.start, closing.end
    return _within_limit(inner)


def prefix(operator: Token, operand: Expression) -> Expression:
    sign = operator.spelling
    if sign in ("+", "-") and isinstance(operand, tree.Constant) and type(operand.value) is int:
        return tree.Constant(operator.start, operand.end, -operand.value if sign == "-" else operand.value)
    return _within_limit(tree.Unary(operator.start, operand.end, _UNARY[sign], operand))


def binary(left: Expression, operator: Token, right: Expression) -> Expression:
    if isinstance(right, tree.Labelled) and tree.may_act(left) and not tree.may_act(right.value):
        # In `2d6 <= luck as "Luck"`, the label is for the roll.
        test = _binary(_BINARY[operator.spelling], left, right.value)
        return _within_limit(tree.Labelled(left.start, right.end, test, right.label))
    return _binary(_BINARY[operator.spelling], left, right)


def _binary(operator: tree.BinaryOperator, left: Expression, right: Expression) -> tree.Binary:
    return _within_limit(tree.Binary(left.start, right.end, operator, left, right))


def negated(left: Expression, first_word: Token, _second_word: Token, right: Expression) -> tree.Unary:
    test = _binary("is" if first_word.spelling == "is" else "in", left, right)
    return _within_limit(tree.Unary(left.start, right.end, "not", test))


def conditional(
    then: Expression, _if: Token, condition: Expression, _else: Token, otherwise: Expression
) -> tree.Conditional:
    return _within_limit(tree.Conditional(then.start, otherwise.end, condition, then, otherwise))


def with_label(value: Expression, _as: Token, label: Text) -> tree.Labelled:
    return _within_limit(tree.Labelled(value.start, label.end, value, label))


def dice(token: DiceToken) -> tree.Dice:
    tens = token.sides == 66
    sides = tree.Constant(token.start, token.end, 6 if tens else token.sides)
    return _dice(token.start, token.end, _how_many(token), sides, token, tens)


def open_dice(opening: DiceToken, sides: Expression, closing: Token, tail: DiceToken | None) -> tree.Dice:
    return _dice(opening.start, (tail or closing).end, _how_many(opening), sides, tail or opening, tens=False)


def counted_dice(opening: Token, count: Expression, _closing: Token, token: DiceToken) -> tree.Dice:
    return _counted(dice(token), token, opening, count)


def counted_open_dice(
    opening: Token,
    count: Expression,
    _closing: Token,
    token: DiceToken,
    sides: Expression,
    closing: Token,
    tail: DiceToken | None,
) -> tree.Dice:
    return _counted(open_dice(token, sides, closing, tail), token, opening, count)


def _how_many(token: DiceToken) -> tree.Constant:
    return tree.Constant(token.start, token.end, 1 if token.number is None else token.number)


def _dice(
    start: int, end: int, count: Expression, sides: Expression, tail: DiceToken, tens: bool
) -> tree.Dice:
    return _within_limit(
        tree.Dice(
            start, end, count, sides, tail.keep, tail.keep_lowest, tail.explodes, tail.explodes_from, tens
        )
    )


def _counted(node: tree.Dice, token: DiceToken, opening: Token, count: Expression) -> tree.Dice:
    if token.number is not None:
        raise Mistake(messages.DICE_COUNTED_TWICE, opening.start, node.end)
    node.start, node.number = opening.start, count
    return _within_limit(node)


def call(function: Name, arguments: tree.ListOf) -> tree.Call:
    return tree.Call(function.start, arguments.end, function, arguments.items)


def member(owner: Expression, _dot: Token, field: Name) -> tree.Member:
    return _within_limit(tree.Member(owner.start, field.end, owner, field))


def index(sequence: Expression, _opening: Token, position: Expression, closing: Token) -> tree.Index:
    return _within_limit(tree.Index(sequence.start, closing.end, sequence, position))


def list_of(opening: Token, *rest: Expression | Token | None) -> tree.ListOf:
    closing = rest[-1]
    assert closing
    items: tuple[Expression, ...] = series(*rest)
    return _within_limit(tree.ListOf(opening.start, closing.end, items))


def comprehension(
    opening: Token,
    element: Expression,
    _for: Token,
    variable: Name,
    _in: Token,
    source: Expression,
    _if: Token | None,
    condition: Expression | None,
    closing: Token,
) -> tree.Comprehension:
    return _within_limit(tree.Comprehension(opening.start, closing.end, element, variable, source, condition))


def bounds(low: Expression | None, _dots: Token, high: Expression | None) -> tree.Bounds:
    return tree.Bounds(low, high)


# Keys


def value_key(value: Expression) -> tree.ValueKey:
    return tree.ValueKey(value.start, value.end, value)


def range_key(low: Expression, sign: Token, high: Expression | None = None) -> tree.RangeKey:
    return tree.RangeKey(low.start, (high or sign).end, low, high)


def comparison_key(sign: Token, limit: tree.Constant) -> tree.RangeKey:
    assert isinstance(limit.value, int)
    edge = tree.Constant(sign.start, sign.end, limit.value + {"<": -1, ">": 1}.get(sign.spelling, 0))
    if sign.spelling in ("<", "<="):
        return tree.RangeKey(sign.start, limit.end, None, edge)
    return tree.RangeKey(sign.start, limit.end, edge, None)


def else_key(keyword: Token) -> tree.ElseKey:
    return tree.ElseKey(keyword.start, keyword.end)


# Commands and clauses


def evaluate(expression: Expression) -> tree.Evaluate:
    return tree.Evaluate(expression.start, expression.end, expression)


def assign(target: Expression, operator: Token, value: Expression) -> tree.Assign:
    return tree.Assign(target.start, value.end, target, _ASSIGNMENTS[operator.spelling], value)


def let(keyword: Token, local: Name, _equals: Token, value: Expression) -> tree.Let:
    return tree.Let(keyword.start, value.end, local, value)


def gain(keyword: Token, first: Expression, second: Expression | None) -> tree.Gain:
    item = second or first
    return tree.Gain(keyword.start, item.end, first if second else None, item)


def lose(keyword: Token, first: Expression, second: Expression | None) -> tree.Lose:
    item = second or first
    return tree.Lose(keyword.start, item.end, first if second else None, item)


def ask(
    keyword: Token, target: Expression, prompt: Text, within: Token | None, span: tree.Bounds | None
) -> tree.Ask:
    return tree.Ask(keyword.start, (within or prompt).end, target, prompt, span)


def ask_expecting(
    keyword: Token, target: Expression, prompt: Text, _expecting: Token, answers: Expression
) -> tree.Ask:
    return tree.Ask(keyword.start, answers.end, target, prompt, None, answers)


def award(keyword: Token, achievement: Name) -> tree.Award:
    return tree.Award(keyword.start, achievement.end, achievement)


def fire(keyword: Token, fired: Name, arguments: tree.ListOf | None) -> tree.Fire:
    return tree.Fire(keyword.start, (arguments or fired).end, fired, arguments.items if arguments else ())


def destination(
    target: Expression,
    _among: Token | None,
    among: Expression | None,
    _else: Token | None,
    otherwise: Expression | None,
) -> tree.Jump:
    if among or otherwise:
        if not (
            isinstance(target, tree.Call) and target.function.name == "page" and len(target.arguments) == 1
        ):
            raise Mistake(messages.ELSE_WITHOUT_NUMBER, target.start, target.end)
        if among and not otherwise:
            raise Mistake(messages.AMONG_WITHOUT_ELSE, among.end, among.end + 1)
    return tree.Jump(target.start, (otherwise or target).end, target, among, otherwise)


def jump(arrow: Token, to: tree.Jump) -> tree.Jump:
    to.start = arrow.start
    return to


def end_turn(keyword: Token, turn: Token, _arrow: Token | None, to: tree.Jump | None) -> tree.EndTurn:
    if to is None:
        return tree.EndTurn(keyword.start, turn.end, None)
    return tree.EndTurn(keyword.start, to.end, to.page, to.among, to.otherwise)


def end_game(keyword: Token, outcome: Token, title: Text | None) -> tree.EndGame:
    return tree.EndGame(keyword.start, (title or outcome).end, _OUTCOMES[outcome.spelling], title)


def return_(keyword: Token, value: Expression | None) -> tree.Return:
    return tree.Return(keyword.start, (value or keyword).end, value)


def break_(keyword: Token) -> tree.Break:
    return tree.Break(keyword.start, keyword.end)


def again(keyword: Token) -> tree.Again:
    return tree.Again(keyword.start, keyword.end)


def if_(keyword: Token, condition: Expression) -> tree.If:
    return tree.If(keyword.start, condition.end, condition)


def elif_(keyword: Token, condition: Expression) -> tree.Elif:
    return tree.Elif(keyword.start, condition.end, condition)


def else_(keyword: Token, _if: Token | None, condition: Expression | None) -> tree.Elif | tree.Else:
    return elif_(keyword, condition) if condition else tree.Else(keyword.start, keyword.end)


def while_(keyword: Token, condition: Expression) -> tree.While:
    return tree.While(keyword.start, condition.end, condition)


def for_(keyword: Token, local: Name, _in: Token, source: Expression) -> tree.For:
    return tree.For(keyword.start, source.end, local, source)


def as_(keyword: Token, player: Expression) -> tree.As:
    return tree.As(keyword.start, player.end, player)


def secret(keyword: Token) -> tree.Secret:
    return tree.Secret(keyword.start, keyword.end)


def facing(keyword: Token, foes: Expression) -> tree.Facing:
    return tree.Facing(keyword.start, foes.end, foes)


def fold(keyword: Token, _if: Token | None, condition: Expression | None) -> tree.Fold:
    return tree.Fold(keyword.start, (condition or keyword).end, condition)


def printed(keyword: Token, occasion: tree.Text | None) -> tree.Printed:
    return tree.Printed(keyword.start, (occasion or keyword).end, occasion)


def roll(keyword: Token, subject: Expression) -> tree.Roll:
    return tree.Roll(keyword.start, subject.end, subject)


def match(keyword: Token, subject: Expression) -> tree.Match:
    return tree.Match(keyword.start, subject.end, subject)


def needs(keyword: Token, condition: Expression) -> tree.Needs:
    return tree.Needs(keyword.start, condition.end, condition)


def try_(keyword: Token, test: Expression) -> tree.Try:
    return tree.Try(keyword.start, test.end, test)


def once(keyword: Token, here: Token | None) -> tree.Once:
    return tree.Once(keyword.start, (here or keyword).end, here is not None)


def reason(_else: Token, words: Text) -> Text:
    return words


def clauses(*matched: tree.Clause | Text | Token) -> tuple[tree.Clause, ...]:
    """Give each reason to the `needs` before it."""
    found: list[tree.Clause] = []
    for each in matched:
        if isinstance(each, tree.Constant | tree.Template):
            explained = found[-1] if found else None
            if not isinstance(explained, tree.Needs) or explained.reason:
                raise Mistake(messages.REASON_WITHOUT_NEEDS, each.start, each.end)
            explained.reason, explained.end = each, each.end
        elif not isinstance(each, Token):
            found.append(each)
    return tuple(found)


# Declarations. The grammar sees only what comes before the colon, and knows nothing of lines, so each of
# these is finished by `declarations.py`.

_UNPLACED = tree.Line(0, 0, "")


def use(_use: Token, kit: Name) -> tree.Use:
    return tree.Use(_UNPLACED, kit)


def variable(
    keyword: Token,
    declared: Name,
    label: Text | None,
    was: OldNames | None,
    sign: Token,
    value: Expression,
    _in: Token | None = None,
    span: tree.Bounds | None = None,
) -> tree.Variable:
    shared, derived = keyword.spelling == "var", sign.spelling == "is"
    return tree.Variable(_UNPLACED, declared, shared, label, derived, value, span, fields=[], was=was or ())


def words(_words: Token, declared: Name, was: OldNames | None) -> tree.Words:
    return tree.Words(_UNPLACED, declared, words=[], was=was or ())


def word(declared: Name, label: Text | None, _was: Token | None, was: Name | None) -> tree.Word:
    return tree.Word(_UNPLACED, declared, label, (was,) if was else ())


def kind(_kind: Token, declared: Name, label: Text | None, *traits: Token | Name | OldNames) -> tree.Kind:
    found = tree.Kind(_UNPLACED, declared, label, None, False, fields=[], handlers=[], actions=[])
    for trait in traits:
        if isinstance(trait, tuple):
            found.was += trait
        elif isinstance(trait, Name):
            if found.parent:
                raise Mistake(messages.TWO_PARENTS, trait.start, trait.end)
            found.parent = trait
        elif trait.spelling == "each":
            found.each_player = True
        elif trait.spelling == "unique":
            found.unique = True
    return found


def thing(its_kind: Name, declared: Name, label: Text | None, *traits: Token | OldNames) -> tree.Thing:
    found = tree.Thing(_UNPLACED, declared, label, its_kind, fields=[], handlers=[], actions=[])
    for trait in traits:
        if isinstance(trait, tuple):
            found.was += trait
        else:
            found.unique = True
    return found


def field(declared: Name, was: OldNames | None, sign: Token, value: Expression) -> tree.Field:
    return tree.Field(_UNPLACED, declared, sign.spelling == "is", value, was or ())


def page(_page: Token, declared: Name, title: Text | None, was: OldNames | None) -> tree.Page:
    return tree.Page(_UNPLACED, declared, title, body=[], was=was or ())


def page_name(written: Name | tree.Constant) -> Name:
    return written if isinstance(written, Name) else Name(written.start, written.end, str(written.value))


def appendix(
    _appendix: Token,
    declared: Name,
    title: Text,
    was: OldNames | None,
    _if: Token | None = None,
    condition: Expression | None = None,
    was_at_end: OldNames | None = None,
) -> tree.Appendix:
    return tree.Appendix(_UNPLACED, declared, title, [], condition, was=(was or ()) + (was_at_end or ()))


def parameter(declared: Name, _equals: Token | None, default: Expression | None) -> tree.Parameter:
    return tree.Parameter(declared, default)


def rule(_rule: Token, declared: Name, parameters: Parameters | None, was: OldNames | None) -> tree.Rule:
    return tree.Rule(_UNPLACED, declared, parameters or (), body=[], was=was or ())


def event(_event: Token, declared: Name, parameters: Parameters | None, was: OldNames | None) -> tree.Event:
    return tree.Event(_UNPLACED, declared, parameters or (), was=was or ())


def handler(_on: Token, handled: Name, parameters: Parameters | None) -> tree.Handler:
    return tree.Handler(_UNPLACED, handled, parameters or (), body=[])


def table(
    _table: Token,
    declared: Name,
    parameters: Parameters | None,
    was: OldNames | None,
    _on: Token | None = None,
    rolled: Expression | None = None,
    was_at_end: OldNames | None = None,
) -> tree.Table:
    was = (was or ()) + (was_at_end or ())
    return tree.Table(
        _UNPLACED, declared, parameters or (), rolled, rows=[], columns=[], ruled=False, was=was
    )


def when(_when: Token, condition: Expression) -> tree.When:
    return tree.When(_UNPLACED, condition, body=[])

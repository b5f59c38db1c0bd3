"""Hoisting effects out of expressions.

What the machine works out in one go cannot roll or wait. So dice, calls and `new` become instructions that
leave their result in a slot, and the expression that remains reads the slot.
"""

from __future__ import annotations

from typing import assert_never

from ...runtime.program.instruction_set import (
    And,
    Binary,
    BuiltIn,
    Call,
    ConstantList,
    Expression,
    FirstProse,
    GetLocal,
    IfProse,
    JoinText,
    Let,
    MakeList,
    New,
    Not,
    Or,
    Pick,
    Prose,
    RollDice,
    Run,
    ShowTotal,
    StyledText,
    Unless,
    VaryProse,
)
from ..check import resolved, values
from ..check.values import Step, Value
from .code import Code


class Expressions:
    def __init__(self, code: Code) -> None:
        self.code = code
        self.label: Expression = None  # for rolls
        self.secret = False
        self._last_roll = 0  # its slot

    def hoist(self, value: Value) -> Expression:
        """Add the instructions for a value's effects, and return the expression that gives it after them."""
        if not isinstance(value, Step):
            return value
        match value:
            case values.Combined():
                return value.build([self.hoist(operand) for operand in value.operands])
            case values.Roll():
                self._roll(value)
            case values.Kept():
                self.code.add(Let(value.slot, self.hoist(value.value)))
            case values.RuleCall():
                arguments = [self.hoist(argument) for argument in value.arguments]
                self.code.add(
                    Call(value.slot, value.routine, value.source, self.label, self.secret, arguments)
                )
            case values.NewCopy():
                amount = self.hoist(value.amount)
                self.code.add(New(value.slot, self.hoist(value.thing), amount, self.secret))
            case values.PickOne():
                among = self.hoist(value.among)
                self.code.add(Pick(value.slot, value.source, BuiltIn("length", [among, "pick()"])))
                return Binary("index", among, GetLocal(value.slot))
            case values.Shuffle():
                self._shuffle(value)
            case values.EitherOr():
                self._either_or(value)
            case values.ShortCircuit():
                self._short_circuit(value)
            case values.Labelled():
                return self.under_label(self.hoist(value.label), value.value)
            case values.Hidden():
                before, self.secret = self.secret, True
                result = self.hoist(value.value)
                self.secret = before
                return result
            case values.WithTotal():
                total = self.hoist(value.value)
                self.code.add(ShowTotal(total, self._last_roll))
                return total
            case values.OnLine():
                first_line, self.code.line = self.code.line, value.line
                result = self.hoist(value.value)
                self.code.line = first_line
                return result
            case _:
                assert_never(value)
        return None if value.slot is None else GetLocal(value.slot)

    def under_label(self, label: Expression, value: Value) -> Expression:
        before, self.label = self.label, label
        result = self.hoist(value)
        self.label = before
        return result

    def prose(self, wording: resolved.Wording) -> Prose:
        if isinstance(wording, str):
            return wording
        runs = [
            Run(style, self._text(content) if isinstance(content, list) else self._branching(content))
            for style, content in wording
        ]
        if len(runs) == 1 and not runs[0].style and isinstance(runs[0].text, str | JoinText):
            return runs[0].text
        return StyledText(runs)

    def _branching(self, branching: resolved.Branching) -> IfProse | FirstProse | VaryProse:
        match branching:
            case resolved.IfWording():
                return self._if_prose(branching)
            case resolved.FirstWording():
                return FirstProse(branching.key, self.prose(branching.first), self.prose(branching.later))
            case resolved.VaryWording():
                return VaryProse(branching.key, [self.prose(wording) for wording in branching.wordings])
            case _:
                assert_never(branching)

    def _if_prose(self, wording: resolved.IfWording) -> IfProse:
        """unless test goto A;  the first branch's effects;  goto B;  A: the second's;  B:"""
        code, test = self.code, self.hoist(wording.test)
        if not wording.acts:
            return IfProse(test, self.prose(wording.then), self.prose(wording.otherwise))
        branch = Unless(test, 0)
        code.add(branch)
        then = self.prose(wording.then)
        done = code.skip(plumbing=True)
        branch.target = code.position
        otherwise = self.prose(wording.otherwise)
        code.land([done])
        return IfProse(test, then, otherwise)

    def _text(self, parts: list[Value]) -> str | JoinText:
        if len(parts) == 1 and isinstance(parts[0], str):
            return parts[0]
        return JoinText([self.hoist(part) for part in parts])

    def _roll(self, roll: values.Roll) -> None:
        number, sides = self.hoist(roll.number), self.hoist(roll.sides)
        self._last_roll = roll.slot
        self.code.add(
            RollDice(
                roll.slot,
                roll.source,
                self.label,
                self.secret,
                number,
                sides,
                roll.keep,
                roll.keep_lowest,
                roll.explodes,
                roll.explodes_from,
                roll.tens,
            )
        )

    def _either_or(self, value: values.EitherOr) -> None:
        """unless test goto A;  slot = then;  goto B;  A: slot = otherwise;  B:"""
        code = self.code
        branch = Unless(self.hoist(value.test), 0)
        code.add(branch)
        code.add(Let(value.slot, self.hoist(value.then)))
        done = code.skip()
        branch.target = code.position
        code.add(Let(value.slot, self.hoist(value.otherwise)))
        code.land([done])

    def _short_circuit(self, value: values.ShortCircuit) -> None:
        """slot = left;  if that settles it, goto A;  slot = right;  A:"""
        code, result = self.code, GetLocal(value.slot)
        code.add(Let(value.slot, self.hoist(value.left)))
        branch = Unless(result if value.is_and else Not(result), 0)
        code.add(branch)
        right = self.hoist(value.right)  # joined to a constant, so that it must be true or false
        code.add(Let(value.slot, And(True, right) if value.is_and else Or(False, right)))
        branch.target = code.position

    def _shuffle(self, value: values.Shuffle) -> None:
        """While any element is left, pick one and move it to the end of the result."""
        code = self.code
        rest, dealt, drawn = GetLocal(value.rest_slot), GetLocal(value.slot), GetLocal(value.drawn_slot)
        code.add(Let(rest.slot, self.hoist(value.among)))
        code.add(Let(dealt.slot, ConstantList([])))
        top, left = code.position, BuiltIn("length", [rest, "shuffle()"])
        leave = Unless(Binary(">", left, 0), 0)
        code.add(leave)
        code.add(Pick(drawn.slot, value.source, left))
        code.add(Let(dealt.slot, Binary("+", dealt, MakeList([Binary("index", rest, drawn)]))))
        code.add(Let(rest.slot, BuiltIn("without", [rest, drawn])))
        code.go_back(top)
        leave.target = code.position

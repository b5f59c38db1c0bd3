"""Checking and lowering blocks: prose, branches, loops, rows and menus.

Each function returns whether play can carry on past its statement, which is how a page that falls
off its end, and a line that nothing reaches, are found.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from ..runtime import limits
from ..text import fold
from . import slips
from .commands import COMMANDS
from .coverage import Subject, prove
from .expressions import elements, labelled, lower, typed
from .legacy import Data
from .old_syntax import (
    Branches,
    Broken,
    Choice,
    Command,
    Do,
    Expr,
    Image,
    Menu,
    Prose,
    Rows,
    Run,
    SceneBreak,
    Statement,
)
from .results import UNBOUNDED, between
from .types import ANY, NUMBER, PLAYER, TRUTH, Type, widen
from .unit import Target, Unit, checksum

_BINDS = re.compile(r"\b(?:let|for|ask)\s+([^\s=,:]+)", re.I)
_SLIP_SORTS = {
    "thing": ("thing", "stat", "var"),
    "kind": ("kind",),
    "call": ("rule",),
    "rule": ("rule", "table", "event"),
    "event": ("event",),
    "page": ("page",),
}


def block(unit: Unit, statements: Sequence[Statement]) -> bool:
    unit.scopes.append({})
    carries_on = _statements(unit, statements)
    unit.scopes.pop()
    return carries_on


def _statements(unit: Unit, statements: Sequence[Statement]) -> bool:
    carries_on, dead = True, False
    for statement in statements:
        unit.line = statement.line
        if not carries_on and not dead and not unit.unsure:
            dead = True
            hint = "every way to it jumps or ends first; remove it, or move it up"
            unit.error("unreachable-line", None, "this line can never be reached", hint)
        carries_on = _STATEMENTS[type(statement)](unit, statement) and not dead
    return carries_on


def styled(unit: Unit, runs: list[Run]) -> Data:
    """Lower prose to its runs. Each `{expression}` is worked out in reading order."""
    if len(runs) == 1 and len(pieces := runs[0][1]) == 1 and type(pieces[0][1]) is str:
        return [[runs[0][0], pieces[0][1]]]
    here = unit.line
    busy = not unit.pure and any(type(p) is Expr and p.busy for _, pieces in runs for _, p in pieces)
    found = []
    for style, pieces in runs:
        parts: list[Data] = []
        for line, piece in pieces:
            if not isinstance(piece, str):
                unit.line = line
                data = lower(unit, piece, mention=True)[0]
                parts.append(unit.keep(data) if busy else data)
            elif parts and type(parts[-1]) is str:
                parts[-1] += piece
            else:
                parts.append(piece)
        found.append([style, parts[0] if len(parts) == 1 and type(parts[0]) is str else ["text", *parts]])
    unit.line = here
    return found


def _prose(unit: Unit, prose: Prose) -> bool:
    for line, sort, name in prose.suspects:
        symbol = unit.symbols.find(name)
        unit.cacheable = unit.cacheable and sort != "page"
        if symbol and symbol.sort in _SLIP_SORTS[sort]:
            unit.report.add("slip", line, None, *slips.suspect_wording(line.text, symbol.sort))
            unit.pardon(line)
            return False
    unit.last_prose = prose.line.text
    unit.effect("say", None)
    unit.emit("say", prose.form, styled(unit, prose.runs))
    return True


def _image(unit: Unit, image: Image) -> bool:
    if not image.alt:
        hint = "say what it shows, for those who cannot see it: ![A ruined tower](tower.png)"
        unit.error("picture", None, "this picture has no description", hint)
    unit.facts.pictures.append([image.path, *image.line.place(0, len(image.line.text))])
    unit.effect("say", None)
    unit.emit("picture", image.path, image.alt)
    return True


def _scene_break(unit: Unit, _: SceneBreak) -> bool:
    unit.effect("say", None)
    unit.emit("break")
    return True


def _broken(unit: Unit, broken: Broken) -> bool:
    unit.line = broken.line
    unit.pardon(broken.line)
    for name in _BINDS.findall(broken.line.text):
        unit.bind(fold(name), ANY).read = True
    anywhere = Target(0, 0, unit.guests, [])
    unit.loops.append(anywhere)
    unit.menus.append(anywhere)
    block(unit, broken.body)
    unit.loops.pop()
    unit.menus.pop()
    return False


def _do(unit: Unit, do: Do) -> bool:
    verb = do.command.verb
    return _BLOCKS[verb](unit, do) if verb in _BLOCKS else COMMANDS[verb](unit, do.command)


def _branches(unit: Unit, statement: Branches) -> bool:
    exits, carries_on, complete = [], False, False
    for branch in statement.branches:
        unit.line = branch.line
        if isinstance(branch, Broken):
            complete = not _broken(unit, branch)
            continue
        test = branch.command.operands[0]
        skip = unit.emit("unless", typed(unit, test, TRUTH, '"if"'), None) if test else None
        if block(unit, branch.body):
            carries_on = True
            if branch is not statement.branches[-1]:
                exits.append(_quietly(unit, "goto", None, 0))
        if skip:
            unit.land(skip)
        complete = complete or not test
    unit.land(*exits)
    return carries_on or not complete


def _quietly(unit: Unit, *instruction: Data) -> Data:
    """Emit plumbing that belongs to no line, so that it cannot make one count as reached."""
    made = unit.emit(*instruction)
    unit.lines[-1] = 0
    return made


def _loop(unit: Unit, do: Do, loop: Target, leave: Data) -> None:
    unit.loops.append(loop)
    block(unit, do.body)
    unit.loops.pop()
    unit.line = do.line
    unit.emit("goto", loop.start, unit.weight - loop.weight)
    unit.land(leave, *loop.exits)


def _while(unit: Unit, do: Do) -> bool:
    loop = Target(len(unit.code), unit.weight, unit.guests, [])
    test = typed(unit, do.command.operands[0], TRUTH, '"while"')
    _loop(unit, do, loop, unit.emit("unless", test, None))
    return test is not True or bool(loop.exits)


def _element(unit: Unit, name: Expr, source: Expr, kind: Type) -> int:
    known = UNBOUNDED
    if kind == NUMBER and source.form == "binary" and source.value == "..":
        known = between(unit.results(source.parts[0]).low, unit.results(source.parts[1]).high)
    return unit.declare(name, widen(kind) if name.value in unit.assigned else kind, known).slot


def _for(unit: Unit, do: Do) -> bool:
    name, source = do.command.operands[:2]
    data, kind = elements(unit, source)
    values, done = unit.slot(f"{name.value} list"), unit.slot(f"{name.value} count")
    unit.emit("let", values, data)
    unit.emit("let", done, 0)
    loop = Target(len(unit.code), unit.weight, unit.guests, [])
    leave = unit.emit("unless", ["<", ["local", done], ["fn", "length", ["local", values], '"for"']], None)
    unit.emit("let", done, ["+", ["local", done], 1])
    unit.scopes.append({})
    unit.emit("let", _element(unit, name, source, kind), ["index", ["local", values], ["local", done]])
    _loop(unit, do, loop, leave)
    unit.scopes.pop()
    return True


def _as(unit: Unit, do: Do) -> bool:
    enter = unit.emit("as", typed(unit, do.command.operands[0], PLAYER, '"as"'), None)
    unit.guests += 1
    with unit.within("guest"):
        block(unit, do.body)
    unit.guests -= 1
    unit.land(enter)
    _quietly(unit, "as_end")
    return True  # even after `end lose`, which may put out only the guest


def _secret(unit: Unit, do: Do) -> bool:
    before, unit.secret = unit.secret, True
    carries_on = block(unit, do.body)
    unit.secret = before
    return carries_on


def _rows(unit: Unit, statement: Rows) -> bool:
    node = statement.command.operands[0]
    rolled = statement.command.verb == "roll"
    data, kind = labelled(unit, node, ANY, None) if rolled else lower(unit, node)
    if rolled and not node.busy and data is not None:
        unit.error("dice", node, "there are no dice to roll here", 'to branch on a value, write "match"')
    subject = Subject(statement.line, node, kind, unit.results(node))
    rows = [(row.line, row.keys if data is not None else None) for row in statement.rows]
    switch = prove(unit, subject, rows)
    instruction = unit.emit("switch", data, None, None, None)
    starts, exits = [], []
    for row in statement.rows:
        unit.line = row.line
        starts.append(len(unit.code))
        if data is None:
            unit.facts.mentions.update(fold(word) for word in row.line.text.split(":")[0].split(","))
        if block(unit, row.body):
            exits.append(_quietly(unit, "goto", None, 0))
    unit.land(*exits)
    switch.aim(instruction, starts)
    return bool(exits)


def menu(unit: Unit, statement: Menu) -> bool:
    unit.effect("ask", None)
    target = Target(len(unit.code), unit.weight, unit.guests, [])
    instruction = unit.emit("menu", [], None)
    always, open_choice, lead = False, None, checksum(unit.last_prose)
    for choice in statement.choices:
        unit.line = choice.line
        unit.scopes.append({})
        if isinstance(choice, Broken):
            always = not _broken(unit, choice)
        else:
            option = _option(unit, choice, lead)
            instruction[1].append(option)
            always = always or option.keys().isdisjoint(("if", "needs", "once", "for"))
            unit.menus.append(target)
            if _statements(unit, choice.body):
                target.exits.append(_quietly(unit, "goto", None, 0))
                open_choice = open_choice or choice.line
            unit.menus.pop()
        unit.scopes.pop()
    unit.land(instruction, *target.exits)
    unit.open_choice = open_choice
    return bool(target.exits) or not always


def _option(unit: Unit, choice: Choice, lead: str) -> Data:
    option: Data = {"line": choice.line.number}
    clauses: dict[str, list[Command]] = {}
    for clause in choice.clauses:
        clauses.setdefault(clause.verb, []).append(clause)
        most = limits.BLOCK_DEPTH if clause.verb in ("if", "needs") else 1
        if len(clauses[clause.verb]) == most + 1:
            unit.error("syntax", clause, f'this choice has too many "{clause.verb}"s', "remove this one")
    if clauses:
        with unit.within("condition", pure=True):
            _conditions(unit, clauses, option)
    if "{" not in choice.text:
        option["label"] = styled(unit, choice.label)
    else:
        with unit.within("label", pure=True):
            option["label"] = styled(unit, choice.label)
    option["entry"] = len(unit.code)
    option["signs"] = f"{lead} {_deeds(choice)}"
    unit.options.append((option, choice))
    unit.weight += 5
    if "try" in clauses:
        node = clauses["try"][0].operands[0]
        with unit.within("try"):
            data, got = labelled(unit, node, ANY, unit.keep(["text", *(text for _, text in option["label"])]))
        unit.expect(node, got, TRUTH, '"try"')
        option["try"] = True
        kinds = [each[0] for each in unit.code[option["entry"] :] if each[0] in ("roll", "call")]
        unit.emit("tried", unit.bind("passed", TRUTH).slot, data, kinds == ["roll"])
    return option


def _deeds(choice: Choice) -> str:
    """A label alone can deceive: any menu may have a "Yes". So a save also notes the prose before a menu,
    and this, what a choice does. If both have changed, it is not the choice that the player took."""
    commands = [
        line.text for child in choice.line.children for line in child.family() if line.text[0] in "~-→"
    ]
    return checksum(" ".join([choice.line.text.rpartition(choice.text)[2], *commands]))


def _conditions(unit: Unit, clauses: dict[str, list[Command]], option: Data) -> None:
    for clause in clauses.get("for", ()):
        name, source = clause.operands[:2]
        option["for"], kind = elements(unit, source)
        option["slot"] = _element(unit, name, source, kind)
    for verb in ("if", "needs"):
        if tests := [typed(unit, clause.operands[0], TRUTH, f'"{verb}"') for clause in clauses.get(verb, ())]:
            option[verb] = reduce(lambda a, b: ["and", a, b], tests)
    if "once" in clauses:
        option["once"] = True


_BLOCKS: dict[str, Callable[[Unit, Do], bool]] = {"while": _while, "for": _for, "as": _as, "secret": _secret}
_STATEMENTS: dict[type, Callable[[Unit, Any], bool]] = {
    Prose: _prose,
    Image: _image,
    SceneBreak: _scene_break,
    Do: _do,
    Branches: _branches,
    Menu: menu,
    Rows: _rows,
    Broken: _broken,
}

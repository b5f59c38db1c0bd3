"""What an author asks a game to start with: `--at`, `--set` and `--give`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...errors import UsageError
from ...text import did_you_mean, fold, one_line, whole_number
from .. import limits
from ..program.program import Program
from ..values import ITEM, Page, Thing, Value, type_name, type_phrase
from .state import State

_CONSTANTS = {"true": True, "yes": True, "false": False, "no": False, "nothing": None}


class Presets(NamedTuple):
    variables: Mapping[str, Value]
    fields: tuple[tuple[Thing, str, Value], ...] = ()  # of `each player` things
    items: tuple[Thing, ...] = ()
    dice: tuple[int, ...] | None = None  # forced, once the first values are rolled
    own_dice: bool = False  # likewise


NO_PRESETS = Presets({})


def page_named(program: Program, name: str) -> Page:
    folded = fold(name.strip())
    folded = str(int(folded)) if folded.isdecimal() and len(folded) < 16 else folded
    folded = program.renamed.get(folded, folded)
    if folded not in program.titles:
        raise UsageError(f'there is no page called "{name}"{did_you_mean(folded, program.titles)}')
    return program.page(folded)


def read(program: Program, settings: Mapping[str, object], give: Iterable[str]) -> Presets:
    variables, fields = {}, []
    for written, given in settings.items():
        name, dot, field = fold(written.strip()).partition(".")
        text = str(given).lower() if isinstance(given, bool) else "nothing" if given is None else str(given)
        variable, thing = program.variables.get(name), program.things.get(name)
        if thing and thing.kind.each_player and (field := field if dot else "value") in program.fields[thing]:
            constant = program.fields[thing][field].constant
            kind = type_name(constant) if isinstance(constant, int | str) else "any"
            fields.append((thing, field, value_of(program, written, text, kind, None)))
        elif variable is None or dot:
            known = [*program.variables, *(t.name for t in program.things.values() if t.kind.each_player)]
            raise UsageError(f'there is no stat or var called "{written}"{did_you_mean(name, known)}')
        elif variable.derived:
            raise UsageError(f'"{written}" is derived, so it cannot be set; set what it is worked out from')
        else:
            variables[name] = value_of(program, written, text, variable.type, variable.family)
    items = {name: thing for name, thing in program.things.items() if ITEM in thing.kind.lineage}
    given_items = []
    for written in give:
        if (name := fold(written.strip())) not in items:
            raise UsageError(f'there is no item called "{written}"{did_you_mean(name, items)}')
        given_items.append(items[name])
    return Presets(variables, tuple(fields), tuple(given_items))


def out_of_range(program: Program, presets: Presets, state: State) -> list[str]:
    """Say which numbers were not taken as given. `state` is the one that has just got its first values."""
    said = []
    for name, wanted in presets.variables.items():
        holders = [state.vars] if program.variables[name].shared else [p.stats for p in state.players]
        taken = sorted({value for holder in holders if type(value := holder.get(name)) is int})
        if type(wanted) is int and any(value != wanted for value in taken):
            start = " or ".join(map(str, taken))
            said.append(f'{wanted} is outside the range of "{name}", so it starts at {start}.')
    return said


def value_of(program: Program, name: str, text: str, kind: str, family: str | None) -> Value:
    """Read a value as typed on a command line, given the type that it should have."""
    text = one_line(text)
    folded, number = fold(text), whole_number(text)
    if kind == "text":
        return text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text
    if kind == "list" or (kind == "any" and text.startswith("[")):
        parts = text.strip("[]").split(",")[: limits.LIST]
        return tuple(
            value_of(program, name, part.strip("[] "), "any", None) for part in parts if part.strip()
        )
    families = [family] if family else list(program.words)
    readings: list[Value] = [number] if number is not None and abs(number) <= limits.NUMBER else []
    readings += [
        words[w] for f in families if (w := folded.removeprefix(f"{f}.")) in (words := program.words[f])
    ]
    readings += [program.things[folded]] if folded in program.things else []
    readings += [program.page(folded)] if folded in program.titles else []
    readings += [_CONSTANTS[folded]] if folded in _CONSTANTS else []
    for value in readings:
        if kind in ("any", type_name(value)) or value is None:
            return value
    if kind == "any":
        return text.strip('"')
    wanted = f"one of {', '.join(program.words[family])}" if family else type_phrase(kind)
    raise UsageError(f'"{name}" takes {wanted}, not "{text}"')

"""The instructions that change the state, as Python. Most are left to the real machine."""

from __future__ import annotations

from typing import TypeAlias

from ...runtime.machine import changes
from ...runtime.program import instruction_set as code
from .lines import Lines
from .terms import Term

Change: TypeAlias = code.SetVariable | code.SetInitial | code.SetField | code.Gain | code.Lose


def write_change(out: Lines, change: Change) -> str:
    """Return Python that says whether a `when` may have come true, or "" if none can."""
    of, watched = out.names.of, out.program.watched
    match change:
        case code.SetVariable(name, value):
            _set_variable(out, name, out.value(value))
            return "True" if name in watched else ""
        case code.SetInitial(name, value):
            out.line(f"{of(changes.set_initial)}(m, {of(out.program.variables[name])}, {out.value(value)})")
            return "True"
        case code.SetField(owner, name, value):
            out.line(f"m.set_field(owner := {out.value(owner)}, {out.constant(name)}, {out.value(value)})")
            if name in watched or f".{name}" in watched:
                return f"({name in watched} if type(owner) is Seat else {f'.{name}' in watched})"
            return ""
        case code.Gain(what, amount) | code.Lose(what, amount):
            move = changes.gain if isinstance(change, code.Gain) else changes.lose
            out.line(f"{of(move)}(m, {out.value(what)}, max(0, {out.of_type(int, out.value(amount))}))")
            out.line("m.pack_changed()")
            return "True" if "pack" in watched else ""


def _set_variable(out: Lines, name: str, value: Term) -> None:
    variable = out.program.variables[name]
    held = f"m.{'vars' if variable.shared else 'stats'}[{out.constant(name)}]"
    assign = f"{out.names.of(changes.assign)}(m, m.me, {out.names.of(variable)}, new)"
    out.line(f"new = {value}")
    ends = [(variable.low, ">="), (variable.high, "<=")]
    if variable.type in ("number", "truth") and not any(type(end) is str for end, _ in ends):
        tests = [f"type(new) is {'int' if variable.type == 'number' else 'bool'}"]
        tests += [f"new {sign} {end:d}" for end, sign in ends if end is not None]
        out.line(f"if {' and '.join(tests)}: {held} = new")
        out.line(f"else: {assign}")
        if variable.label:
            out.show(variable.label)
    else:
        out.line(assign)

"""Compiling code that is not part of a book against it: an expression from the command line, or lines
from a play script."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from ..diagnostics.diagnostic import BookError, Diagnostic
from ..runtime.program import forms
from ..runtime.program.instruction_set import Routine
from ..text import clean
from . import declarations, lines, parser
from .build import Analysis
from .expressions import labelled, typed
from .old_syntax import Expr, Line, Mistake
from .report import Hopeless, Report
from .types import ANY, TRUTH
from .unit import Unit


def expression(analysis: Analysis, text: str, origin: str = "expression", condition: bool = False) -> str:
    """Add a routine that returns an expression's value to the program, and return its name.

    A condition must be true or false, and may only look at the game.
    """
    text = clean(text).strip()

    def build(name: str, report: Report) -> None:
        line = Line(1, 0, text or " ")
        unit = Unit(analysis.symbols, report, line, name, "rule", "")
        try:
            node = _as_call(analysis, parser.piece("expression", text, 0, "")[0])
        except Mistake as mistake:
            report.mistake(line, mistake)
            return
        if condition:
            with unit.within("look", pure=True):
                data = typed(unit, node, TRUTH, "a condition")
        else:
            callee = analysis.symbols.names.get(node.value.value) if node.form == "call" else None
            unit.discarded = node if callee and not callee.valued else None
            data = labelled(unit, node, ANY, None)[0]
        unit.emit("return", None if unit.discarded else data)
        analysis.lowering.finish(unit)

    return _add(analysis, text.split("\n"), origin, build)


def _as_call(analysis: Analysis, node: Expr) -> Expr:
    """Let a referee type a table's name without its brackets."""
    symbol = analysis.symbols.names.get(node.value) if node.form == "name" else None
    return Expr("call", node, node.start, node.end) if symbol and symbol.sort in ("rule", "table") else node


def page(analysis: Analysis, text: str, origin: str) -> str:
    """Add a page, which may fall off its end, to the program, and return its name."""
    body = [f" {line}" for line in clean(text).split("\n")]

    def build(name: str, report: Report) -> None:
        found = declarations.read(lines.Block(0, "\n".join(["page lines:", *body])), report, kit=False)
        assert found
        found.head = found.head._replace(name=Expr("name", name, 0, 0))
        analysis.lowering.page(found, may_finish=True)

    return _add(analysis, body, origin, build)


def _add(analysis: Analysis, source: list[str], origin: str, build: Callable[[str, Report], None]) -> str:
    program, whole = analysis.playable(), analysis.whole
    name = f"@{len(program.encoded)}"
    assert whole
    found: list[Diagnostic] = []
    analysis.symbols.missing.clear()
    analysis.symbols.pardoned.clear()
    with suppress(Hopeless):
        build(name, Report(origin, found))
    if name in analysis.lowering.facts:
        whole.found = found
        whole.check_demands([name])
    if errors := [d for d in found if d.severity == "error"]:
        raise BookError([d._replace(source="".join(source[d.line - 1 : d.line])) for d in errors])
    program.add(forms.decode(Routine, analysis.lowering.encoded[name]))
    return name

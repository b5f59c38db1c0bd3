"""Cutting out of a program all that cannot affect how a game ends.

Prose goes, and with it the branches, rolls, counters and rules that serve only prose. Each instruction
that goes becomes a `goto`, so positions stay the same as in the whole program.
"""

from __future__ import annotations

import json

from ...runtime.program.liveness import evaluated, nodes, successors
from ...runtime.program.program import Program
from ...runtime.values import Data
from .reads import Reads

_DONE = -1  # stands for a `return` whose value nobody wants
_WORDING = frozenset(["say", "picture", "break", "total"])


class Slice:
    def __init__(self, whole: Program) -> None:
        self.whole = whole
        self.routines = {name: whole.data(name) for name in whole.encoded if name not in whole.interjections}
        self.reads = Reads(whole, self.routines.values())
        self.matters: set[str] = set()  # parts of the state, and "!routine" for one that does anything
        self._following = {name: successors(data["code"]) for name, data in self.routines.items()}
        size = -1
        while size != (size := len(self.matters)):
            self._spread()
            kept = {name: self._cut(name, data["code"]) for name, data in self.routines.items()}
        self.routines = {name: {**data, "code": kept[name]} for name, data in self.routines.items()}
        self.program = Program(
            whole.outline, {name: json.dumps(data) for name, data in self.routines.items()}
        )
        self.program.whens = [when for when in whole.whens if f"!{when.body}" in self.matters]
        self.program.elastic = [variable for variable in whole.elastic if f"${variable.name}" in self.matters]

    def decided_by_wording(self) -> str | None:
        """Return the place of a `vary` whose result still matters."""
        for data in self.routines.values():
            for instruction, line in zip(data["code"], data["lines"], strict=True):
                if any(node[0] == "vary" for node in nodes(evaluated(instruction, quiet=True))):
                    return f"{data['file']}:{line}"
        return None

    def rounds(self) -> set[tuple[str, int]]:
        """Return the `goto`s that close a loop in which dice may be rolled."""
        rolling: set[str] = set()

        def rolls(code: list[Data]) -> bool:
            return any(i[0] in ("roll", "pick") or (i[0] == "call" and i[2] in rolling) for i in code)

        while more := {name for name, data in self.routines.items() if rolls(data["code"])} - rolling:
            rolling |= more
        return {
            (name, pc)
            for name in rolling
            for code in [self.routines[name]["code"]]
            for pc, (kind, *operands) in enumerate(code)
            if kind == "goto" and code[operands[0]][0] != "menu" and rolls(code[operands[0] : pc])
        }

    def _spread(self) -> None:
        matters, program = self.matters, self.whole
        matters.update(f"={when.condition}" for when in program.whens if f"!{when.body}" in matters)
        for name, variable in program.variables.items():
            if f"^{name}" in matters:
                matters.add(f"${name}")
            if f"${name}" in matters:
                matters.update(f"={end}" for end in (variable.low, variable.high) if isinstance(end, str))
        for name, thing in program.things.items():
            handlers = (routine for routines in thing.handlers.values() for routine in routines)
            if thing.actions or any(f"!{routine}" in matters for routine in handlers):
                matters.add(f"+{name}")

    def _cut(self, name: str, code: list[Data]) -> list[Data]:
        """Go backwards, noting for each position the first instruction that matters from there on."""
        onward, cut = list(range(len(code))), list(code)
        for pc in reversed(range(len(code))):
            kind = code[pc][0]
            following = {onward[after] if after > pc else after for after in self._following[name][pc]}
            branches = len(following) > 1 or any(after <= pc for after in self._following[name][pc])
            kept = (
                code[pc] if kind in ("goto", "unless", "switch") and branches else self._kept(name, code[pc])
            )
            if kept is not None:
                cut[pc] = kept
                self.matters.update(self.reads.of(name, evaluated(kept, quiet=True)))
                self._note_effects(name, kept)
            elif kind in ("return", "first_value", "field_value"):
                onward[pc], cut[pc] = _DONE, ["return", None]
            else:
                after = next(iter(self._following[name][pc]), len(code) - 1)
                onward[pc], cut[pc] = onward[after], ["goto", after, 0]
        return cut

    def _note_effects(self, name: str, instruction: Data) -> None:
        kind = instruction[0]
        if kind == "call":
            acts = f"!{instruction[2]}" in self.matters
        elif kind == "roll":
            acts = "faces" in self.matters
        elif kind == "new":
            acts = self._making_acts()
        else:
            acts = kind not in (
                "let",
                "set_local",
                "pick",
                "goto",
                "unless",
                "switch",
                "return",
                "field_value",
            )
        if acts:
            self.matters.add(f"!{name}")

    def _making_acts(self) -> bool:
        return any(
            f"!{routine}" in self.matters for routines in self.reads.fields.values() for routine in routines
        )

    def _kept(self, name: str, instruction: Data) -> Data:
        """Return an instruction as far as it matters, or None."""
        matters, kind = self.matters, instruction[0]
        result_matters = len(instruction) > 1 and f"{name}/{instruction[1]}" in matters
        match instruction:
            case ["let" | "set_local" | "pick" | "tried", *_]:
                keep = result_matters
            case ["roll", *_]:
                keep = result_matters or "faces" in matters
            case ["new", *_]:
                keep = result_matters or self._making_acts()
            case ["set" | "first_value", variable, _]:
                keep = f"${variable}" in matters
            case ["set_field", _, field, _] | ["field_value", field, _]:
                keep = field == "here" or not matters.isdisjoint(self.reads.assigned(field))
            case ["gain" | "lose", what, _]:
                keep = not matters.isdisjoint(self.reads.held(what))
            case ["return", _]:
                keep = f"={name}" in matters
            case ["fire", event, *_]:
                keep = any(f"!{handler}" in matters for handler in self.reads.handlers.get(event, ()))
            case ["call", slot, callee, text, _, secret, *arguments]:
                if not result_matters and f"!{callee}" not in matters:
                    return None
                matters.update([f"={callee}"] if result_matters else [])
                given = [each if f"{callee}/{at}" in matters else None for at, each in enumerate(arguments)]
                return ["call", slot, callee, text, None, secret, *given]
            case ["ask", slot, text, form, prompt, low, high]:
                return ["ask", slot, text, form, _fixed_words(prompt), low, high]
            case ["end", outcome, title]:
                return ["end", outcome, _fixed_words(title)]
            case _:
                keep = kind not in _WORDING and kind not in ("goto", "unless", "switch")
        return instruction if keep else None


def _fixed_words(text: Data) -> str:
    return text if type(text) is str else "".join(part if type(part) is str else "…" for part in text[1:])

"""The machine that runs a Translation."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ....errors import Fault
from ....presentation.scene import Roll
from ... import limits
from ...dice import Dice, draw_several
from ...program.instruction_set import JoinText, Menu, Option, Routine, Run, StyledText
from ...values import SEATS, Copy, Kind, Thing, Value
from .. import menus, size
from ..call_stack import RETURN
from ..machine import Machine
from ..operators import count_in
from ..prose import styled
from ..reading import pack_of, read_field, show
from ..reasons import reason
from ..state import Frame, Player, State
from ..stops import Offer, Stop
from .routines import EVENT, FOLD, QUICK_STEPS
from .source import Doubt
from .translation import Translation

# Prose is counted and not kept. Below these figures it can have met no limit, and the work that keeping
# it would have cost (for its length, and for folding its rounds) is less than the steps held back.
_SAID = min(limits.TEXT, limits.LABELS, EVENT * limits.EVENTS // 2)
_EVENTS = limits.EVENTS // 2
_HELD_BACK = _SAID + (_SAID // FOLD) ** 2 // 10
_SOME_ROLL = Roll("d1", (1,), 1, None, 1, (), 0, None)  # stands for any that a player would be shown


class QuickMachine(Machine):
    __slots__ = (
        *("_fixed_fields", "_pack", "_pack_list", "_patterns"),
        *("_runs", "depth", "grown", "translation"),
    )

    def __init__(self, translation: Translation, state: State, seed: int = 0) -> None:
        super().__init__(translation.program, state, seed)
        self.translation = translation
        self.depth = 0  # of the pure routines in progress
        self.grown = 0  # no less than the size of the state, once that has been measured
        self._runs, self._fixed_fields = translation.runs, translation.fixed_fields
        self._pack: dict[Thing | Copy, int] | None = None  # a pack is replaced when it changes
        self._pack_list: tuple[Value, ...] | None = None
        self._patterns: set[Thing | Copy | str] = set()  # all that it matches; a kind by its name

    def run(self) -> Stop:
        self.fuel -= _HELD_BACK
        stop = super().run()
        if self.fuel < 0 or self.said > _SAID or len(self.events) > _EVENTS:
            raise Doubt
        return stop

    def _drive(self) -> None:
        frames, runs = self.frames, self._runs
        while frames and self.stop is None:
            f = frames[-1]
            self.me = self.state.players[f.seat]
            if runs.get(f.routine, _interpret)(self, f) == RETURN:
                frames.pop()
                if f.result is not None:
                    frames[-1].locals[f.result] = self.result

    def evaluate(self, name: str, arguments: Iterable[Value], player: Player | None = None) -> Value:
        function = self.translation.pure.get(name) or self.translation.pure_function(name)
        me = self.me
        self.me = player or me
        try:
            found = function(self, *arguments)
        except Fault:  # a caller may pass over a fault, and the marks and the depth would then be wrong
            raise Doubt from None
        self.me = me
        return found

    def stored(self, value: Value) -> None:
        inside = size.of_values([(value,)], limits.STATE) if type(value) in (str, tuple) else 0
        self.grown += size.COPY + 3 * inside  # a list of new copies weighs most

    def roll(self, f: Frame, slot: int, dice: Dice, key: str, label: str | None, secret: bool) -> bool:
        if dice.explode:
            return super().roll(f, slot, dice, key, label, secret)
        self.generator, faces = draw_several(self.generator, dice.sides, dice.number * (1 + dice.tens))
        self.fuel -= 3 * len(faces)
        self.state.faces, f.locals[slot] = faces, dice.total(faces)
        self.said += len(label or "") + EVENT
        self.shown_roll, self._shown_for = _SOME_ROLL if faces and not secret else None, (f, slot)
        return True

    def add_modifier(self, total: int) -> None:
        """No roll is kept to be amended."""

    def tried(self, f: Frame, passed: bool, one_roll: bool) -> bool:
        return True

    # What translated code calls

    def call(
        self,
        f: Frame,
        routine: Routine,
        slots: list[Value],
        result: int | None,
        secret: bool,
        label: str | None,
    ) -> bool:
        """Start a routine, and return whether it has run to its end."""
        self.fuel -= routine.cost
        if self.fuel < 0 or f.depth >= limits.CALL_DEPTH:
            raise Doubt
        called = Frame.__new__(Frame)
        called.routine, called.pc, called.locals = routine, 0, slots
        called.seat, called.depth, called.guests = f.seat, f.depth + 1, ()
        called.result, called.label, called.secret = result, label, secret
        self.frames.append(called)
        if self._runs.get(routine, _interpret)(self, called) != RETURN:
            return False
        self.frames.pop()
        if result is not None:
            f.locals[result] = self.result
        return True

    def field(self, owner: Value, name: str) -> Value:
        if type(owner) is Thing:
            changed = self.me.own.get(owner)
        elif type(owner) is Copy:
            changed = self.state.copies.get(owner)
        else:
            return read_field(self, owner, name)
        if changed and name in changed:
            return changed[name]
        fixed = self._fixed_fields[owner.thing]
        return fixed[name] if name in fixed else read_field(self, owner, name)

    def show(self, value: Value) -> str:
        if type(value) is Thing or type(value) is Copy:
            value = self.field(value, "label")
        return value if type(value) is str else show(self, value)

    def _note_pack(self) -> None:
        pack = self._pack = self.me.pack
        self._pack_list, self._patterns = None, set(pack)
        for held in pack:
            self._patterns.add(held.thing)
            self._patterns.update(held.thing.kind.lineage)

    def pack(self) -> tuple[Value, ...]:
        if self._pack is not self.me.pack:
            self._note_pack()
        if self._pack_list is None:
            self._pack_list = pack_of(self, self.me)
        self.fuel -= 2 * len(self._pack_list)
        return self._pack_list

    def holds(self, pattern: Value) -> bool:
        if self._pack is not self.me.pack:
            self._note_pack()
        self.fuel -= len(self.me.pack)
        if type(pattern) is Thing:
            return pattern in self._patterns
        if type(pattern) is Kind:
            return pattern.name in self._patterns
        return count_in(self, SEATS[self.me.index], pattern) > 0

    def join(self, texts: Sequence[str]) -> str:
        length = sum(map(len, texts))
        if length > limits.TEXT:
            raise Doubt
        self.fuel -= length // 32
        return "".join(texts)

    def label(self, f: Frame, pieces: list[str]) -> str:
        if all(pieces):
            return self.join(pieces)
        return styled(self, f, StyledText([Run(0, JoinText([*pieces]))]))[0]

    def offer(self, f: Frame, option: Option, which: str, element: Value, label: str, enabled: bool) -> Offer:
        offer = Offer(f.routine.name, option, which, element, label, (), enabled)
        if self.met:
            offer.firsts, self.met = tuple(self.met), []
        if not enabled:
            offer.reason = reason(self, f, option)
        self.said += len(label) + len(offer.reason or "")
        if self.said > _SAID:
            raise Doubt
        return offer

    def offers(self, f: Frame, menu: Menu, holder: str, said: int) -> list[Offer]:
        if function := self.translation.offers.get(menu):
            return function(self, f, holder)
        self.translation.count_menu(f.routine, menu)
        return menus.offers(self, f, menu, holder, said)


def _interpret(m: QuickMachine, f: Frame) -> int:
    """Run a frame whose routine is not translated yet."""
    m.translation.count_run(f.routine)
    code, pc = f.routine.code, f.pc
    seen = set() if m.trace is None else m.trace.setdefault(f.routine, set())
    while pc >= 0:
        f.pc = pc
        seen.add(pc)
        instruction = code[pc]
        pc = QUICK_STEPS[type(instruction)](m, f, instruction, pc + 1)
    return pc

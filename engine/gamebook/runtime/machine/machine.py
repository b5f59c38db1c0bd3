"""The machine: it runs instructions until the game needs an answer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from ...errors import Fault, UsageError
from ...presentation.scene import Answered, Ending, Event, Paragraph, Roll
from .. import limits
from ..dice import Dice, draw, draw_several, notation
from ..program.program import PREPARE, RETURN, SWITCH, Program, Routine
from ..values import Copy, Thing, Value, record
from . import changes
from .expressions import Code, value
from .menus import Offer
from .presets import NO_PRESETS
from .state import Frame, Player, State
from .steps import STEPS, Asking


class Throwing(NamedTuple):
    """The machine waits for real dice."""

    key: str
    dice: Dice
    label: str | None


class Chance(NamedTuple):
    """The machine waits for an explorer to say how a roll comes out."""

    key: str
    slot: int
    dice: Dice
    secret: bool
    pick: bool


class Arrived(NamedTuple):
    """An explorer has come to the start of a page, of a turn or of a round of a loop."""

    kind: str


class Finished(NamedTuple):
    """The stack is empty: only an expression or an appendix ends so, never a game."""

    value: Value


Stop: TypeAlias = list[Offer] | Asking | Throwing | Ending | Chance | Arrived | Finished


class Machine:
    def __init__(self, program: Program, state: State, seed: int = 0) -> None:
        self.program: Program = program
        self.state: State = state
        self.me: Player = state.players[state.active]
        self.frames: list[Frame] = []
        self.stop: Stop | None = None
        self.armed = False  # `when`s and ranges wait until everything has its first value
        self.watches_place = not program.watched.isdisjoint(("here", "visits"))
        self.presets = NO_PRESETS

        # Where faces come from, in order of preference.
        self.thrown: tuple[int, ...] = ()  # by the player, for the roll at hand
        self.forced: tuple[int, ...] = ()
        self.picks: tuple[int, ...] = ()  # forced draws, which only a play script gives
        self.own_dice = False
        self.seed = seed
        self.generator = seed

        # What one run produces.
        self.quiet = False  # no text is wanted
        self.events: list[Event] = []
        self.journal: list[tuple[int, str]] = []  # tallies raised: seat and key
        self.last_checkpoint: str | None = None  # a page or a turn has begun
        self.trace: dict[Routine, set[int]] | None = None  # positions run, for coverage

        self.fuel = limits.STEPS
        self.said = 0
        self.showing = False  # a menu or the sheet is being worked out, so `vary` must not count
        self.nesting = 0  # of `evaluate`
        self.result: Value = None
        self.shown_roll: Roll | None = None
        self.shown_for: tuple[Frame, int] | None = None  # where its total went
        self._shown_at = 0
        self._collect_at = 64
        self._checkpoint_cost = 50 + len(program.variables) * len(state.players) // 8

    def refresh(self) -> None:
        """Get ready for the next run."""
        self.events, self.journal = [], []
        self.last_checkpoint = self.shown_roll = self.stop = None
        self.fuel, self.said = limits.STEPS, 0

    def run(self) -> Stop:
        """Run until the game waits or the stack is empty."""
        self._drive()
        if self.stop is None:
            self.stop = Finished(self.result)
        return self.stop

    def _drive(self) -> None:
        frames, trace = self.frames, self.trace
        while frames and self.stop is None:
            f = frames[-1]
            self.me = self.state.players[f.seat]
            code = f.routine.code
            pc = f.pc
            try:
                if trace is None:
                    while pc >= 0:
                        f.pc = pc
                        instruction = code[pc]
                        pc = STEPS[instruction[0]](self, f, instruction, pc + 1)
                else:
                    seen = trace.setdefault(f.routine, set())
                    while pc >= 0:
                        f.pc = pc
                        seen.add(pc)
                        instruction = code[pc]
                        pc = STEPS[instruction[0]](self, f, instruction, pc + 1)
            except Fault as fault:
                raise self.placed(fault, f) from None
            except RecursionError:
                raise self.placed(Fault("rules and expressions are nested too deeply"), f) from None
            if pc == RETURN:
                frames.pop()
                if f.result is not None:
                    frames[-1].locals[f.result] = self.result

    def run_one(self, f: Frame, instruction: Code) -> None:
        try:
            STEPS[instruction[0]](self, f, instruction, f.pc + 1)
        except Fault as fault:
            raise self.placed(fault, f) from None
        except RecursionError:
            raise self.placed(Fault("rules and expressions are nested too deeply"), f) from None

    def placed(self, fault: Fault, f: Frame) -> Fault:
        fault.passed_through(f.routine.file, f.routine.lines[f.pc])
        for caller in reversed(self.frames):
            if caller is not f and caller.pc:
                fault.passed_through(caller.routine.file, caller.routine.lines[caller.pc - 1])
        if not fault.line and self.me.here:  # between turns: blame the page
            page = self.program.routine(self.me.here.name)
            fault.passed_through(page.file, page.lines[0])
        return fault

    def evaluate(self, name: str, arguments: Iterable[Value], player: Player | None = None) -> Value:
        """Run a routine that the compiler has proved pure, to its end, on a stack of its own."""
        stack, me, stop = self.frames, self.me, self.stop
        self.frames, self.stop = [], None
        self.nesting += 1
        try:
            self.me = player or me
            f = self.push(name, arguments, self.me.index, self.nesting)
            first = f.routine.code[0]
            if first[0] != "return":
                self._drive()
                return self.result
            if self.trace is not None:
                self.trace.setdefault(f.routine, {0})
            try:  # a derived stat or a condition: one expression, with no need of the whole loop
                return value(self, f, first[1])
            except Fault as fault:
                raise self.placed(fault, f) from None
        finally:
            self.nesting -= 1
            self.frames, self.me, self.stop = stack, me, stop

    def push(self, name: str, arguments: Iterable[Value], seat: int, depth: int) -> Frame:
        routine = self.program.routine(name)
        self.fuel -= routine.cost
        if self.fuel < 0:
            self.spend(0)
        if depth > limits.CALL_DEPTH:
            raise Fault(f"rules are calling each other more than {limits.CALL_DEPTH} deep")
        frame = Frame(routine, arguments, seat, depth)
        self.frames.append(frame)
        return frame

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise Fault(f"the book has run {limits.STEPS:,} steps without stopping for the player")

    def go_round(self, f: Frame, start: int, cost: int) -> int:
        """Go back to the start of a loop."""
        self.spend(cost)
        return start

    def wait(self, stop: Stop) -> int:
        self.stop = stop
        return SWITCH

    def tell(self, event: Event) -> None:
        self.events.append(event)
        if type(event) is Paragraph:
            self.say(len(event.text))
        else:
            self.say(sum([len(field) for field in event if isinstance(field, str)]))

    def say(self, characters: int) -> None:
        """Count text toward the size of the scene."""
        self.said += characters
        if len(self.events) > limits.EVENTS or self.said > limits.OUTPUT:
            raise Fault("the book has written too much without stopping for the player")

    def name_of(self, player: Player | None) -> str | None:
        """Say whose a roll, a change or an ending is. One who plays alone need not be told."""
        return player.name if player and len(self.state.players) > 1 else None

    def tally(self, key: str) -> None:
        tallies = self.me.tallies
        tallies[key] = tallies.get(key, 0) + 1
        self.journal.append((self.me.index, key))

    def checkpoint(self, kind: str) -> None:
        state = self.state
        self.fuel -= self._checkpoint_cost + (len(state.copies) >> 3)
        self.last_checkpoint = kind

    def is_preparing(self) -> bool:
        """Are the first values of a new game still being worked out?"""
        return len(self.frames) > 1 and self.frames[1].routine.name == PREPARE

    # Things

    def field(self, owner: Value, name: str) -> Value:
        return changes.read_field(self, owner, name)

    @staticmethod
    def unset(thing: Thing, fields: Mapping[str, Value]) -> list[str]:
        """Return the routines for the fields that a new copy must work out and keep."""
        return [
            field.routine
            for name, field in thing.fields.items()
            if field.routine and not field.live and name not in fields
        ]

    def make(self, thing: Thing, amount: int, f: Frame, secret: bool) -> tuple[Copy, ...]:
        """Make copies, and queue the routines that fill in their fields."""
        state = self.state
        self.spend(5 * amount + len(thing.fields))
        if len(state.copies) > self._collect_at:
            state.copies = state.reachable(self.frames)
            self._collect_at = min(2 * len(state.copies) + 64, limits.COPIES)
            self.spend(len(state.copies))
            if len(state.copies) > limits.COPIES:
                raise Fault(f"there are more than {limits.COPIES:,} copies of things")
        made = tuple(Copy(thing, state.made + number) for number in range(1, amount + 1))
        state.made += amount
        jobs = self.unset(thing, {})
        for copy in reversed(made):
            state.copies[copy] = {}
            for job in reversed(jobs):
                self.push(job, (copy,), f.seat, f.depth + 1).secret = secret
        return made

    # Dice

    def roll(self, f: Frame, slot: int, dice: Dice, key: str, label: str | None, secret: bool) -> bool:
        """Put a roll's total in a local, or return False to wait for the player's dice."""
        if self.thrown or self.forced or self.own_dice or dice.explode or dice.tens:
            faces = self._throw(dice, Throwing(key, dice, label), secret)
            if faces is None:
                return False
        else:
            self.generator, faces = draw_several(self.generator, dice.sides, dice.number)
            self.fuel -= 3 * dice.number
        self.thrown, self.shown_roll, self.state.faces = (), None, faces
        total = f.locals[slot] = dice.total(faces)
        if faces and not secret and not self.quiet:
            dropped = dice.dropped(faces) if dice.keep else ()
            shown = self.shown_roll = record(
                Roll,
                (notation(dice), faces, total, label, dice.sides, dropped, 0, None),
            )
            if len(self.state.players) > 1:
                shown.whose = self.me.name
            self._shown_at, self.shown_for = len(self.events), (f, slot)
            self.tell(shown)
        return True

    def _throw(self, dice: Dice, waiting: Throwing, secret: bool) -> tuple[int, ...] | None:
        faces = self.thrown
        while (missing := dice.missing(faces)) > 0:
            self.fuel -= 3 * missing + len(faces) // 5
            if self.forced:
                faces += (self._forced(dice),)
            elif self.own_dice and not secret:
                self.thrown, self.stop = faces, waiting
                return None
            else:
                self.generator, more = draw_several(self.generator, dice.sides, missing)
                faces += more
        return faces

    def _forced(self, dice: Dice) -> int:
        face, self.forced = self.forced[0], self.forced[1:]
        if not 1 <= face <= dice.sides:
            f = self.frames[-1]
            place = f"{f.routine.file}:{f.routine.lines[f.pc]}"
            raise UsageError(f"the next forced die is {face}, but {place} rolls a d{dice.sides}")
        return face

    def pick(self, f: Frame, slot: int, size: int, key: str) -> bool:
        """Like `roll`, for a draw from a list: no die is thrown, shown or forced."""
        if self.picks:
            drawn, self.picks = self.picks[0], self.picks[1:]
            if not 1 <= drawn <= size:
                raise UsageError(f"the next forced pick is {drawn}, but the list has {size} to pick from")
        else:
            self.generator, drawn = draw(self.generator, size)
        f.locals[slot] = drawn
        return True

    def faces(self) -> tuple[int, ...]:
        return self.state.faces

    def amend_roll(self, roll: Roll) -> None:
        roll.whose = self.shown_roll.whose if self.shown_roll else None
        self.events[self._shown_at] = self.shown_roll = roll

    def tried(self, f: Frame, passed: bool, one_roll: bool) -> bool:
        """Mark the roll that decided a `try`. Where there were several, no one of them did."""
        kinds = [type(event) for event in self.events]  # with real dice, these go back only to the last throw
        if self.shown_roll and (one_roll or (kinds[0] is Answered and kinds.count(Roll) == 1)):
            self.amend_roll(self.shown_roll._replace(passed=passed))
        return True

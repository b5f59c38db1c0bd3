"""The course of a quick game: its start, pages, turns, `when`s, answers and ending, as in `turns.py`."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import TypeAlias

from ...presentation.scene import Ending, Question
from ...runtime.machine import answers, changes, turns
from ...runtime.machine.stops import Asking
from ...runtime.program.instruction_set import Ask
from ...runtime.program.program import Program
from ...runtime.values import Page, Value, need_list, need_number, need_page, need_text, need_truth, type_name
from .. import strategy
from . import bounds
from .bounds import Doubt
from .game import Field, Function, QuickGame
from .looking import look_around

OFFERS = " *"  # after an action's name, for the function that adds its choices to a menu
AGAIN = -1, None  # an action was taken, so the menu is shown again


class Jump(Exception):
    def __init__(self, page: Value, ends_turn: bool) -> None:
        self.page, self.ends_turn = need_page(page, ""), ends_turn


class Over(Exception):
    """The game has ended, or has had all the answers that it may."""


# A choice that can be taken: its entry, element and `once` tally, and any action and thing that offer it.
Open: TypeAlias = tuple[int, Value, str | None, str | None, Value]
Taken: TypeAlias = tuple[int, Value]  # where its body starts, and the element of its `for`


class Course(QuickGame):
    __slots__ = (
        *("_due", "_in_action", "_running", "answers", "awards", "ending", "marks", "most_answers"),
        *("pages", "random"),
    )

    def __init__(
        self,
        program: Program,
        seed: int,
        functions: Mapping[str, Function],
        fields: Mapping[str, Field],
        marks: list[bool],
        most_answers: int,
    ) -> None:
        super().__init__(program, seed, functions, fields)
        self.marks, self.most_answers, self.random = marks, most_answers, Random(seed)
        self.answers = 0
        self.ending: Ending | None = None
        self.pages: set[str] = set()
        self.awards: set[str] = set()
        self._in_action = False
        self._running: list[str] = []  # the bodies of `when`s, those that wait their turn included
        self._due = 0  # how many wait

    def play(self) -> None:
        """Raises Doubt, or whatever else went wrong, unless the game has been played out."""
        try:
            self._begin()
            while True:
                self._end_turn(self._turn())
        except Over:
            if sum(map(len, self.tallies)) > bounds.STATE:
                raise Doubt from None

    def _begin(self) -> None:
        for name, variable in self.program.variables.items():
            if not variable.derived:
                first = self.functions[name](self)
                if first is not None and variable.type not in ("any", type_name(first)):
                    raise Doubt
                changes.give_first_value(self, variable, first)
        for thing in self.program.things.values():
            if thing.kind.each_player:
                self.fill(thing)
        turns.prepare(self)

    def _turn(self) -> Page:
        """Play until the turn ends, and return the page where the next will start."""
        try:
            self.fuel -= self.arrival_cost()
            if turns.are_watched(self.program):
                self.settle()
            if "turn_start" in self.program.handled:
                self.fire("turn_start")
            page = need_page(self.me.here, "")
        except Jump as jump:
            page = self._land(jump)
            if jump.ends_turn:
                return page
        while True:
            self.me.here = page
            self.fuel -= self.arrival_cost() + 2 * bounds.EVENT + len(page.title or "")
            self.tally(page.name)
            try:
                if self.watches_place:
                    self.settle()
                self.pages.add(page.name)
                page = need_page(self.functions[page.name](self), "")  # as it does at a jump of its own
                self.depth, self.foes = 0, None
            except Jump as jump:
                page = self._land(jump)
                if jump.ends_turn:
                    return page

    def _end_turn(self, page: Page) -> None:
        try:
            if "turn_end" in self.program.handled:
                self.fire("turn_end", page)
        except Jump as jump:
            page = self._land(jump)
        self.me.here = page
        self.state.turn += 1

    def _land(self, jump: Jump) -> Page:
        if self._due:
            raise Doubt
        self.depth, self.foes, self.frame.secret, self._in_action = 0, None, False, False
        self._running.clear()
        return jump.page

    def settle(self) -> None:
        if not self.armed:
            return
        for variable in self.program.with_moving_range:
            holder = self.vars if variable.shared else self.stats
            changes.assign(self, self.me, variable, holder[variable.name])
        due = []
        for when in self.program.whens:
            holds = need_truth(self.functions[when.condition](self), "")
            whens = self.me.whens if when.personal else self.state.whens
            if holds != whens[when.key]:
                whens[when.key] = holds
                if holds and when.body not in self._running:
                    due.append(when.body)
        if due:
            self._running += due
            self._due += len(due)
            secret, self.frame.secret = self.frame.secret, False
            for body in due:
                self._due -= 1
                self.functions[body](self)
                self._running.remove(body)
            self.frame.secret = secret

    # Stops

    def _stop(self) -> None:
        if self.fuel < 0 or not self.armed:
            raise Doubt
        self.check_size()
        if self.answers and (self.ending or (self.answers + self.seed) % strategy.LOOK_EVERY == 0):
            look_around(self, self.marks, self.ending is not None)
        if self.ending or self.answers >= self.most_answers:
            raise Over
        self.answers += 1
        self.fuel = bounds.STEPS

    def end(self, outcome: str, title: Value) -> None:
        self.ending, self.foes = Ending(outcome, self.show(title), 1), None
        self._stop()

    def choose(self, choices: list[Open]) -> Taken:
        if not self._in_action:
            for name, held in self.actions():
                self.functions[name + OFFERS](self, held, choices)
        self.showing = False
        self._stop()
        entry, element, once, action, holder = self.random.choice(choices)
        for key in self.met:
            self.tallies.setdefault(key, 1)
        if once:
            self.tally(once)
        if not action:
            return entry, element
        self._in_action = True
        self.functions[action](self, holder, entry, element)
        self._in_action = False
        return AGAIN

    def ask(self, ask: Ask, prompt: Value, low: Value, high: Value, expecting: Value) -> Value:
        least, most = (None if end is None else need_number(end, "") for end in (low, high))
        if least is not None and most is not None and least > most:
            raise Doubt
        words = None if expecting is None else tuple(need_text(w, "") for w in need_list(expecting, ""))
        asking = Asking("", ask.slot, Question(ask.kind, self.show(prompt), least, most), words)
        self._stop()
        given = strategy.random_reply(self.program, asking, self.random)
        if given is None:
            raise Doubt
        return asking.value_of(answers.reply_to(self.program, asking, given))

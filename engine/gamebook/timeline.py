"""Running the machine forward from answers, and back by way of checkpoints."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable

from .runtime import anchors, answers, changes, limits, turns
from .runtime.errors import GamebookError, SaveError
from .runtime.history import Answer, Segment, Step, wind_back
from .runtime.instructions import Asking
from .runtime.machine import Machine, Throwing
from .runtime.menus import Offer
from .runtime.program import BEGIN, Program
from .runtime.values import record
from .saves import format as save_format


class Timeline:
    def __init__(
        self, program: Program, seed: int, tallies: list[dict[str, int]], history: Iterable[Segment]
    ) -> None:
        self.program, self.seed = program, seed
        self.tallies = tallies  # shared by every state in the history
        self.history = deque(history)
        self.stops = sum(map(save_format.length, self.history))  # that can be gone back to, this one included
        self.lost: list[str] = []  # names in the save that the book no longer has
        self.approximate = False  # the last replay had to leave something out
        self.machine: Machine

    def advance(self, answer: Answer, offer: Offer | None, own_dice: bool) -> None:
        """Take an answer. If that fails, go back to just before it."""
        m = self.machine
        m.state = m.state.copy()  # scenes that were handed out keep the old one
        m.own_dice = own_dice
        try:
            answers.give(m, answer, offer)
            m.run()
        except (GamebookError, KeyboardInterrupt):
            wind_back(self.tallies, m.journal)
            self.rewind(len(self.history[-1].steps))
            self.machine.trace = m.trace
            raise
        self.record(answer)

    def record(self, answer: Answer | None) -> None:
        """Add the run that has just stopped to the history."""
        m, segment = self.machine, self.history[-1]
        thrown, point = m.thrown if type(m.stop) is Throwing else None, m.last_checkpoint
        self.stops += 1
        if point:
            segment.marks += m.journal[: point.tallies]
            step = record(Step, (None, m.rolls[point.rolls :], m.generator, m.forced, thrown))
            self._begin(Segment(point.kind, point.state, m.events[: point.events], [step]))
            self.history[-1].marks = m.journal[point.tallies :]
            return
        segment.marks += m.journal
        at_rest = len(segment.steps) >= limits.ANSWERS_PER_CHECKPOINT and isinstance(m.stop, list | Asking)
        if at_rest and anchors.describe(m.frames):
            self._begin(
                Segment("menu", m.state.copy(), list(m.events), [Step(None, [], m.generator, m.forced, None)])
            )
            self.history[-1].frames = [frame.copy() for frame in m.frames]
        else:
            segment.steps.append(Step(answer, m.rolls, m.generator, m.forced, thrown))

    def _begin(self, segment: Segment) -> None:
        history = self.history
        if not history[-1].steps:  # play passed straight through it, so there is nothing to go back to
            passed = history.pop()
            if history:
                self._thaw(history[-1], passed)
                history[-1].marks += passed.marks
                history[-1].text = None
        history.append(segment)
        while (
            self.stops - 1 > limits.UNDO
            and self.stops - (oldest := save_format.length(history[0])) > limits.UNDO
        ):
            self.stops -= oldest
            history.popleft()

    def _thaw(self, segment: Segment, following: Segment | None) -> None:
        if segment.state is None:
            self.lost = save_format.thaw(self.program, segment, following, len(self.tallies))

    def open(self) -> None:
        """Start from a save, whose tallies are those of its newest checkpoint."""
        self._thaw(self.history[-1], None)
        self.history[-1].marks = []
        self.rewind(len(self.history[-1].steps))

    def undo(self) -> None:
        steps = len(self.history[-1].steps) - 1
        if not steps:
            self.step_back()
        self.rewind(steps or len(self.history[-1].steps))

    def step_back(self) -> None:
        self._thaw(self.history[-2], self.history[-1])
        dropped = self.history.pop()
        wind_back(self.tallies, dropped.marks)
        self.stops -= len(dropped.steps)

    def rewind(self, steps: int, watch: Callable[[], None] | None = None) -> None:
        """Stand after some steps of the newest checkpoint, or as near to that as the book now allows."""
        self.approximate = False
        fault: GamebookError | None = None
        while True:
            segment = self.history[-1]
            wanted = segment.steps[:steps]
            try:
                if self._can_start(segment):
                    self._replay(segment, wanted, watch)
                    return
            except GamebookError as error:
                fault = fault or error
                wind_back(self.tallies, self.machine.journal)
                if segment.steps:  # those that went well
                    steps, self.approximate = len(segment.steps), True
                    continue
            self.approximate = True
            if len(self.history) == 1:
                raise SaveError(f"this save cannot be resumed in the book as it is now: {fault}")
            self.step_back()
            steps = len(self.history[-1].steps)

    def _can_start(self, segment: Segment) -> bool:
        state = segment.state
        assert state and self.program.start
        adrift = segment.kind == "menu" and not segment.frames
        if (adrift or state.players[state.active].here is None) and len(self.history) > 1:
            return False
        for player in state.players:
            if player.here is None:  # no page that the save knows is left
                player.here, self.approximate = self.program.page(self.program.start), True
        return True

    def _replay(self, segment: Segment, steps: list[Step], watch: Callable[[], None] | None) -> None:
        wind_back(self.tallies, segment.marks)
        self.stops -= len(segment.steps)
        segment.marks, segment.steps, segment.text = [], [], None
        m = self.resume(segment, steps[0].generator)
        if segment.kind == "menu" and not segment.frames:
            steps = steps[:1]  # the page starts again, and they were answers to its middle
        for step in steps:
            if step.answer:
                known, offer = answers.recognise(m, step.answer)
                if not known or self.history[-1] is not segment:
                    self.approximate = True
                    return
                m.state = m.state.copy()
                answers.give(m, step.answer, offer)
            m.replay, m.generator, m.forced = list(step.rolls), step.generator, step.forced
            m.own_dice = step.thrown is not None
            m.run()
            m.replay = []
            if isinstance(m.stop, Throwing):
                fits = (
                    step.thrown
                    and m.stop.dice.missing(step.thrown) > 0
                    and max(step.thrown) <= m.stop.dice.sides
                )
                m.thrown = step.thrown if step.thrown and fits and min(step.thrown) else ()
            self.record(step.answer)
            if watch:
                watch()

    def resume(self, segment: Segment, generator: int) -> Machine:
        """Make a machine that stands at a checkpoint."""
        assert segment.state
        m = self.machine = Machine(self.program, segment.state.copy(), self.seed)
        for player, tallies in zip(m.state.players, self.tallies, strict=True):
            player.tallies = tallies
        if segment.kind == "game":
            turns.push_opening(m, BEGIN)
            return m
        if segment.record is not None:
            self._complete(m, generator)
        m.armed, m.events = True, list(segment.carried)
        m.me = m.state.players[m.state.active]
        if segment.frames:
            m.frames = [frame.copy() for frame in segment.frames]
        elif segment.kind == "turn":
            turns.enter_turn(m)
        else:
            if segment.kind == "menu":  # which is gone, so its page starts again
                m.events, self.approximate = [], True
            turns.enter(m)
        return m

    def _complete(self, m: Machine, generator: int) -> None:
        """Give a state from a save whatever the book has gained since."""
        m.generator, m.quiet = ~generator & (2**64 - 1), True  # rolls that the game will not meet again
        faces = m.state.faces
        turns.push_first_values(m)
        m.run()
        m.state.faces = faces
        for player in m.state.players:
            for name, variable in self.program.variables.items():
                holder = m.state.vars if variable.shared else player.stats
                if name in holder and (variable.low is not None or variable.high is not None):
                    holder[name] = changes.clamp(m, player, variable, holder[name])
        turns.arm(m)
        wind_back(self.tallies, m.journal)
        m.refresh()
        m.quiet = False

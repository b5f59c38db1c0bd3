"""A game for playtests, which keeps no history and no prose."""

from __future__ import annotations

from ..presentation.scene import Scene
from ..runtime import limits
from ..runtime.machine import answers, size
from ..runtime.machine.answers import Given
from ..runtime.machine.opening import Opening, open_game, opening_state
from ..runtime.machine.quick.machine import QuickMachine
from ..runtime.machine.quick.source import Doubt
from ..runtime.machine.quick.translation import Translation
from .game import Game
from .inspector import Trace
from .staging import scene_of
from .timeline import Timeline


class QuickGame(Game):
    """It only goes forward, and a scene's sheets and chances hold only until the next answer.

    After Doubt, a Fault or a RecursionError it is spoilt: the error means only that a real Game is needed.
    """

    def __init__(
        self, translation: Translation, seed: int, opening: Opening, trace: Trace, with_chances: bool
    ) -> None:
        program = self.program = translation.program
        m = QuickMachine(translation, opening_state(program, opening.players, opening.at), seed)
        self.machine, m.trace = m, trace
        open_game(m, opening)
        self.timeline = Timeline(m, [player.tallies for player in m.state.players])
        self._with_chances, self._tallied = with_chances, 0
        m.grown = limits.STATE + 1  # so that it is measured
        self._run()

    @property
    def scene(self) -> Scene:
        return self._now

    def answer(self, given: Given) -> Scene:
        answers.give(self.machine, answers.read(self.machine, given))
        self._run()
        return self._now

    def _run(self) -> None:
        m = self.machine
        m.run()
        for _, key in m.journal:
            self._tallied += len(key)
        in_locals = size.of_values([frame.locals for frame in m.frames], limits.STATE)
        if m.grown + in_locals > limits.STATE:
            m.grown = size.of_state(m.state, limits.STATE)
        if self._tallied > limits.STATE:
            self._tallied = sum(len(key) for player in m.state.players for key in player.tallies)
        if m.grown + in_locals > limits.STATE or self._tallied > limits.STATE:
            raise Doubt
        self._now = scene_of(m, self._with_chances)

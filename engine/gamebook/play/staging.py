"""Making a Scene of a machine that has stopped."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..presentation.scene import Choice, Ending, Scene
from ..presentation.words import words_for
from ..runtime.machine import answers
from ..runtime.machine.machine import Machine
from ..runtime.machine.sheet import Sheets
from ..runtime.machine.stops import Asking, Offer, Throwing

if TYPE_CHECKING:
    from fractions import Fraction


def _weighers(m: Machine, offers: list[Offer]) -> dict[Offer, Callable[[], Fraction | None]]:
    tries = [offer for offer in offers if offer.option.tries and offer.enabled]
    if not tries:
        return {}
    from ..runtime.odds.chances import Chances  # most pages have no `try`, and start sooner without this

    chances = Chances(m.program, m.state, [frame.copy() for frame in m.frames], tries)
    return {offer: partial(chances.of, position) for position, offer in enumerate(tries)}


def scene_of(m: Machine) -> Scene:
    stop, state = m.stop, m.state
    player = state.players[m.frames[-1].seat if m.frames else state.active]
    choices: list[Choice] = []
    ask = ending = None
    if isinstance(stop, list):
        weighers = _weighers(m, stop)
        for offer in stop:
            weigh = weighers.get(offer)
            choices.append(Choice(offer.label, offer.styles, offer.enabled, offer.action is not None, weigh))
    elif isinstance(stop, Asking):
        ask = stop.question
    elif isinstance(stop, Throwing):
        ask = answers.question_for(words_for(m.program.language), stop, m.thrown)
    else:
        ending = (
            stop
            if isinstance(stop, Ending)
            else Ending("draw", words_for(m.program.language).say("outcome.draw"), player.index + 1)
        )
    page = player.here.name if player.here else None
    sheets = Sheets(m.program, state, m.seed)
    return Scene(page, state.turn, player.index + 1, tuple(m.events), tuple(choices), ask, ending, sheets)

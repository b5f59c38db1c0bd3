"""`play --record`: a game written down as a play script, after every answer."""

from __future__ import annotations

import os
from collections.abc import Mapping

from ..errors import UsageError
from ..play.game import Game
from ..presentation.scene import Answered, Scene
from ..text import whole_number
from . import scripts


class Recorder:
    def __init__(self, path: str, given: Mapping[str, object], game: Game) -> None:
        if os.path.lexists(path):
            raise UsageError(f"{path} exists already; record to another file")
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        self.path = path
        names = {"seed": "seed", "players": "names", "at": "at", "set": "stats", "give": "items"}
        self.start = {key: given[name] for key, name in names.items()}
        dice = given["dice"]
        assert isinstance(dice, tuple)
        self.dice: list[int] = list(dice)
        self.steps: list[str] = []
        self(None, None, game)

    def __call__(self, before: Scene | None, answer: str | None, game: Game) -> None:
        if before is None or answer is None:  # an undo or a restart
            del self.steps[game.answers :]
        elif before.choices:
            label = next(event.text for event in game.scene.events if isinstance(event, Answered))
            numbers = [
                n for n, choice in enumerate(before.choices, 1) if choice.enabled and choice.label == label
            ]
            typed = whole_number(answer)
            self.steps.append(scripts.step_for(before, typed if typed and typed in numbers else numbers[0]))
        else:
            self.steps.append(scripts.step_for(before, answer))
        thrown = self.dice[: len(self.dice) - len(game.forced)]
        name = os.path.splitext(os.path.basename(self.path))[0]
        text = scripts.write(name, {**self.start, "dice": thrown}, self.steps, scripts.standing(game.scene))
        with open(self.path, "w", encoding="utf-8") as file:
            file.write(text)

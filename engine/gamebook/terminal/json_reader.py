"""`play --json`: one object out each time the game waits or ends, and one answer in per line."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, TextIO

from ..runtime.scene import Scene
from ..runtime.values import Data
from .session import Session

if TYPE_CHECKING:
    from fractions import Fraction


def fraction(chance: Fraction | None) -> str | None:
    return None if chance is None else f"{chance.numerator}/{chance.denominator}"


def describe(scene: Scene, notice: str | None, fresh: bool) -> Data:
    """`fresh` is false after a refused answer, since which nothing has happened."""
    ask, ending = scene.ask, scene.ending
    return {
        "page": scene.page,
        "turn": scene.turn,
        "player": scene.player,
        "text": scene.text if fresh else [],
        "rolls": [
            {"dice": roll.notation, "faces": roll.faces, "total": roll.total, "label": roll.label}
            for roll in scene.rolls
            if fresh
        ],
        "changes": [change.text for change in scene.changes if fresh],
        "choices": [
            {"label": c.label, "enabled": c.enabled, "chance": fraction(c.chance)} for c in scene.choices
        ],
        "stats": scene.stats,
        "pack": scene.pack,
        "ask": ask and ask._asdict(),
        "ending": ending and {"outcome": ending.outcome, "title": ending.title},
        "notice": notice,
    }


def run(session: Session, source: TextIO, out: TextIO) -> None:
    fresh = True
    while True:
        out.write(json.dumps(describe(session.game.scene, session.broken or session.notice, fresh)) + "\n")
        out.flush()
        line = source.readline()
        if not line:
            return
        session.refresh()
        answer = line.strip().removeprefix("\ufeff")
        fresh = session.undo() if answer.lower() == "/undo" else session.answer(answer)

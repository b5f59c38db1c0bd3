"""What many tests need."""

import json
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from gamebook.compiler.build import analyse_text

TESTS = Path(__file__).parent
LIGHTHOUSE = TESTS / "lighthouse.book"
COMMAND = [sys.executable, "-m", "gamebook"]


def compiled(text):
    return analyse_text(dedent(text)).playable()


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def gamebook(*arguments, stdin="", status=0, env=None, **options):
    """Run the command, and insist on its exit status and on no traceback."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"GAMEBOOK_DEBUG": "1"} | (env or {}),
        timeout=120,
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr + done.stdout
    return done


def play_json(book, *arguments, answers=(), status=0):
    done = gamebook(
        "play", book, "--json", *arguments, stdin="".join(f"{a}\n" for a in answers), status=status
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def view(scene):
    """All that a player can see of a scene, in a form that can be compared."""
    choices = [(choice.label, choice.enabled) for choice in scene.choices]
    return scene.page, scene.turn, scene.player, scene.events, choices, scene.ask, scene.ending, scene.sheets


def labels(game):
    return [choice.label for choice in game.scene.choices]

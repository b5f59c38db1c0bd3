"""One step of a four-player game of Errant, early and late, in each reader. The choices are random."""

import json
import os
import re
from contextlib import suppress
from random import Random
from statistics import median
from time import perf_counter

import pexpect
from processes import GAMEBOOK, run, verdict
from visitors import Browser, guard, serving

from gamebook import Game, load

STEPS = 200
INSTANT = 0.1  # seconds: the usual limit for a response to seem immediate


def random_game():
    """Give each key pressed, and the save before it. In a long menu a lone 1 needs Enter too."""
    game, random, moves = Game(load("errant"), seed=1, players=4), Random(1), []
    while not game.scene.ending:
        choices = game.scene.choices
        number = random.choice([n for n, choice in enumerate(choices[:9], 1) if choice.enabled])
        moves.append(("1\r" if number == 1 and len(choices) > 9 else str(number), game.save()))
        game.answer(number)
    assert len(moves) >= 4 * STEPS, f"the game ended after {len(moves)} answers, so none of them is late"
    return moves


def redrawn(child, quiet=0.15):
    """Wait for the screen to change and fall still, and give the time of its last byte."""
    child.read_nonblocking(65536, 30)
    last = perf_counter()
    with suppress(pexpect.TIMEOUT):
        while child.read_nonblocking(65536, quiet):
            last = perf_counter()
    return last


def in_terminal(work, moves):
    work.mkdir()
    (work / "game.json").write_text(moves[0][1], encoding="utf-8")
    run(GAMEBOOK, "saves", "import", "errant", work / "game.json", "--slot=a", GAMEBOOK_HOME=work)
    env = os.environ | {"GAMEBOOK_HOME": str(work), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child, times = pexpect.spawn(GAMEBOOK, ["play", "errant", "--slot=a"], dimensions=(40, 120), env=env), []
    child.delaybeforesend = None
    redrawn(child, quiet=2)
    for keys, _ in moves[:-1]:
        began = perf_counter()
        child.send(keys)
        times.append(redrawn(child) - began)
    child.close()
    run(GAMEBOOK, "saves", "export", "errant", work / "end.json", "--slot=a", GAMEBOOK_HOME=work)
    reached = json.loads((work / "end.json").read_text(encoding="utf-8"))["answers"]
    assert reached == json.loads(moves[-1][1])["answers"], "some keys were not taken as answers"
    return times


def in_browser(work, home="/books/errant/"):
    with serving([GAMEBOOK, "serve", "errant", "--port=0"], work) as (port, _):
        browser, random, times = Browser(port), Random(1), []
        browser.fetch(f"{home}new", guard(browser.fetch(home)) | {"players": 4})
        page = browser.fetch(home)
        while choices := re.findall(r'name="answer" value="(\d+)"(?! disabled)', page):
            began = perf_counter()
            browser.fetch(f"{home}answer", guard(page) | {"answer": random.choice(choices)})
            page = browser.fetch(home)
            times.append(perf_counter() - began)
    return times[:STEPS], times[-STEPS:]


def measure(work):
    moves = random_game()
    terminal = (
        in_terminal(work / "early", moves[: STEPS + 1]),
        in_terminal(work / "late", moves[-STEPS - 1 :]),
    )
    for reader, (early, late) in (("Terminal", terminal), ("Browser", in_browser(work))):
        slow = sorted(late)[STEPS * 95 // 100]
        print(
            f"{reader}: median {1000 * median(early):.0f} ms early and {1000 * median(late):.0f} ms late,"
            f" ratio {median(late) / median(early):.2f}; slowest late step {1000 * max(late):.0f} ms"
        )
        print(f"    95 in 100 late steps within {1000 * slow:.0f} ms, under 100: {verdict(slow < INSTANT)}")

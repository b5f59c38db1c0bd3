"""Play one engine in this process: python players.py ENGINE {compile,first,play} FILE [OUT].

`play` makes 1,000 choices, times a save and a restore (median of 9), then plays at random for 1.5 s,
in which most of the pages are met, and for 1.5 s more, when they are warm.
inkjs.js does the same for inkjs.
"""

import json
import random
import sys


def ours(path):
    from gamebook import Game, load

    program = load(path)
    game = Game(program, seed=1)

    def show(scene):
        return "\n".join(scene.text) + "\n".join(choice.label for choice in scene.choices)

    def step():
        return show(game.answer(random.randrange(len(game.scene.choices)) + 1))

    return show(game.scene), step, game.save, lambda save: Game.restore(program, save).scene


def bink(path):
    from bink.story import story_from_file

    story, choices = story_from_file(path), []

    def show():
        text = story.continue_maximally()
        choices[:] = story.choices
        return text + "\n".join(choices)

    def step():
        story.choose_choice_index(random.randrange(len(choices)))
        return show()

    return show(), step, story.save_state, story.load_state


def bardic(path):
    from bardic import BardEngine

    with open(path) as file:
        engine = BardEngine(json.load(file), context={"randint": random.randint})

    def show(page):
        return page.content + "\n".join(choice["text"] for choice in page.choices)

    def step():
        return show(engine.choose(random.randrange(len(engine.current().choices))))

    return (
        show(engine.current()),
        step,
        lambda: json.dumps(engine.save_state()),
        lambda s: engine.load_state(json.loads(s)),
    )


def measure(step, save, restore):
    from statistics import median
    from time import perf_counter
    from timeit import repeat

    began = perf_counter()
    for _ in range(1000):
        step()
    first = 1000 / (perf_counter() - began)
    saved = save()
    both = median(repeat(save, number=1, repeat=9)) + median(
        repeat(lambda: restore(saved), number=1, repeat=9)
    )

    def rate():
        steps, began = 0, perf_counter()
        while perf_counter() - began < 1.5:
            step()
            steps += 1
        return steps / (perf_counter() - began)

    return {"first_1000": first, "save_ms": 1000 * both, "choices": rate(), "warm": rate()}


if __name__ == "__main__":
    engine, mode, path, *out = sys.argv[1:]
    if mode == "compile":
        from bardic import BardCompiler

        BardCompiler().compile_file(path, *out)
    else:
        text, *actions = {"ours": ours, "bink": bink, "bardic": bardic}[engine](path)
        print(text if mode == "first" else json.dumps(measure(*actions)))

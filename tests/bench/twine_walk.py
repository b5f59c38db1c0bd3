"""Walk a published SugarCube story in Chromium beside its import, by the same seeded choices.

    python tests/bench/twine_walk.py STORY.html [--walks N] [--steps N] [--seed N]

The story is opened from disk with the network off. Unlike `gamebook import`, this runs its JavaScript. After
the walks from the start there is a short one from each passage that they missed. Dice are not shared, so it
suits a story that rolls none. The status is 1 if anything differs that the import's report does not list.
"""

import argparse
import os
import re
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import chromium

from gamebook import Game, load
from gamebook.tools.twine.containers import read_stories
from gamebook.tools.twine.importing import convert

LOOK = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
STEPS_FROM_A_MISSED_PASSAGE = 15
SMALL = {"width": 320, "height": 240}  # so that animations cost little


@dataclass
class Findings:
    screens: int = 0
    words: int = 0
    choices: int = 0
    undone: int = 0
    passages: set = field(default_factory=set)
    listed: Counter = field(default_factory=Counter)  # differences, by the report's reason for them
    unlisted: dict = field(default_factory=dict)  # by passage and sort: what each side had


def letters(text):
    """Spaces and line breaks are layout, and so are the dashes that a book puts before a list's items."""
    return re.sub(r"[\s-]", "", text)


def could_read_as(runs, text):
    """Is a text these runs in order, where one that is optional may be left out?"""
    places = {0}
    for words, is_optional in runs:
        onward = {at + len(words) for at in places if text.startswith(words, at)}
        places = onward | places if is_optional else onward
    return len(text) in places


class Walker:
    def __init__(self, browser, path, folder):
        (story,) = read_stories(path)
        imported = convert(story, path.parent)
        imported.write(folder)
        self.report, self.program = imported.report, load(folder)
        self.url = path.resolve().as_uri()
        self.sources = {passage.name: passage.text for passage in story.passages}
        self.context = browser.new_context(offline=True, service_workers="block", viewport=SMALL)
        self.context.route(re.compile(r"^(?!file:|data:)"), lambda route: route.abort())
        self.findings = Findings()

    def walk(self, random, steps, passage=None):
        with self.context.new_page() as page:
            page.goto(self.url)
            page.wait_for_function("window.SugarCube && SugarCube.State.turns && SugarCube.Engine.isIdle()")
            if passage:
                page.evaluate("name => { SugarCube.Engine.play(name); }", passage)
            game = Game(self.program, 1, at=passage and self.report.pages[passage])
            arrivals = {}  # how many answers the book had been given at each of the story's turns
            for _ in range(steps):
                screen = page.evaluate(LOOK)
                if screen["isNew"]:
                    arrivals[screen["turn"]] = game.answers
                controls = self.compare(screen, game.scene)
                if screen["turnBack"] not in arrivals:  # the book began later than that
                    controls = [each for each in controls if not each["goesBack"]]
                if not controls:
                    return
                chosen = random.choice(controls)
                page.evaluate("index => walkedControls[index].click()", chosen["index"])
                page.wait_for_timeout(60)  # `<<goto>>` waits for 40 ms
                if "answer" in chosen:
                    game.answer(chosen["answer"])
                    continue
                self.findings.undone += 1
                while game.answers > arrivals[screen["turnBack"]]:
                    game.undo()

    def compare(self, screen, scene):
        """Record any difference, and return the controls that both sides have."""
        passage, findings = screen["passage"], self.findings
        findings.screens += 1
        findings.passages.add(passage)
        runs = []
        for run in screen["runs"]:
            if not self.is_listed(passage, run["source"]):
                is_optional = run["isOptional"] or self.is_from_a_script(passage, run["text"].strip())
                runs.append((letters(run["text"]), is_optional))
        if could_read_as(runs, letters("".join(scene.text))):
            findings.words += len(" ".join(scene.text).split())
        else:
            words = " ".join("".join(run["text"] for run in screen["runs"]).split())
            findings.unlisted[passage, "words"] = words, " ".join(scene.text)
        offered = [(number, letters(choice.label)) for number, choice in enumerate(scene.choices, 1)]
        shared, missing = [], []
        for control in screen["controls"]:
            match = next((each for each in offered if each[1] == letters(control["label"])), None)
            if match:
                offered.remove(match)
                shared.append(control | {"answer": match[0]})
                findings.choices += 1
            elif not self.is_listed(passage, control["source"]):
                missing.append(control["label"])
            elif control["goesBack"]:
                shared.append(control)
        if missing or offered:
            findings.unlisted[passage, "choices"] = missing, [label for _, label in offered]
        return shared

    def is_from_a_script(self, passage, words):
        """Are these words not in the passage, but in a script that the report lists?"""
        scripts = (note.text for note in self.report.notes if note.passage not in self.sources)
        found = (
            len(words) > 2 and words not in self.sources[passage] and any(words in each for each in scripts)
        )
        self.findings.listed.update(["JavaScript"] if found else [])
        return found

    def is_listed(self, passage, source):
        """Does the report have an entry for this passage that quotes this?"""
        notes = [note for note in self.report.notes if note.passage == passage and source in note.text]
        if source and notes:
            self.findings.listed[notes[0].reason] += 1
        return bool(source and notes)


def measure(browser, path, walks, steps, seed):
    with tempfile.TemporaryDirectory() as folder:
        walker = Walker(browser, path, Path(folder) / "book")
        for number in range(walks):
            walker.walk(Random(f"{seed} {number}"), steps)
        for passage in walker.report.pages:
            if passage not in walker.findings.passages:
                walker.walk(Random(f"{seed} {passage}"), STEPS_FROM_A_MISSED_PASSAGE, passage)
        walker.context.close()
    return walker.findings


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("story", type=Path)
    parser.add_argument("--walks", type=int, default=30)
    parser.add_argument("--steps", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with chromium.launched(chromium.WHOLE) as browser, tempfile.TemporaryDirectory() as home:
        os.environ["GAMEBOOK_HOME"] = home
        found = measure(browser, options.story, options.walks, options.steps, options.seed)
    print(f"{found.screens} screens of {len(found.passages)} passages, with {found.undone} steps back")
    print(f"The same: {found.words} words and {found.choices} choices")
    for reason, times in found.listed.most_common():
        print(f"Different, and listed {times} times: {reason}")
    for (passage, sort), (story, book) in found.unlisted.items():
        print(f'NOT LISTED: the {sort} of "{passage}"\n  story: {story}\n  book:  {book}')
    print(f"Different and not listed: {len(found.unlisted)}")
    return bool(found.unlisted)


if __name__ == "__main__":
    sys.exit(main())

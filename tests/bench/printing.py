"""Exporting 400 sections for paper, and how well the shuffle keeps linked sections apart on real pages."""

import os
import random
import re
import shutil
import subprocess

import classic
from processes import GAMEBOOK, run, verdict

WORDS = ("the", "a", "of", "and", "you", "door", "stair", "lantern", "cold", "stone", "narrow", "beneath")


def book():
    """The solver's book, with 40 to 160 words in each section and fights that can be printed."""
    rng = random.Random(1)
    source = classic.book().replace(classic.RULES, "use skill_and_stamina\n").replace("monster ", "enemy ")
    source = source.replace("lucky()", "test_luck()")
    source = re.sub(r"(page |-> )(\d+)", r"\1p\2", source).replace("page p1:", "page start:")
    return re.sub(
        r"You reach section \d+",
        lambda _: " ".join(rng.choices(WORDS, k=rng.randint(40, 160))).capitalize(),
        source,
    )


def shared_spreads(pdf):
    """Return how many turn-tos lead to a section that begins on the same spread, and how many there are."""
    command = ["pdftohtml", "-xml", "-stdout", "-i", "-q", pdf]
    pages = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split("<page ")
    links = [
        (page, int(to))
        for page, text in enumerate(pages)
        for to in re.findall(r'#(\d+)">(?:<b>)?\s*\d', text)
    ]
    return sum(page // 2 == to // 2 for page, to in links), len(links)


def _processor_time():
    times = os.times()
    return times.children_user + times.children_system


def measure(work):
    path = work / "classic.book"
    path.write_text(book())
    for name, source in (("400 sections", path), ("barrow", "barrow")):
        for ending in ("pdf", "epub"):
            output, before = work / f"book.{ending}", _processor_time()
            result = run(GAMEBOOK, "export", source, "-o", output, GAMEBOOK_HOME=work / ending)
            times = f"{result.seconds:.1f} s, {_processor_time() - before:.1f} s of processor time"
            print(f"{name} as {ending}: {times}: {verdict(result.seconds < 10)}")
        if shutil.which("pdftohtml"):
            print("    {} of {} turn-tos stay on their spread".format(*shared_spreads(work / "book.pdf")))

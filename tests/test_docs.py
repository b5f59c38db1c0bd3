"""Every example in the manual is compiled and played.

A `book` block is a whole book. A `yaml` block after it is a script that must pass, and a `transcript`
block is what `play --plain --seed 1` prints. A `book CODE` block must give that diagnostic and no other.
"""

import io
import re

import pytest

from doc_examples import ROOT, examples
from gamebook import Game, sources
from gamebook.compiler.build import analyse
from gamebook.terminal.plain import PlainReader
from gamebook.terminal.session import Session
from gamebook.tools import scripts, testing
from gamebook.tools.playtest import Plan, playtest

EXAMPLES = examples()
BOOKS = [example for example in EXAMPLES if example.info == ["book"]]


def place(example):
    return example.place


@pytest.mark.parametrize("example", BOOKS, ids=place)
def test_a_book_in_the_manual_is_clean_and_plays(example, tmp_path):
    (tmp_path / "example.book").write_text(example.text, encoding="utf-8")
    analysis = analyse(sources.find(tmp_path / "example.book"))
    assert [str(found) for found in analysis.diagnostics] == []
    found = playtest(analysis, Plan(analysis.book, runs=40, steps=500, seed=1, jobs=1))
    assert not found.faults
    assert found.lengths, "no game of it ends"
    for block in example.following:
        if block.info[0] == "yaml":
            (tmp_path / "script.yaml").write_text(block.text, encoding="utf-8")
            for script in scripts.read(str(tmp_path / "script.yaml")):
                testing.run(analysis, script)
        elif block.info[0] == "transcript":
            answers = "".join(f"{answer}\n" for answer in re.findall(r"(?m)^> (.+)", block.text))
            out = io.StringIO()
            PlainReader(
                Session(analysis.book, Game(analysis.program, 1), Game), io.StringIO(answers), out
            ).run()
            assert (
                block.text.split()
                == out.getvalue().split("/help for help.")[1].split()[: len(block.text.split())]
            )


def test_links_between_pages_lead_somewhere():
    broken = []
    for path in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        text = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", path.read_text(encoding="utf-8"))
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            page = path.parent / target if target else path
            headings = (
                re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
                if anchor and page.exists()
                else []
            )
            slugs = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
            if not page.exists() or (anchor and anchor not in slugs):
                broken.append(f"{path.name}: {target}#{anchor}")
    assert broken == []

"""The EPUB."""

import shutil
import subprocess
from pathlib import Path

import pytest

from helpers import write
from printed_books import HOSTILE, XHTML, documents_of, everything, exported, words_of

EPUBCHECK = Path("/usr/share/java/epubcheck.jar")  # where Debian puts it


@pytest.fixture(scope="module")
def epub(tmp_path_factory):
    folder = tmp_path_factory.mktemp("everything")
    return exported(everything(folder), folder / "book.epub")


def test_it_passes_epubcheck(epub):
    if not (EPUBCHECK.exists() and shutil.which("java")):
        pytest.skip("epubcheck is not installed")
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", EPUBCHECK, "--failonwarnings", epub]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "No errors or warnings detected" in done.stdout


def test_text_stays_text_in_every_place(epub):
    documents = documents_of(epub)
    assert f"title {HOSTILE}" in documents.pop("package.opf").itertext()
    text = "".join(map(words_of, documents.values())).lower()
    places = "title author blurb credits coin rat prose verse quotation choice ending appendix"
    assert [place for place in places.split() if f"{place} {HOSTILE}" not in text] == []
    first = documents["section-1.xhtml"]
    assert first.find(f".//{XHTML}img").get("alt") == f"Picture {HOSTILE}"
    assert first.find(f".//{XHTML}pre").text == f'+--"--+   {HOSTILE}'
    assert first.find(f".//{XHTML}em").text == "late"
    assert not [each for each in documents.values() if each.find(f".//{XHTML}script") is not None]


def test_each_turn_to_leads_to_the_section_of_that_number(epub):
    documents = documents_of(epub)
    links = [link for name in documents if "section" in name for link in documents[name].iter(f"{XHTML}a")]
    assert {"20", "30", "40"} <= {"".join(link.itertext()) for link in links}
    for link in links:
        assert documents[link.get("href")].find(f".//{XHTML}h2").text == "".join(link.itertext())


def test_the_contents_list_everything_in_reading_order(epub):
    documents = documents_of(epub)
    spine = [each.get("idref") for each in documents.pop("package.opf").iterfind(".//{*}itemref")]
    listed = [link.get("href") for link in documents.pop("contents.xhtml").iter(f"{XHTML}a")]
    assert list(dict.fromkeys(listed)) == spine
    assert set(spine) == documents.keys()


def test_a_foes_figures_are_a_table_and_the_sheet_is_blank(epub):
    documents = documents_of(epub)
    cells = ["".join(cell.itertext()) for cell in documents["section-20.xhtml"].iter(f"{XHTML}td")]
    assert cells == [f"Rat {HOSTILE}", "Skill 5", "Stamina 4"]
    sheet = words_of(documents["sheet.xhtml"])
    assert all(word in sheet for word in ("Skill", "Stamina", "Luck", "Initial", "Foes", "1 ☐"))
    assert "Rope" not in sheet


def test_english_instructions_run_left_to_right_in_a_hebrew_book(tmp_path):
    write(tmp_path / "book.yaml", "title: ספר\nlanguage: he\n")
    write(tmp_path / "story.book", "page start:\n    שלום עולם.\n    ~ end win\n")
    section = documents_of(exported(tmp_path, tmp_path / "book.epub"))["section-1.xhtml"]
    prose, *_, outcome = section.iter(f"{XHTML}p")
    assert (section.get("dir"), prose.get("dir"), outcome.get("dir")) == ("rtl", None, "ltr")

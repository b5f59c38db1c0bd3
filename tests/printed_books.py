"""Books for the tests of PDFs and EPUBs, and ways to read what comes out."""

import re
import shutil
import struct
import subprocess
import zipfile
import zlib
from xml.etree import ElementTree

import pytest

from gamebook.books import sources
from gamebook.compiler.build import analyse
from gamebook.publish import formats
from gamebook.publish.order import Order
from gamebook.publish.paper.making import paper_book
from helpers import write

XHTML = "{http://www.w3.org/1999/xhtml}"
# Markup of Typst's and of XML's. It has nothing that a book itself would take for markup.
HOSTILE = "#panic() $x$ <a> @b ]]> &amp; </p><script>go()</script> #[ `c` == d"
MAP = '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40"><circle r="9"/></svg>'
EVERYTHING = f"""
use skill_and_stamina
stat coin "Coin {HOSTILE}" = 3 in 0..
stat warned = false
item rope "Rope"

enemy rat "rat {HOSTILE}":
    skill = 5
    stamina = 4

page 1 "Title {HOSTILE}":
    Prose {HOSTILE}

    "It's *late*," she says.
    | Verse {HOSTILE}
    | And its second line

    > Quotation {HOSTILE}
    ```
    +--"--+   {HOSTILE}
    ```
    ---
    ![Picture {HOSTILE}](map.svg)
    * Choice {HOSTILE} -> 20
    * Take the rope -> 30

page 20:
    ~ fight(rat)
    ~ warned = true
    -> 30

page 30:
    ~ gain rope
    ~ roll d6:
        1-3: ~ coin += 1
        4-6: -> 40
    ~ if warned:
        You were warned.
    * [once] Go back -> 1
    * Go on -> 40

page 40:
    ~ end win "Ending {HOSTILE}"

appendix lore "Appendix {HOSTILE}" if has rope:
    Knots.
"""


def png():
    """One grey pixel."""
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(b"\0\x80"),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def everything(folder):
    """Write a book with every kind of block, and hostile text in each place that takes text."""
    about = "".join(f"{key}: '{key} {HOSTILE}'\n" for key in ("title", "author", "blurb", "credits"))
    write(folder / "book.yaml", f"{about}start: 1\ncover: a cover.png\n")
    write(folder / "story.book", EVERYTHING)
    write(folder / "map.svg", MAP)
    (folder / "a cover.png").write_bytes(png())
    return folder


def exported(book, output, draft=False, size=None):
    analysis = analyse(sources.find(book), cached=False)
    paper = None if draft else paper_book(analysis)
    formats.export(Order(analysis.book, analysis.playable(), paper=paper, paper_size=size), output)
    return output


def poppler(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program}, from Poppler, is not installed")
    return subprocess.run([program, *arguments], capture_output=True, encoding="utf-8", check=True).stdout


def pages_of(pdf):
    return poppler("pdftotext", "-raw", pdf, "-").split("\f")[:-1]


def squeezed(text):
    """Without what depends on where lines break."""
    return re.sub(r"[\s\u00ad-]", "", text)


def documents_of(epub):
    with zipfile.ZipFile(epub) as archive:
        return {
            name.removeprefix("book/"): ElementTree.fromstring(archive.read(name))
            for name in archive.namelist()
            if name.endswith((".xhtml", ".opf"))
        }


def words_of(document):
    return "".join(document.find(f"{XHTML}body").itertext())

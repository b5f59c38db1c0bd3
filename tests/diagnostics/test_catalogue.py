"""The catalogue of diagnostics, and `docs/diagnostics.md` against it."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import gamebook
from gamebook import Diagnostic
from gamebook.diagnostics.codes import ERRORS, WARNINGS

ENGINE = Path(gamebook.__file__).parent
CATALOGUE = sorted((ENGINE / "diagnostics").glob("*_messages.py"))
MANUAL = Path(__file__).parents[2] / "docs" / "diagnostics.md"


def messages_made_in(file):
    nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
    return [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "Message"]


def test_the_manual_explains_each_code_under_its_severity():
    errors, warnings = MANUAL.read_text(encoding="utf-8").split("\n## Warnings\n")
    assert re.findall(r"(?m)^### (.*)", errors) == list(ERRORS)
    assert re.findall(r"(?m)^### (.*)", warnings) == list(WARNINGS)


def test_each_code_has_a_message():
    nodes = (node for file in CATALOGUE for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    assert {*ERRORS, *WARNINGS} - {node.value for node in nodes if isinstance(node, ast.Constant)} == set()


def test_messages_are_made_only_in_the_catalogue():
    makers = {file for file in ENGINE.rglob("*.py") if messages_made_in(file)}
    assert makers and makers <= set(CATALOGUE)


def test_importing_the_package_leaves_the_catalogue_alone():
    code = "import sys; from gamebook import Diagnostic; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "gamebook.diagnostics.diagnostic" in modules
    assert "wcwidth" not in modules
    # Finding a book needs the short list of what can be wrong with a file.
    assert set(re.findall(r"\w+_messages", modules)) <= {"file_messages"}


def test_the_pointer_allows_for_wide_and_combining_characters():
    diagnostic = Diagnostic("a.book", 1, 6, 2, "syntax", "wrong", "mend it", source="門e\u0301\x1b 地下")
    assert diagnostic.excerpt().split("\n")[1] == " " * 5 + "^^^^ mend it"

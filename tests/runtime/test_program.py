"""The Program's JSON is as its page in the manual says."""

import json
import re

from doc_examples import ROOT
from gamebook.runtime.program import forms
from helpers import compiled

PAGE = (ROOT / "docs" / "program.md").read_text()


def test_the_manual_lists_every_form_with_its_fields_in_order():
    rows = re.findall(r"(?m)^\| `([A-Z]\w+)` \|([^|]*)\|", PAGE)
    assert {name: re.findall(r"\w+", fields) for name, fields in rows} == json.loads(forms.field_names())


def test_a_program_is_written_as_the_manual_shows():
    written = json.loads(compiled("stat gold = 0\npage p:\n ~ gold += 1\n ~ end win").as_json())
    routines = [
        dict(zip(written["forms"]["Routine"], each["Routine"], strict=True)) for each in written["routines"]
    ]
    [page] = [routine for routine in routines if routine["name"] == "p"]
    assert written["version"] == 1
    assert page["code"][0] == json.loads(re.search(r"```json\n(.*)\n```", PAGE)[1])

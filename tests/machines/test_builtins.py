"""What JavaScript has had to be taught of Python: text in every script, arithmetic, and the forms' fields."""

import operator
import re
import sys
import unicodedata
from fractions import Fraction
from itertools import product

import pytest

from gamebook import text
from gamebook.presentation import english
from gamebook.presentation.scene import percent
from gamebook.runtime.dice import read_faces
from gamebook.runtime.program.forms import FORMS
from machines.comparison import NAMES, ODD_ANSWERS, PLAYER, needs_node

# Each language knows its own edition of Unicode, and a later one gives capitals to a few letters.
RECASED = "ƛɤꟓꟕ"
CHARACTERS = [
    character
    for character in map(chr, range(min(sys.maxunicode, 0x20000)))
    if unicodedata.category(character) not in ("Cn", "Co", "Cs", "Lo", "So") and character not in RECASED
]
TEXTS = [[f"{character}Σ{character}"] for character in CHARACTERS]
DIGITS = [[character * 2] for character in CHARACTERS if character.isnumeric() or character.isspace()]
TYPED = [[each] for each in (*NAMES, *ODD_ANSWERS) if isinstance(each, str)]
LABELS = [
    "",
    "y",
    "ay",
    "fly",
    "The box of tea of old",
    "An ox",
    "élan",
    "Élan",
    "ßig",
    "𐐨x",
    "🐉y",
    "some ale",
]
NUMBERS = [0, 1, -1, 2, -2, 7, -7, 10**15, -(10**15), 10**15 - 1, 94_906_267]
PAIRS = [[a, b] for a, b in product(NUMBERS, NUMBERS) if b]

FUNCTIONS = {
    "casefold": (str.casefold, TEXTS),
    "capitalised": (lambda each: each[:1].upper() + each[1:], TEXTS),
    "loosely": (text.loosely, TEXTS + TYPED),
    "asPassword": (text.as_password, TEXTS + TYPED),
    "oneLine": (text.one_line, TEXTS + TYPED),
    "length": (len, TYPED),
    "wholeNumber": (text.whole_number, DIGITS + [each for each in TYPED if each != ["9" * 16]]),
    "readFaces": (read_faces, DIGITS + TYPED),
    "plural": (english.plural, [[label] for label in LABELS]),
    "article": (english.article, [[label] for label in LABELS]),
    "inWords": (english.in_words, [[number] for number in range(-2, 102)]),
    "floorDivide": (operator.floordiv, PAIRS),
    "modulo": (operator.mod, PAIRS),
    "grouped": ("{:,}".format, [[number] for number in NUMBERS]),
    "percent": (lambda ways, outcomes: percent(Fraction(ways, outcomes)), [[n, 400] for n in range(401)]),
}


@needs_node
@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_gives_what_pythons_does(javascript, name):
    function, calls = FUNCTIONS[name]
    results = zip(calls, javascript.ask("call", [name, calls]), strict=True)
    assert [(given, found) for given, found in results if found != function(*given)] == []


def test_the_types_of_the_forms_have_pythons_fields():
    folder = PLAYER / "runtime" / "program"
    source = "".join((folder / name).read_text("utf-8") for name in ("instruction_set.js", "outline.js"))
    typed = {
        name: [re.sub("[A-Z]", r"_\g<0>", field).lower() for field in re.findall(r"(\w+):", fields)]
        for name, fields in re.findall(r'@typedef \{\{ op: "(\w+)"([^}]*)\}', source)
    }
    assert typed == {name: list(form.__annotations__) for name, form in FORMS.items()}

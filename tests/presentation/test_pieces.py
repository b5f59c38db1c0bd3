"""The small functions that every reader shares."""

import re

import pytest

from gamebook.books import manifest
from gamebook.presentation import direction, folding
from gamebook.presentation.scene import Award, Change, Fold, Paragraph
from gamebook.presentation.themes import THEMES
from gamebook.presentation.words import ENGLISH
from gamebook.terminal import drawing
from helpers import TESTS


def test_a_fold_sums_its_changes_and_hides_no_award():
    award = Award("brave", "Brave", "")
    inside = [
        *(Change("Health", -2, "7"), Change("Luck", 1, "4"), Change("Arrow", -1, None), award),
        *(Change("Health", -1, "6"), Change("Luck", -1, "3"), Change("Arrow", -1, None)),
        *(Change("Health", -1, "2", "Bo"), Change("Mood", None, "grim")),
    ]
    before, fold, after, last = folding.folded([Paragraph("a"), *inside, Paragraph("z")], [Fold(1, 10, 2)])
    assert (before.text, after, last.text) == ("a", award, "z")
    assert folding.summary(ENGLISH, fold) == (
        "2 rounds: Health -3 (now 6), Lost: Arrow ×2, Bo · Health -1 (now 2), Mood: grim"
    )


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("Ann נכנס אל החדר.", "he", "rtl"),
        ("Ann נכנס אל החדר.", "en", "rtl"),
        ("Bartholomew בא.", "he-il", "rtl"),
        ("\u200fBartholomew בא.", "en", "rtl"),
        ("שלום is all that she says.", "en", "ltr"),
        ("Keep out.", "ar", "ltr"),
        ("12", "az-arab", "rtl"),
        ("12", "sd-deva", "ltr"),
    ],
)
def test_direction(text, language, expected):
    assert direction.of_text(text, language) == expected


@pytest.mark.parametrize("width", range(10, 42))
def test_brackets_stay_with_their_text(width):
    text = "あいうえおかきくけこさしすせそたちつ「はい」あいうえおかきくけこさしすせそたち』”》です。"
    rows = ["".join(part for _, part in row) for row in drawing.text(text, width)]
    assert "".join(rows) == text
    assert [row for row in rows if row[0] in "」』”》。" or row[-1] == "「"] == []


def test_an_unknown_theme_names_the_known_ones():
    found = []
    manifest.read("a", "book.yaml", "title: A\ntheme: neon\n", found)
    assert [(each.line, each.hint) for each in found] == [(2, f"the themes are {', '.join(THEMES)}")]


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = (byte / 255 for byte in bytes.fromhex(colour))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_is_light_and_dark_with_enough_contrast(theme):
    css = (TESTS.parent / "web/gamebook_web/static/themes.css").read_text(encoding="utf-8")
    selector = ":root, [data-theme]" if theme == THEMES[0] else f'[data-theme="{theme}"]'
    (block,) = re.findall(re.escape(selector) + " {(.*?)}", css, re.S)
    pairs = re.findall(r"--(\w+): light-dark\(#(\w{6}), #(\w{6})\)", block)
    for colours in ({name: light for name, light, _ in pairs}, {name: dark for name, _, dark in pairs}):
        for ground in ("paper", "card"):
            for name in ("ink", "faint", "accent", "good", "bad", "heading", "trim"):
                assert contrast(colours[name], colours[ground]) >= (3 if name == "trim" else 4.5), name

"""A file's pages are compiled in batches, which must not show."""

from gamebook.compiler.build import analyse_text
from gamebook.runtime import limits


def test_every_page_of_a_long_file_is_compiled_in_order():
    text = "".join(f"page p{n}:\n    * On -> p{(n + 1) % 250}\n" for n in range(250))
    assert list(analyse_text(text).playable().encoded) == [f"p{n}" for n in range(250)]


def test_a_report_that_is_cut_short_has_the_earliest_mistakes_of_every_sort():
    unreadable = "    ~ let = 1\n" * limits.DIAGNOSTICS
    found = analyse_text(f"page a:\n    -> nowhere\npage b:\n{unreadable}").diagnostics
    assert [each.line for each in found] == [2, *range(4, 3 + limits.DIAGNOSTICS)]
    assert found[0].code == "unknown-name"

"""Every name that a kit has gained since its release gives way to a book's own."""

import json
from functools import cache
from pathlib import Path

import pytest

import helpers
from gamebook import Game, load
from gamebook.books import sources
from gamebook.compiler.build import analyse_for_paper, analyse_text
from gamebook.compiler.check import kit_names

RELEASED = json.loads(Path(__file__).with_name("released_kit_names.json").read_text(encoding="utf-8"))
PAGE = "page start:\n    ~ end win\n"
# How a book may have a name, and how it then shows "mine".
OWN = {
    "stat": ('stat NAME = "mine"', "{NAME}"),
    "rule": ('rule NAME(a, b, c):\n    ~ return "mine"', "{NAME(1, 2, 3)}"),
    "item": ('item NAME "mine"', "{NAME}"),
    "word": ('words list_NAME: NAME "mine"', "{NAME}"),
    "page": ("page NAME:\n    ~ end win", "{if not visits(NAME) > 0: mine}"),
    "old name": ('stat new_NAME was NAME = "mine"', "{new_NAME}"),
    "local": ("", '~ let NAME = "mine"\n    {NAME}'),
}


@cache
def added(kit):
    symbols = analyse_text(f"use {kit}\n{PAGE}").symbols
    names = {name for name, symbol in symbols.names.items() if symbol.origin.is_kit} | set(symbols.words)
    names |= {f"{kind.name}.{field}" for field, kinds in symbols.definers.items() for kind in kinds}
    return sorted(names - set(RELEASED[kit]))


def shown(tmp_path, kit, declarations, lines):
    body = "".join(f"    {line}\n" for line in lines)
    text = f"use {kit}\npage start:\n{body}    ~ end win\n" + "\n".join(declarations) + "\n"
    analyse_for_paper(analyse_text(text)).playable()
    return repr(Game(load(helpers.write(tmp_path / "story.book", text)), 1).scene)


@pytest.mark.parametrize("kit", sources.kits())
def test_a_kit_reserves_only_what_it_was_released_with(kit):
    assert kit_names.reserved(kit) == set(RELEASED[kit])


@pytest.mark.parametrize("sort", OWN)
@pytest.mark.parametrize("kit", RELEASED)
def test_added_names_give_way(kit, sort, tmp_path):
    names = sorted({name.rpartition(".")[2] for name in added(kit)})
    declarations, lines = ([part.replace("NAME", name) for name in names] for part in OWN[sort])
    assert shown(tmp_path, kit, declarations, lines).count("mine") >= len(names) > 0


@pytest.mark.parametrize("inherits", [True, False])
@pytest.mark.parametrize("kit", RELEASED)
def test_added_fields_give_way(kit, inherits, tmp_path):
    declarations, lines = [], []
    for n, (kind, field) in enumerate(name.split(".") for name in added(kit) if "." in name):
        parent = f" is {kind}" if inherits else ""
        declarations.append(f"kind sort{n}{parent}:\n    {field} = [1]\nsort{n} one{n}")
        declarations.append(f"rule grow{n}(it):\n    ~ it.{field} += 7000")
        lines += [f"~ let it{n} = new one{n}", f"~ grow{n}(it{n})", f"{{it{n}.{field}[2] + 77}}"]
    assert shown(tmp_path, kit, declarations, lines).count("7077") >= len(lines) // 3 > 0


def test_the_kit_goes_on_using_its_own():
    book = analyse_text(f"use opposed_d20\nrule d20_print_foe():\n    Mine.\n{PAGE}")
    calls = analyse_for_paper(book).call_graph.calls["combat printed"]
    assert "kit_d20_print_foe" in calls
    assert "d20_print_foe" not in calls


def test_an_added_name_can_be_replaced():
    book = analyse_text(f"use opposed_d20\nreplace rule d20_print_foe(foe):\n    Mine.\n{PAGE}")
    assert "d20_print_foe" in analyse_for_paper(book).call_graph.calls["combat printed"]


def test_a_reserved_name_still_asks_for_replace():
    book = analyse_text(f"use opposed_d20\nrule tell_die():\n    Mine.\n{PAGE}")
    assert book.program is None
    assert any("replace" in found.hint for found in book.diagnostics)

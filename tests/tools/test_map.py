"""The map's hubs, pictures and shading."""

import json
import random
import re
import shutil
from textwrap import dedent
from xml.etree import ElementTree

import pytest

from gamebook import GamebookError
from gamebook.books import sources
from gamebook.compiler.build import analyse, analyse_text
from gamebook.tools.map_drawing import graphviz
from gamebook.tools.map_drawing.diagram import Diagram
from gamebook.tools.map_drawing.mermaid import mermaid
from gamebook.tools.map_drawing.shading import Shading
from gamebook.tools.page_map import PageMap
from helpers import gamebook, write

needs_graphviz = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
FORK = """
page gate was door:
    * Left -> pit
    * [if false] Right -> hoard
page pit:
    ~ end lose "Down"
page hoard:
    ~ end win "Rich"
"""


def mapped(text):
    return PageMap(analyse_text(dedent(text)))


def targets(graph, name):
    return {edge.target for edge in graph.leaving[name]}


def retreats(count):
    page = "page p{0}:\n * On\n  ~ back = p{0}\n  -> p{1}\n * Retreat -> back\n"
    pages = "".join(page.format(number, number + 1) for number in range(count))
    return f"stat back = p0\n{pages}page p{count}:\n ~ end win\n"


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_a_jump_through_a_variable_is_listed_once():
    assert mapped(retreats(2)).text().splitlines() == [
        *("p0 (start)", "  -> p1   On", "  -> (page in back)   Retreat"),
        *("p1", "  -> p2   On", "  -> (page in back)   Retreat"),
        *("p2", "  -> END win: You have won"),
        *("(page in back)", "  -> p0", "  -> p1"),
    ]


def test_a_hub_holds_what_other_variables_and_the_callers_of_a_rule_give_it():
    graph = mapped("""
        stat last = a
        stat back = a
        rule note():
            ~ back = last
            ~ last = here
        rule rest():
            ~ note()
        page a:
            * On -> b
            * Back -> back
        page b:
            ~ rest()
            * On -> c
            * Back -> back
        page c:
            ~ end win
        """)
    assert targets(graph, "(page in back)") == {"a", "b"}


def test_a_page_noted_by_a_when_may_be_any():
    book = retreats(2) + "rule note():\n ~ back = here\nwhen back == p1:\n ~ note()\n"
    assert targets(mapped(book), "(page in back)") == {"p0", "p1", "p2"}


def test_jumps_by_number_share_a_hub_and_each_has_its_else():
    page = 'page {}:\n ~ ask n "Which?" in 1..9\n -> page(n) else lost\n'
    graph = mapped(page.format(1) + page.format(2) + "page lost:\n ~ end lose\n")
    assert {edge.target: edge.label for edge in graph.leaving["1"]} == {
        "(page by number)": "via its number",
        "lost": "else: any other number",
    }
    assert targets(graph, "(page by number)") == {"1", "2"}


def test_a_crowded_hub_is_named_in_its_pages_and_a_long_chain_is_folded():
    diagram = Diagram(mapped(retreats(100)))
    assert len(diagram.arrows) == 101
    assert diagram.boxes["p7"].notes == ["to, from ◆ back"] and diagram.boxes["p100"].notes == []
    assert [arrow.target for arrow in diagram.arrows if arrow.changes_column] == [
        f"p{number}" for number in range(10, 101, 10)
    ]


def test_a_rule_that_many_pages_call_is_a_hub():
    rule = "rule risk():\n ~ if d6 == 1: -> cell\n ~ if d6 == 1: -> pit\n ~ if d6 == 1: ~ end lose\n"
    pages = "".join(f"page p{n}:\n ~ risk()\n * Walk -> p{n + 1}\n * Run -> p{n + 1}\n" for n in range(5))
    ends = "".join(f"page {name}:\n ~ end win\n" for name in ("p5", "cell", "pit"))
    arrows = Diagram(mapped(rule + pages + ends)).arrows
    assert [(arrow.target, arrow.label) for arrow in arrows if arrow.source == "p0"] == [
        ("p1", "Walk\nRun"),
        ("(via risk)", ""),
    ]
    assert sum(arrow.source == "(via risk)" for arrow in arrows) == 3


@needs_graphviz
@pytest.mark.parametrize("book", ["barrow", "castle", "sea"])
def test_a_picture_has_every_page_in_its_file_and_loses_no_way(book):
    graph = PageMap(analyse(sources.find(book)))
    diagram = Diagram(graph)
    shown = set(texts(graphviz.svg(diagram)))
    for page in graph.program.titles:
        file = graph.program.routine(page).file
        assert {page + graph.mark(page), file} <= shown and diagram.boxes[page] in diagram.by_file()[file]
    assert len(diagram.arrows) < 3 * len(diagram.boxes)
    drawn = {(arrow.source, arrow.target) for arrow in diagram.arrows}
    drawn |= {(arrow.target, arrow.source) for arrow in diagram.arrows if arrow.is_two_way}
    for source, target in diagram.joined.keys() - drawn:
        assert diagram.boxes[source if target in diagram.hubs else target].notes
    for edge in graph.edges:
        assert (edge.source, edge.target) in diagram.joined or any(
            {(edge.source, hub), (hub, edge.target)} <= diagram.joined.keys() for hub in diagram.hubs
        )


@needs_graphviz
@pytest.mark.parametrize("text", ["<b>&amp;</b> &#65;", r"\N \l \G", '\'"]; x -> y ["', "東" * 20])
def test_a_books_text_stays_text(text):
    quoted = text.replace("\\", "\\\\").replace('"', '\\"')
    diagram = Diagram(mapped(f'page a "{quoted}":\n * Go -> a\n * Stop\n ~ end win\n'))
    diagram.arrows[0].label = diagram.arrows[0].in_full = text
    assert texts(graphviz.svg(diagram)).count(text) == 2


@needs_graphviz
def test_pages_tangled_across_files_are_drawn(tmp_path):
    for seed in range(12):
        dice, files = random.Random(seed), [""] * 5
        for number in range(30):
            ways = [(number + 1) % 30, *dice.sample(range(30), dice.randrange(3))]
            files[dice.randrange(5)] += f"page p{number}:\n" + "".join(f" * To {n} -> p{n}\n" for n in ways)
        for number, text in enumerate(files):
            write(tmp_path / "b" / f"f{number}.book", text)
        write(tmp_path / "b" / "book.yaml", "start: p0")
        diagram = Diagram(PageMap(analyse(sources.find(tmp_path / "b"), cached=False)))
        assert {f"p{number}" for number in range(1, 30)} <= set(texts(graphviz.svg(diagram)))


def shading(report, encoding="utf-8"):
    return Shading(json.dumps(report).encode(encoding), "r.json", mapped(FORK).program)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_shading_shows_visits_deaths_and_what_nobody_reached(encoding):
    shade = shading({"page_visits": {"door": 1000, "pit": 9, "gone": 1}, "page_deaths": {"pit": 8}}, encoding)
    diagram = Diagram(mapped(FORK), shade)
    gate, pit, hoard = (diagram.boxes[name] for name in ("gate", "pit", "hoard"))
    assert [box.lines[-1] for box in (gate, pit, hoard)] == ["1,000 came", "9 came, 8 lost", "never reached"]
    assert gate.fill < pit.fill != hoard.fill and (gate.danger, pit.danger) == (0, 1)
    assert all(
        gate.fill in drawn and "8 lost" in drawn for drawn in (graphviz.dot(diagram), mermaid(diagram))
    )
    assert "no page 'gone'" in shade.warning


@pytest.mark.parametrize(
    ("report", "message"),
    [
        ([], "r.json has no `page_visits`"),
        ({"page_visits": {}}, "r.json has no `page_deaths`"),
        ({"page_visits": {"pit": "9"}, "page_deaths": {}}, "'pit' must have a whole number"),
        ({"page_visits": {"moon": 9}, "page_deaths": {}}, "a report on another book"),
    ],
)
def test_a_bad_report_is_refused(report, message):
    with pytest.raises(GamebookError, match=re.escape(message)):
        shading(report)


def test_the_command_shades_by_a_playtest_and_keeps_the_old_map_if_it_cannot(tmp_path):
    book, output = write(tmp_path / "a.book", FORK), tmp_path / "map.txt"
    report = write(tmp_path / "r.json", gamebook("playtest", book, "--runs=5", "--jobs=1", "--json").stdout)
    gamebook("map", book, "--shade", report, "-o", output)
    assert "a.book is not JSON" in gamebook("map", book, "--shade", book, "-o", output, status=1).stderr
    assert [line for line in output.read_text().splitlines() if line[0] != " "] == [
        *("gate (start)   5 came", "pit   5 came, 5 lost", "hoard   never reached")
    ]

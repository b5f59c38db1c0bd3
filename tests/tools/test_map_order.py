"""A map must not change between runs, or it cannot be kept under version control."""

from gamebook.compiler.build import analyse_text
from gamebook.tools.page_map import PageMap


def test_ways_from_one_line_to_one_page_are_in_order_of_their_rules():
    names = ["fail", "err", "drop", "cheat", "bolt", "ambush"]
    rules = "".join(f"rule {name}():\n    ~ if d2 == 1: -> cell\n    ~ return true\n" for name in names)
    calls = " and ".join(f"{name}()" for name in names)
    pages = f"page gate:\n    ~ if {calls}: ~ end win\n    ~ end draw\npage cell:\n    ~ end lose\n"
    edges = PageMap(analyse_text(rules + pages)).edges
    assert [edge.via for edge in edges if edge.target == "cell"] == sorted(names)

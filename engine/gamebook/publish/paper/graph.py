"""A book as one graph of steps and forks, before it is cut into sections."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from . import model

Fork: TypeAlias = model.If | model.Rows | model.Choose | model.Outcomes | model.Puzzle | model.Whenever


@dataclass(eq=False)
class Node:
    """Steps, and then a fork or at most one arm. A fork's own steps are left empty: its arms stand for them.

    The arms of a fork are in the order of its parts. A Choose or a Puzzle has one more, for its `otherwise`.
    A Whenever has the Aside, and then what follows.
    """

    steps: model.Steps = ()
    fork: Fork | None = None
    arms: list[Node] = field(default_factory=list)
    page: str | None = None  # that it is the start of
    is_return: bool = False  # the end of an Aside
    answers: tuple[int, ...] = ()  # of a Puzzle: the number that the reader comes to, for each arm

    @property
    def is_nowhere(self) -> bool:
        """The compiler has proved that no reader gets here."""
        return not (self.steps or self.arms or self.is_return)


class Aside(NamedTuple):
    """What is followed from the rules or an appendix, and comes back."""

    lead: model.Condition
    title: model.Text
    root: Node


def reached(
    roots: Iterable[Node], arms_of: Callable[[Node], Iterable[Node]] = lambda node: node.arms
) -> Iterator[Node]:
    """Yield each node once, in reading order."""
    seen, pending = set[Node](), list(roots)[::-1]
    while pending:
        node = pending.pop()
        if node not in seen:
            seen.add(node)
            yield node
            pending += list(arms_of(node))[::-1]


def skip_empty(node: Node) -> Node:
    """Return the first node from this one on that does anything."""
    passed = set[Node]()
    while not (node.steps or node.fork or node.page) and node.arms and node not in passed:
        passed.add(node)
        node = node.arms[0]
    return node


def chain(steps: model.Steps, following: Node) -> Node:
    """Return a node that does some steps, with a fork for each If among them, and goes on."""
    for step in reversed(steps):
        if isinstance(step, model.If):
            arms = [chain(step.then, following), chain(step.otherwise, following)]
            following = Node(fork=model.If(step.condition, (), ()), arms=arms)
        else:
            following = Node((step,), arms=[following])
    return following

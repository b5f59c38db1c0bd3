"""What the graph of a whole book shows: boxes that need no tick, items that need no count, and riddles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from . import model
from .graph import Aside, Node, reached
from .logic import conjuncts, negated
from .tracing import Tracer


def learn(t: Tracer, start: Node, asides: list[Aside]) -> None:
    roots = [aside.root for aside in asides]
    nodes = list(reached([start, *roots]))
    occasions = [node.arms[0] for node in nodes if isinstance(node.fork, model.Whenever)]
    # What an aside does may be done at any time, and any number of times.
    anytime = set(reached([*roots, *occasions], lambda node: [arm for arm in node.arms if not arm.page]))
    parts = {node: list(model.walk((node.steps, node.fork))) for node in nodes}
    leads = list(model.walk(tuple(aside.lead for aside in asides)))
    _needless_boxes(t, parts, roots, anytime, leads)
    _repeated_items(t, nodes, roots, anytime)
    _riddles(t, parts)


def _needless_boxes(
    t: Tracer, parts: dict[Node, list[object]], roots: list[Node], anytime: set[Node], leads: list[object]
) -> None:
    ticks: dict[int, list[Node]] = {}
    tests: dict[int, set[Node]] = {}
    for node, inside in parts.items():
        for part in inside:
            if isinstance(part, model.Tick):
                ticks.setdefault(part.box, []).append(node)
            elif isinstance(part, model.Ticked):
                tests.setdefault(part.box, set()).add(node)
    always = {part.box for part in leads if isinstance(part, model.Ticked)}
    for key, box in t.ledger.boxes.items():
        ticking, testing = ticks.get(box, []), tests.get(box, set())
        if (
            box not in always
            and anytime.isdisjoint(ticking)
            and testing.isdisjoint(reached([*ticking, *roots]))
        ):
            t.evaluator.lessons.needless_boxes.add(key)


def _guards(node: Node) -> list[model.Condition]:
    """Return what must hold to take each arm."""
    match node.fork:
        case model.If(condition):
            return [condition, negated(condition)]
        case model.Choose(options):
            return [*(option.condition for option in options), True]
    return [True] * len(node.arms)


def _repeated_items(t: Tracer, nodes: list[Node], roots: list[Node], anytime: set[Node]) -> None:
    moves = {
        node: t.ledger.item_steps[step]
        for node in nodes
        for step in node.steps
        if step in t.ledger.item_steps
    }
    ways_in = Counter(arm for node in nodes for arm in node.arms)
    spent: dict[Node, model.Condition] = {}  # the box that was ticked on the only way to a node
    for node in nodes:
        if node.steps and isinstance(tick := node.steps[0], model.Tick):
            for later in reached([node], lambda each: [arm for arm in each.arms if ways_in[arm] == 1]):
                spent.setdefault(later, model.Ticked(tick.box, wanted=False))
    for node, (name, gains) in moves.items():
        thing = t.program.things[name]
        if not gains or thing.unique or not (thing.handlers or name in t.evaluator.lessons.lost):
            continue
        closed = {negated(t.ledger.has(thing))}
        if node in spent:
            closed.add(spent[node])

        def arms(at: Node, name: str = name, closed: set[model.Condition] = closed) -> Iterator[Node]:
            if moves.get(at) != (name, False):
                guarded = zip(at.arms, _guards(at), strict=False)
                yield from (arm for arm, guard in guarded if closed.isdisjoint(conjuncts(guard)))

        if node in anytime or any(
            moves.get(later) == (name, True) for later in reached([*node.arms, *roots], arms)
        ):
            t.evaluator.lessons.repeated.add(name)


def _riddles(t: Tracer, parts: dict[Node, list[object]]) -> None:
    """A number that is only ever matched against fixed answers must not have them printed."""
    everything = [part for inside in parts.values() for part in inside]
    for name in t.questions:
        answer, answers, matched = model.Noted(name), set[int](), 0
        for part in everything:
            match part:
                case model.Compare("==" | "!=", left, int(number)) if left == answer:
                    answers.add(number)
                    matched += 1
                case model.Rows(subject, rows) if subject == answer:
                    spans = [span for row in rows for span in row.spans]
                    if all(low == high for low, high in spans) and not rows[-1].spans:
                        answers.update(low for low, _ in spans if low is not None)
                        matched += 1
        if answers and matched == everything.count(answer):
            t.evaluator.lessons.riddles[name] = sorted(answers)

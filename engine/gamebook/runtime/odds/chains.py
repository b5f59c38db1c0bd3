"""Exact answers about a graph of chances and choices, cycles included.

Nodes are numbers. A chance node has a row: the probability of each successor. A choice node has a list
of successors. Any other node is an exit.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

Row = dict[int, Fraction]
NEVER = -1  # the exit of play that goes round for ever
_SOURCE, _GOAL = -2, -3
ZERO, ONE = Fraction(0), Fraction(1)
Spend = Callable[[int], None]


def components(roots: Iterable[int], following: Callable[[int], Iterable[int]]) -> list[list[int]]:
    """Tarjan's strongly connected components, each listed after all that it leads to."""
    order: dict[int, int] = {}
    low: dict[int, int] = {}
    stack: list[int] = []
    found: list[list[int]] = []
    for root in roots:
        if root in order:
            continue
        order[root] = low[root] = len(order)
        path = [(root, iter(following(root)), len(stack))]
        stack.append(root)
        while path:
            node, successors, depth = path[-1]
            for successor in successors:
                if successor not in order:
                    order[successor] = low[successor] = len(order)
                    path.append((successor, iter(following(successor)), len(stack)))
                    stack.append(successor)
                    break
                if successor in low:
                    low[node] = min(low[node], order[successor])
            else:
                path.pop()
                if low[node] == order[node]:
                    found.append(stack[depth:])
                    for member in stack[depth:]:
                        del low[member]
                    del stack[depth:]
                else:
                    low[path[-1][0]] = min(low[path[-1][0]], low[node])
    return found


def _extra_work(fraction: Fraction) -> int:
    """What a sum costs for its length. Reducing a fraction takes time as the square of that."""
    return fraction.denominator.bit_length() ** 2 // 10_000_000


def _eliminate(rows: dict[int, Row], nodes: list[int], spend: Spend) -> None:
    """Gaussian elimination, in place: afterwards no row refers to a node that comes before its own."""
    entering: dict[int, set[int]] = {node: set() for node in nodes}
    for source, row in rows.items():
        for target in row.keys() & entering.keys():
            entering[target].add(source)
    done: set[int] = set()
    for node in nodes:
        row = rows[node]
        if stay := row.pop(node, None):
            row = rows[node] = {t: p / (1 - stay) for t, p in row.items()} if row else {NEVER: ONE}
        done.add(node)
        for source in entering.pop(node) - done:
            spend(len(row))
            through = rows[source].pop(node)
            for target, p in row.items():
                total = rows[source][target] = rows[source].get(target, 0) + through * p
                spend(_extra_work(total))
                if target in entering:
                    entering[target].add(source)


def absorb(start: int, rows: Mapping[int, Row], spend: Spend) -> Row:
    """Return the chance of leaving by each exit."""
    mass: Row = {start: ONE}
    for nodes in reversed(components([start], lambda node: rows.get(node, ()))):
        if nodes[0] not in rows:
            continue
        if len(nodes) == 1 and nodes[0] not in rows[nodes[0]]:
            arriving = mass.pop(nodes[0])
            leaving = {target: arriving * p for target, p in rows[nodes[0]].items()}
        else:
            system = {node: dict(rows[node]) for node in nodes}
            system[_SOURCE] = {node: mass.pop(node) for node in nodes if node in mass}
            _eliminate(system, nodes[::-1], spend)
            leaving = system[_SOURCE]
        for target, p in leaving.items():
            mass[target] = mass[target] + p if target in mass else p
            spend(_extra_work(mass[target]))
    return mass


def best_play(
    start: int, rows: Mapping[int, Row], choices: Mapping[int, list[int]], goals: set[int], spend: Spend
) -> dict[int, int]:
    """Return the move at each choice that makes a goal most likely, by policy iteration.

    A move changes only when another is strictly better, so going round a free loop is never taken for
    progress.
    """
    value: dict[int, Fraction] = {}
    policy: dict[int, int] = {}
    for nodes in components([start], lambda node: rows.get(node) or choices.get(node, ())):
        if nodes[0] not in rows and nodes[0] not in choices:
            value[nodes[0]] = ONE if nodes[0] in goals else ZERO
            continue
        inside, deciding = set(nodes), [node for node in nodes if node in choices]
        for node in deciding:  # start with a way out, so that a hopeless game still ends
            policy[node] = next((move for move in choices[node] if move not in inside), choices[node][0])
        improved = True
        while improved:
            _evaluate({n: rows.get(n) or {policy[n]: ONE} for n in nodes}, value, spend)
            improved = False
            for node in deciding:
                best = max(choices[node], key=value.__getitem__)
                if value[best] > value[policy[node]]:
                    policy[node], improved = best, True
    return policy


def _evaluate(rows: dict[int, Row], value: dict[int, Fraction], spend: Spend) -> None:
    system: dict[int, Row] = {}
    for node, row in rows.items():
        system[node] = {target: p for target, p in row.items() if target in rows}
        if len(system[node]) < len(row):
            system[node][_GOAL] = sum(
                (p * value[target] for target, p in row.items() if target not in rows), ZERO
            )
    order = list(reversed(rows))
    _eliminate(system, order, spend)
    for node in reversed(order):
        known = (p if t == _GOAL else p * value[t] for t, p in system[node].items() if t != NEVER)
        value[node] = sum(known, ZERO)

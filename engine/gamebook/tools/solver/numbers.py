"""The chance of reaching a goal from every node, under best play or random play.

Strongly connected components are solved one at a time, last first. Most are a single node. A cycle is
solved by policy iteration, starting from moves that lead toward the goal and changing one only for a
strictly better, so that the linear system is never singular and a free loop never counts as a win.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array, identity
from scipy.sparse.linalg import bicgstab, spsolve

from ...runtime.odds import chains
from .space import Space

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.intp]

_BETTER = 1e-12
_DENSE, _DIRECT = 150, 20_000  # nodes in a cycle


class Numbers:
    def __init__(self, space: Space) -> None:
        self.space, self.size = space, len(space.keys)
        first_move = np.frombuffer(space.first_move, dtype=np.int64)
        starts = np.frombuffer(space.first_edge, dtype=np.int64)[first_move]
        starts = np.concatenate([starts, np.full(self.size - space.explored, starts[-1])]).astype(np.int32)
        targets = np.array(space.targets, dtype=np.int32)
        self.graph = csr_array(
            (np.ones(len(targets), dtype=np.float32), targets, starts), shape=(self.size, self.size)
        )
        self.graph.sum_duplicates()
        self._backward = self.graph.T.tocsr()
        self.component = csgraph.connected_components(self.graph, connection="strong")[1]
        self._order = self._last_first()

    def _last_first(self) -> list[int]:
        """SciPy numbers components so that edges lead to lower ones, but does not promise to."""
        graph = self.graph

        def following(node: int) -> list[int]:
            return list(map(int, graph.indices[graph.indptr[node] : graph.indptr[node + 1]]))

        if np.any(np.repeat(self.component, np.diff(graph.indptr)) < self.component[graph.indices]):
            for number, members in enumerate(chains.components([0], following)):
                self.component[members] = number
        order: list[int] = np.argsort(self.component, kind="stable").tolist()
        return order

    def distances(self, goals: Iterable[int]) -> Floats:
        """Return how many edges each node is from a goal; infinity if it cannot reach one."""
        sources = list(goals)
        if not sources:
            return np.full(self.size, np.inf)
        return np.asarray(csgraph.dijkstra(self._backward, indices=sources, unweighted=True, min_only=True))

    def from_start(self) -> Integers:
        """Return each node's predecessor on a shortest way from the start."""
        return np.asarray(csgraph.breadth_first_order(self.graph, 0)[1])

    def solve(self, goals: list[int], best: bool) -> tuple[list[float], dict[int, int]]:
        """Return each node's chance and, for best play, its move where that is not its first."""
        distance = self.distances(goals).tolist()
        value, policy = [0.0] * self.size, dict[int, int]()
        for goal in goals:
            value[goal] = 1.0
        space, component, sizes = self.space, self.component.tolist(), np.bincount(self.component).tolist()
        first_move, first_edge = space.first_move, space.first_edge
        targets, chances = space.targets, space.chances
        cycle: list[int] = []
        for node in self._order:
            if not 0 < distance[node] < np.inf:
                continue
            if sizes[component[node]] > 1:
                cycle.append(node)
                if len(cycle) == sizes[component[node]]:
                    self._solve_cycle(cycle, distance, value, policy if best else None)
                    cycle = []
                continue
            top = leaving = gained = 0.0
            for move in range(first_move[node], first_move[node + 1]):
                if best:
                    leaving = gained = 0.0
                for edge in range(first_edge[move], first_edge[move + 1]):
                    if targets[edge] != node:  # staying put only tries again
                        leaving += chances[edge]
                        gained += chances[edge] * value[targets[edge]]
                if best and gained and gained / leaving > top * (1 + _BETTER):
                    top = gained / leaving
                    if move != first_move[node]:
                        policy[node] = move
            value[node] = top if best else gained / leaving
        return value, policy

    def _solve_cycle(
        self, nodes: list[int], distance: list[float], value: list[float], policy: dict[int, int] | None
    ) -> None:
        cycle = _Cycle(self.space, nodes, distance, value)
        if policy is None:
            found = cycle.evaluate(1 / np.bincount(cycle.owner)[cycle.owner], None)
        else:
            found, chosen = cycle.best_play()
            policy.update(zip(nodes, cycle.moves[chosen].tolist(), strict=True))
        for node, chance in zip(nodes, np.clip(found, 0, 1).tolist(), strict=True):
            value[node] = chance


class _Cycle:
    """One component's moves and edges, as arrays.

    A way out may be so rare that 1 minus the chance of staying rounds to nothing. So the chance of
    leaving is always a sum of the edges that leave.
    """

    def __init__(self, space: Space, nodes: list[int], distance: list[float], value: list[float]) -> None:
        inside, self.size = {node: at for at, node in enumerate(nodes)}, len(nodes)
        moves: list[tuple[int, int, float, float, float]] = []
        edges: list[tuple[int, int, float]] = []
        for at, node in enumerate(nodes):
            for move in range(space.first_move[node], space.first_move[node + 1]):
                gained, leaving, near = 0.0, 0.0, np.inf
                for edge in range(space.first_edge[move], space.first_edge[move + 1]):
                    target, chance = space.targets[edge], space.chances[edge]
                    near = min(near, distance[target])
                    if target not in inside:
                        gained, leaving = gained + chance * value[target], leaving + chance
                    elif target != node:
                        edges.append((len(moves), inside[target], chance))
                moves.append((move, at, gained, leaving, near))
        self.moves, self.owner, self.gain, self.leaving, self.nearest = map(
            np.array, zip(*moves, strict=True)
        )
        self.move, self.target, self.chance = map(np.array, zip(*edges, strict=True))
        self.source = self.owner[self.move]

    def best_play(self) -> tuple[Floats, Integers]:
        firsts, count = np.searchsorted(self.owner, np.arange(self.size)), len(self.moves)
        noise = _BETTER * (100 if self.size > _DIRECT else 1)
        chosen, found, tried = np.lexsort((self.nearest, self.owner))[firsts], None, set()
        while True:
            found = self.evaluate(np.bincount(chosen, minlength=count), found)
            tried.add(chosen.tobytes())
            rise = found[self.target] - found[self.source]
            rise[np.abs(rise) < noise] = 0
            own = self.leaving * found[self.owner]
            advantage = np.bincount(self.move, self.chance * rise, count) + self.gain - own
            scale = np.bincount(self.move, self.chance * (rise != 0), count) + self.leaving
            advantage[advantage <= 4 * noise * scale] = 0
            best = np.lexsort((-advantage, self.owner))[firsts]
            better = np.where(advantage[best] > 0, best, chosen)
            if better.tobytes() in tried:
                return found, chosen
            chosen = better

    def evaluate(self, share: Floats | Integers, guess: Floats | None) -> Floats:
        """Return each node's chance, if each move is taken so often."""
        size, weights = self.size, self.chance * share[self.move]
        gain = np.bincount(self.owner, self.gain * share, size).astype(np.float64)
        leaving = np.bincount(self.owner, self.leaving * share, size).astype(np.float64)
        if size <= _DENSE:
            within = np.zeros((size, size))
            np.add.at(within, (self.source, self.target), weights)
            return _eliminate(within, gain, leaving)
        total = leaving + np.bincount(self.source, weights, size)
        system = identity(size) - csr_array(
            (weights / total[self.source], (self.source, self.target)), (size, size)
        )
        system.eliminate_zeros()
        gain = gain / total
        if size > _DIRECT:  # factorising a large tangle can fill the memory, so try without
            found, _ = bicgstab(system, gain, guess, rtol=1e-14, atol=1e-15, maxiter=3_000)
            if np.abs(system @ found - gain).max() < 1e-13:
                return np.asarray(found)
        return np.asarray(spsolve(system.tocsc(), gain))


def _eliminate(within: Floats, gain: Floats, leaving: Floats) -> Floats:
    """Gaussian elimination with no subtraction, after Grassmann, Taksar and Heyman."""
    table, size = np.column_stack([within, gain, leaving]), len(gain)
    for node in range(size):
        row = table[node, node + 1 :]
        row /= row[:-2].sum() + row[-1] or 1
        table[node + 1 :, node + 1 :] += np.outer(table[node + 1 :, node], row)
    found = table[:, size].copy()
    for node in reversed(range(size - 1)):
        found[node] += table[node, node + 1 : size] @ found[node + 1 :]
    return found

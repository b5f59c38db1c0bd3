"""The chance of reaching a goal from every node, under best play or random play.

Strongly connected components are solved one at a time, last first. Most are a single node. A cycle is
solved by policy iteration, starting from moves that lead toward the goal and changing one only for a
strictly better, so that the linear system is never singular and a free loop never counts as a win.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.sparse import csgraph, csr_array, identity
from scipy.sparse.linalg import bicgstab, spsolve

from ...runtime import chains
from .space import Space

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
        if np.any(np.repeat(self.component, np.diff(graph.indptr)) < self.component[graph.indices]):
            following = lambda node: graph.indices[graph.indptr[node] : graph.indptr[node + 1]].tolist()  # noqa: E731
            for number, members in enumerate(chains.components([0], following)):
                self.component[members] = number
        order: list[int] = np.argsort(self.component, kind="stable").tolist()
        return order

    def distances(self, goals: Iterable[int]) -> Any:
        """Return how many edges each node is from a goal; infinity if it cannot reach one."""
        sources = list(goals)
        if not sources:
            return np.full(self.size, np.inf)
        return csgraph.dijkstra(self._backward, indices=sources, unweighted=True, min_only=True)

    def from_start(self) -> Any:
        """Return each node's predecessor on a shortest way from the start."""
        return csgraph.breadth_first_order(self.graph, 0)[1]

    def solve(self, goals: list[int], best: bool) -> tuple[list[float], dict[int, int]]:
        """Return each node's chance and, for best play, its move where that is not its first."""
        distance = self.distances(goals).tolist()
        value, policy = [0.0] * self.size, dict[int, int]()
        for goal in goals:
            value[goal] = 1.0
        space, component, sizes = self.space, self.component.tolist(), np.bincount(self.component).tolist()
        first_move, first_edge, targets, chances = (
            space.first_move,
            space.first_edge,
            space.targets,
            space.chances,
        )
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
        space, size = self.space, len(nodes)
        inside = {node: at for at, node in enumerate(nodes)}
        moves: list[int] = []
        owners, exits, nearest, rows, columns, weights = [], [], [], [], [], []
        for at, node in enumerate(nodes):
            for move in range(space.first_move[node], space.first_move[node + 1]):
                gained, near = 0.0, np.inf
                for edge in range(space.first_edge[move], space.first_edge[move + 1]):
                    target, chance = space.targets[edge], space.chances[edge]
                    near = min(near, distance[target])
                    if target in inside:
                        rows.append(len(moves))
                        columns.append(inside[target])
                        weights.append(chance)
                    else:
                        gained += chance * value[target]
                moves.append(move)
                owners.append(at)
                exits.append(gained)
                nearest.append(near)
        owner, gain = np.array(owners), np.array(exits)
        if size <= _DENSE:
            within: Any = np.zeros((len(moves), size))
            np.add.at(within, (rows, columns), weights)
        else:
            within = csr_array((weights, (rows, columns)), shape=(len(moves), size))
        firsts = np.searchsorted(owner, np.arange(size))
        if policy is None:
            share = 1 / np.bincount(owner)[owner]
            mix = csr_array((share, (owner, np.arange(len(moves)))), shape=(size, len(moves)))
            found = _linear(mix @ within, mix @ gain, None)
        else:
            chosen, found = np.lexsort((np.array(nearest), owner))[firsts], None
            while True:
                found = _linear(within[chosen], gain[chosen], found)
                worth = within @ found + gain
                best = np.lexsort((-worth, owner))[firsts]
                better = worth[best] > worth[chosen] + _BETTER * (100 if size > _DIRECT else 1)
                if not better.any():
                    break
                chosen = np.where(better, best, chosen)
            policy.update(zip(nodes, (moves[at] for at in chosen.tolist()), strict=True))
        for node, chance in zip(nodes, np.clip(found, 0, 1).tolist(), strict=True):
            value[node] = chance


def _linear(within: Any, gain: Any, guess: Any) -> Any:
    """Solve x = within @ x + gain."""
    size = len(gain)
    if isinstance(within, np.ndarray):
        return np.linalg.solve(np.eye(size) - within, gain)
    system = identity(size, format="csr") - within
    if size > _DIRECT:  # factorising a large tangle can fill the memory, so try without
        found, _ = bicgstab(system, gain, guess, rtol=1e-14, atol=1e-15, maxiter=3_000)
        if np.abs(system @ found - gain).max() < 1e-13:
            return found
    return spsolve(system.tocsc(), gain)

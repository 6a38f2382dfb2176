"""A problem as the 1-tree bounds need it: with the same distance both ways.

Jonker and Volgenant's transformation gives each stop of a directed problem a twin. Legs arrive
at the stop and leave from its twin, and the edge between the two earns the penalty. Without twins,
each edge costs the cheaper of its two directions, which gives a weaker bound sooner.
"""

from typing import NamedTuple

import numpy as np

from solvers.pacing import chunks
from solvers.problems.tsp.space.distances import Distances, StopArray, full_table
from solvers.problems.tsp.space.scaling import tabled
from solvers.run import Run

_CHUNK_ROWS = 64


class Undirected(NamedTuple):
    distances: Distances
    twins: int  # how many stops have one

    @classmethod
    def of(cls, distances: Distances, run: Run, *, twinned: bool) -> "Undirected":
        if not distances.directed:
            return cls(distances, 0)
        size, arcs = distances.size, full_table(distances, run)
        if not twinned:
            for first, last in chunks(size, run, _CHUNK_ROWS):
                arcs[first:last] = np.minimum(arcs[first:last], arcs[:, first:last].T)
            return cls(tabled(arcs, distances.penalty), 0)
        np.fill_diagonal(arcs, -distances.penalty)
        table = np.full((2 * size, 2 * size), distances.penalty)
        table[size:, :size], table[:size, size:] = arcs, arcs.T
        return cls(tabled(table, distances.penalty), size)

    @property
    def reward(self) -> int:
        """By how much each loop is shorter here."""
        return self.twins * self.distances.penalty

    def edges_for(self, tails: StopArray, heads: StopArray) -> tuple[StopArray, StopArray]:
        """The edges that stand for these legs, and those between twins."""
        stops = np.arange(self.twins, dtype=np.int32)
        return np.append(tails, stops) + np.int32(self.twins), np.append(heads, stops)

    def loop_along(self, tails: StopArray, heads: StopArray) -> StopArray:
        """The original problem's loop, from the edges of one here."""
        neighbours: list[list[int]] = [[] for _ in tails]
        for tail, head in zip(tails.tolist(), heads.tolist(), strict=True):
            neighbours[tail].append(head)
            neighbours[head].append(tail)
        order = [0, self.twins or neighbours[0][0]]
        while len(order) < len(tails):
            order.append(sum(neighbours[order[-1]]) - order[-2])
        return np.array(order[:: 2 if self.twins else 1], np.int32)

"""Induced subgraphs, numbered breadth first.

That keeps neighbours close in memory, and makes each connected component a range of vertices.
"""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Flags, Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.problems.vertex_cover.adjacency import (
    Adjacency,
    append,
    degree,
    empty_rows,
    row,
    row_chunks,
    touch_pages,
)
from solvers.problems.vertex_cover.effort import breathe, complete, steps_for
from solvers.run import Run

_VISITED, _REACHED, _NEXT_ROOT, _COMPONENTS = range(4)
# In place of a vertex's new number.
_LEFT_OUT, _UNSEEN = 2**32 - 1, 2**32 - 2


@dataclass(frozen=True)
class Subgraph:
    graph: Adjacency  # with sorted rows in order, and no repeats
    vertices: Indices  # their numbers in the graph that it was taken from
    borders: Indices  # component c runs from borders[c] to borders[c + 1]
    odd: Flags  # for each vertex, whether it is an odd distance from its component's first
    bipartite: Flags  # for each component

    def sizes(self) -> Indices:
        return np.diff(self.borders)

    def totals(self, of_vertices: Integers) -> Integers:
        """A sum for each component."""
        return np.add.reduceat(of_vertices, self.borders[:-1])

    def spread(self, of_components: AnyArray) -> AnyArray:
        """For each vertex, its component's entry."""
        return of_components.repeat(self.sizes())


class _Tour(NamedTuple):
    number_of: Indices
    order: Indices
    degrees: Indices
    odd: Flags
    borders: Indices
    bipartite: Flags
    counts: Integers


def induced(graph: Adjacency, keep: Flags, run: Run) -> Subgraph:
    """The kept vertices, which must have no loops. Components stay in their order."""
    size = int(np.count_nonzero(keep))
    tour = _Tour(
        number_of=np.uint32(_LEFT_OUT) - keep,
        order=np.empty(size, np.uint32),
        degrees=np.zeros(size, np.uint32),
        odd=np.empty(size, np.bool_),
        borders=np.empty(size + 1, np.uint32),
        bipartite=np.ones(size, np.bool_),
        counts=np.zeros(4, np.int64),
    )
    complete(partial(_explore, graph, tour), run)
    rows = empty_rows(tour.degrees, np.empty(size, np.int64))
    breathe(size, run)
    touch_pages(rows.neighbours, run)
    for first, last in row_chunks(rows, run):
        _fill_rows(graph, tour, rows, first, last)
    components = tour.counts[_COMPONENTS]
    tour.borders[components] = size
    return Subgraph(
        rows, tour.order, tour.borders[: components + 1], tour.odd, tour.bipartite[:components]
    )


@kernel
def _explore(graph: Adjacency, tour: _Tour, steps: int) -> int:
    counts, taken = tour.counts, 0
    while taken < steps and counts[_VISITED] < len(tour.order):
        if counts[_VISITED] < counts[_REACHED]:
            taken += _visit(graph, tour, counts[_VISITED])
            counts[_VISITED] += 1
            continue
        if tour.number_of[counts[_NEXT_ROOT]] == _UNSEEN:
            tour.borders[counts[_COMPONENTS]] = counts[_REACHED]
            counts[_COMPONENTS] += 1
            _reach(tour, counts[_NEXT_ROOT], False)
        counts[_NEXT_ROOT] += 1
        taken += 1
    return taken


@inlined
def _visit(graph: Adjacency, tour: _Tour, number: int) -> int:
    vertex, odd = widened(tour.order[number]), tour.odd[number]
    kept, clashes = 0, False
    for entry in row(graph, vertex):
        other = graph.neighbours[entry]
        if tour.number_of[other] == _UNSEEN:
            _reach(tour, widened(other), not odd)
        if tour.number_of[other] != _LEFT_OUT:
            kept += 1
            clashes |= tour.odd[tour.number_of[other]] == odd
    tour.degrees[number] = kept
    tour.bipartite[tour.counts[_COMPONENTS] - 1] &= not clashes
    return steps_for(degree(graph, vertex))


@inlined
def _reach(tour: _Tour, vertex: int, odd: bool) -> None:
    number = tour.counts[_REACHED]
    tour.number_of[vertex], tour.order[number], tour.odd[number] = number, vertex, odd
    tour.counts[_REACHED] += 1


@kernel
def _fill_rows(graph: Adjacency, tour: _Tour, rows: Adjacency, first: int, last: int) -> None:
    """Each vertex in turn joins its neighbours' rows, which sorts them."""
    for number in range(first, last):
        vertex = widened(tour.order[number])
        rows.weights[number] = graph.weights[vertex]
        for entry in row(graph, vertex):
            other = widened(tour.number_of[graph.neighbours[entry]])
            if other == _LEFT_OUT:
                continue
            if degree(rows, other) == 0 or rows.neighbours[rows.ends[other] - 1] != number:
                append(rows, other, number)

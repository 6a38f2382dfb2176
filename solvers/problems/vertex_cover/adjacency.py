"""A graph as lists of neighbours, with whole weights on its vertices."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.pacing import chunks
from solvers.problems.vertex_cover.effort import steps_for
from solvers.run import Run

_ENTRIES_PER_CHUNK = 200_000


class Adjacency(NamedTuple):
    """A vertex's row is neighbours[start:end]. There may be gaps between rows."""

    starts: Indices
    ends: Indices
    neighbours: Indices
    weights: Integers

    @property
    def size(self) -> int:
        return len(self.weights)

    def degrees(self) -> Indices:
        return self.ends - self.starts

    def steps_per_pass(self) -> int:
        return self.size + steps_for(len(self.neighbours))

    def is_unweighted(self) -> bool:
        return bool((self.weights == 1).all())

    def value_of(self, chosen: Flags) -> int:
        return value_of(self.weights, chosen)


def value_of(weights: Integers, chosen: Flags) -> int:
    return int(np.einsum("i,i", weights, chosen))


@inlined
def row(graph: Adjacency, vertex: int) -> range:
    """The positions of a vertex's neighbours."""
    return range(graph.starts[np.uint32(vertex)], graph.ends[np.uint32(vertex)])


@inlined
def degree(graph: Adjacency, vertex: int) -> int:
    return widened(graph.ends[np.uint32(vertex)]) - widened(graph.starts[np.uint32(vertex)])


@inlined
def is_free(graph: Adjacency, chosen: Flags, vertex: int) -> bool:
    """Whether none of its neighbours is chosen."""
    for entry in row(graph, vertex):  # noqa: SIM110 - Numba has no generator expressions
        if chosen[graph.neighbours[entry]]:
            return False
    return True


def row_chunks(graph: Adjacency, run: Run) -> Iterator[tuple[int, int]]:
    """Ranges of vertices whose rows, which must lie in order, take a few milliseconds."""
    first = 0
    while first < graph.size:
        limit = np.uint32(int(graph.starts[first]) + _ENTRIES_PER_CHUNK)
        last = min(int(graph.starts.searchsorted(limit)), first + _ENTRIES_PER_CHUNK)
        if last - first < graph.size:
            run.checkpoint()
        yield first, last
        first = last


def empty_rows(room: Indices, weights: Integers) -> Adjacency:
    starts = room.cumsum(dtype=np.uint32)
    neighbours = np.empty(starts[-1] if len(room) else 0, np.uint32)
    starts -= room
    return Adjacency(starts, starts.copy(), neighbours, weights)


@inlined
def append(graph: Adjacency, vertex: int, neighbour: int) -> None:
    graph.neighbours[graph.ends[vertex]] = neighbour
    graph.ends[vertex] += 1


def from_edges(tails: Indices, heads: Indices, weights: Integers, run: Run) -> Adjacency:
    """Loops and repeats stay in; `subgraph.induced` clears them out."""
    degrees = np.zeros(len(weights), np.uint32)
    for first, last in chunks(len(tails), run, _ENTRIES_PER_CHUNK // 2):
        _count_ends(tails[first:last], heads[first:last], degrees)
    graph = empty_rows(degrees, weights)
    touch_pages(graph.neighbours, run)
    for first, last in chunks(len(tails), run, _ENTRIES_PER_CHUNK // 2):
        _place_ends(tails[first:last], heads[first:last], graph)
    return graph


def touch_pages(fresh: Indices | Integers, run: Run) -> None:
    """Zero it in slices. Scattered writes would pay for all its fresh memory in the first."""
    for first, last in chunks(len(fresh), run):
        fresh[first:last] = 0


def mirror_entries(graph: Adjacency, run: Run) -> Indices:
    """For the entry of v in u's row, that of u in v's. Rows must be sorted."""
    mirror, next_in_row = np.empty(len(graph.neighbours), np.uint32), graph.starts.copy()
    for first, last in row_chunks(graph, run):
        _pair_entries(graph, mirror, next_in_row, first, last)
    return mirror


@kernel
def _count_ends(tails: Indices, heads: Indices, degrees: Indices) -> None:
    for edge in range(len(tails)):
        degrees[tails[edge]] += 1
        degrees[heads[edge]] += 1


@kernel
def _place_ends(tails: Indices, heads: Indices, graph: Adjacency) -> None:
    for edge in range(len(tails)):
        append(graph, tails[edge], heads[edge])
        append(graph, heads[edge], tails[edge])


@kernel
def _pair_entries(
    graph: Adjacency, mirror: Indices, next_in_row: Indices, first: int, last: int
) -> None:
    for vertex in range(first, last):
        for entry in row(graph, vertex):
            other = graph.neighbours[entry]
            mirror[entry] = next_in_row[other]
            next_in_row[other] += 1

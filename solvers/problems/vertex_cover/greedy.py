"""A maximal independent set, in one pass."""

from functools import partial

import numpy as np

from solvers.arrays import Flags, Indices, Integers
from solvers.kernels import kernel
from solvers.pacing import chunks
from solvers.problems.vertex_cover.adjacency import Adjacency, degree, is_free
from solvers.problems.vertex_cover.effort import complete, steps_for
from solvers.run import Run

# Sorting takes long in one call, and it is enough to know a rank roughly.
_RANKS_PER_DOUBLING = 16
_RANKS = 96 * _RANKS_PER_DOUBLING


def by_promise(graph: Adjacency, run: Run) -> Integers:
    """The vertices, those with the fewest neighbours for their weight first."""
    ranks, places = np.empty(graph.size, np.uint32), np.zeros(_RANKS + 1, np.int64)
    for first, last in chunks(graph.size, run):
        crowding = graph.ends[first:last] - graph.starts[first:last] + 1
        ratios = crowding * 2.0**61 / (graph.weights[first:last] + 0.5)
        ranks[first:last] = np.log2(ratios) * _RANKS_PER_DOUBLING
        places[1:] += np.bincount(ranks[first:last], minlength=_RANKS)
    order, places = np.empty(graph.size, np.int64), places.cumsum()
    for first, last in chunks(graph.size, run):
        _place_by_rank(ranks, places, order, first, last)
    return order


def choose_greedily(graph: Adjacency, order: Integers, chosen: Flags, run: Run) -> None:
    """Add to `chosen` each of these vertices that is free when its turn comes."""
    complete(partial(_choose, graph, order, chosen, np.zeros(1, np.int64)), run)


@kernel
def _place_by_rank(
    ranks: Indices, places: Integers, order: Integers, first: int, last: int
) -> None:
    for vertex in range(first, last):
        order[places[ranks[vertex]]] = vertex
        places[ranks[vertex]] += 1


@kernel
def _choose(graph: Adjacency, order: Integers, chosen: Flags, done: Integers, steps: int) -> int:
    taken = 0
    while taken < steps and done[0] < len(order):
        vertex = order[done[0]]
        chosen[vertex] = chosen[vertex] or is_free(graph, chosen, vertex)
        done[0] += 1
        taken += steps_for(degree(graph, vertex))
    return taken

"""An independent set whose move forces a vertex in and evicts its neighbours."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.problems.vertex_cover.adjacency import Adjacency, degree, row, row_chunks
from solvers.run import Run

_IN_THE_SET = 2**62  # taken off the gain of a chosen vertex
LEAST_GAIN = -_IN_THE_SET // 2  # below that of any other
VALUE, BEST = 0, 1


class Gains(NamedTuple):
    graph: Adjacency
    gains: Integers  # of forcing each vertex in: its weight, less that of its chosen neighbours
    chosen: Flags
    best: Flags
    values: Integers  # of the two sets


def new_gains(graph: Adjacency) -> Gains:
    chosen, best = np.zeros((2, graph.size), np.bool_)
    return Gains(graph, graph.weights.copy(), chosen, best, np.zeros(2, np.int64))


def restart_from(state: Gains, start: Flags, run: Run) -> None:
    """Take in this set's vertices, and forget the best."""
    for first, last in row_chunks(state.graph, run):
        _force_range(state, start, first, last)
    state.values[BEST] = -1


def best_of(state: Gains) -> Flags:
    return state.chosen if state.values[VALUE] >= state.values[BEST] else state.best


@kernel
def _force_range(state: Gains, wanted: Flags, first: int, last: int) -> None:
    for vertex in range(first, last):
        if wanted[vertex] and not state.chosen[vertex]:
            force(state, vertex)


@inlined
def keep_if_best(state: Gains) -> None:
    """It costs a byte for each vertex, so call it once a sweep."""
    if state.values[VALUE] >= state.values[BEST]:
        state.values[BEST] = state.values[VALUE]
        for vertex in range(len(state.best)):
            state.best[vertex] = state.chosen[vertex]


@inlined
def is_chosen(state: Gains, vertex: np.uint32) -> bool:
    """Read from its gain, which on a large graph saves a trip to memory."""
    return bool(state.gains[vertex] < LEAST_GAIN)


@inlined
def force(state: Gains, vertex: int) -> int:
    """Returns the entries read."""
    graph, weight, looks = state.graph, state.graph.weights[np.uint64(vertex)], 0
    for entry in row(graph, vertex):
        other = graph.neighbours[entry]
        state.gains[other] -= weight
        if is_chosen(state, other):
            looks += _evict(state, widened(other))
    _toggle(state, vertex, 1)
    return looks + degree(graph, vertex)


@inlined
def _evict(state: Gains, vertex: int) -> int:
    graph, weight = state.graph, state.graph.weights[np.uint64(vertex)]
    for entry in row(graph, vertex):
        state.gains[graph.neighbours[entry]] += weight
    _toggle(state, vertex, -1)
    return degree(graph, vertex)


@inlined
def _toggle(state: Gains, vertex: int, sign: int) -> None:
    state.chosen[np.uint64(vertex)] = sign > 0
    state.gains[np.uint64(vertex)] -= sign * _IN_THE_SET
    state.values[VALUE] += sign * state.graph.weights[np.uint64(vertex)]

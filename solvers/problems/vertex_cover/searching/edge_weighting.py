"""Edge-weighting search for unweighted graphs, after NuMVC (Cai, Su, Luo and Sattar).

It keeps one vertex too few for a cover. A move drops the vertex that costs least to drop, and
adds an end of a random uncovered edge. Edges that stay uncovered grow heavier until they win.

All that is known of a vertex is one 64-bit key, and the smallest key is the one to drop:

    outside the cover | just added | score (32 bits) | time of its last move (28) | may be added

The score is the weight of its edges to vertices outside the cover.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.random import RandomState, new_state, next_below
from solvers.pacing import Span
from solvers.problems.vertex_cover.adjacency import (
    Adjacency,
    degree,
    mirror_entries,
    row,
    row_chunks,
)
from solvers.problems.vertex_cover.effort import spend, steps_for
from solvers.problems.vertex_cover.searching.part import Part
from solvers.run import Run

MOST_VERTICES = 30_000

_OUTSIDE, _JUST_ADDED, _MAY_BE_ADDED = 1 << 62, 1 << 61, 1
_SCORE_SHIFT = 29
_SCORE = _JUST_ADDED - (1 << _SCORE_SHIFT)
_TIME = (1 << _SCORE_SHIFT) - 2
_BLOCK = 64
_MOST_WEIGHT = 2**30
_REMEMBERED = 0.3  # the share of each edge's weight that is left after forgetting
_UNCOVERED, _CLOCK, _VALUE, _BEST, _LAST_ADDED, _WEIGHT_ADDED = range(6)


class _Weighting(NamedTuple):
    graph: Adjacency
    mirror: Indices
    edge_weights: Indices  # for each entry
    keys: Integers  # filled up to whole blocks
    floors: Integers  # for each block, at most its smallest key
    uncovered: Indices  # an entry of each such edge
    best: Flags
    random: RandomState
    counters: Integers
    is_dense: bool  # if so a move touches most blocks, and floors are not kept
    forget_at: int


class EdgeWeighting:
    def __init__(self, part: Part, run: Run) -> None:
        self._part, graph = part, part.whole.graph
        entries, blocks = len(graph.neighbours), -(-graph.size // _BLOCK)
        self._state = _Weighting(
            graph,
            mirror_entries(graph, run),
            edge_weights=np.ones(entries, np.uint32),
            keys=np.full(blocks * _BLOCK, _OUTSIDE),
            floors=np.zeros(blocks, np.int64),
            uncovered=np.empty(entries, np.uint32),
            best=np.empty(graph.size, np.bool_),
            random=new_state(run.rng),
            counters=np.array([0, 0, 0, -1, 0, 0]),  # with no best yet
            is_dense=entries > blocks * graph.size // 2,
            forget_at=min(_MOST_WEIGHT, graph.size * entries // 4),
        )

    def take_turn(self, span: Span) -> None:
        part, state = self._part, self._state
        if part.value > state.counters[_BEST]:
            self._start_from(part.chosen, span.run)
        try:
            spend(span, lambda _, steps: self._search(steps, span.run))
        finally:
            part.adopt(state.best, "edge-weighting")

    def _search(self, steps: int, run: Run) -> int:
        state = self._state
        if state.counters[_WEIGHT_ADDED] >= state.forget_at:
            state.counters[_WEIGHT_ADDED] = _REMEMBERED * state.forget_at
            self._rescore(_REMEMBERED, run)
        taken = _swap(state, self._part.goal, steps)
        if taken < steps and state.counters[_WEIGHT_ADDED] >= state.forget_at:
            return taken + self._search(steps - taken, run)
        return taken

    def _start_from(self, chosen: Flags, run: Run) -> None:
        state = self._state
        state.best[:] = chosen
        state.keys[: len(chosen)] = chosen * _OUTSIDE | _MAY_BE_ADDED
        state.counters[[_UNCOVERED, _VALUE, _BEST]] = 0, self._part.value, self._part.value
        self._rescore(1.0, run)

    def _rescore(self, share_kept: float, run: Run) -> None:
        self._state.floors[:] = 0
        for first, last in row_chunks(self._state.graph, run):
            _rescore_rows(self._state, share_kept, first, last)


@kernel
def _rescore_rows(state: _Weighting, share_kept: float, first: int, last: int) -> None:
    for vertex in range(first, last):
        score = 0
        for entry in row(state.graph, vertex):
            state.edge_weights[entry] = max(1, int(state.edge_weights[entry] * share_kept))
            if state.keys[state.graph.neighbours[entry]] >= _OUTSIDE:
                score += state.edge_weights[entry]
        state.keys[vertex] = state.keys[vertex] & ~_SCORE | score << _SCORE_SHIFT


@kernel
def _swap(state: _Weighting, goal: int, steps: int) -> int:
    """Also returns early when it is time to forget."""
    counters, taken = state.counters, 0
    while taken < steps and counters[_WEIGHT_ADDED] < state.forget_at:
        is_cover = counters[_UNCOVERED] == 0
        if is_cover and counters[_VALUE] > counters[_BEST]:
            counters[_BEST] = counters[_VALUE]
            for vertex in range(len(state.best)):
                state.best[vertex] = state.keys[vertex] >= _OUTSIDE
            taken += steps_for(len(state.best))
        if counters[_BEST] >= goal or counters[_VALUE] == len(state.best):
            break
        counters[_CLOCK] = (counters[_CLOCK] + 2) & _TIME
        looks = _drop(state, _cheapest(state))
        counters[_VALUE] += is_cover
        if not is_cover:
            looks += _add(state, _end_to_add(state))
            looks += _weigh_uncovered(state)
        taken += steps_for(looks + 2 * _BLOCK + len(state.floors))
    return taken


@inlined
def _cheapest(state: _Weighting) -> int:
    floors, keys = state.floors, state.keys
    if state.is_dense:
        for block in range(len(floors)):
            floors[block] = _smallest(keys, block * _BLOCK, _BLOCK)
    while True:
        floor = _smallest(floors, 0, len(floors))
        block = _position(floors, 0, len(floors), floor)
        floors[block] = _smallest(keys, block * _BLOCK, _BLOCK)
        if floors[block] == floor:
            return _position(keys, block * _BLOCK, _BLOCK, floor)


@inlined
def _smallest(values: Integers, first: int, count: int) -> int:
    smallest = 2**63 - 1
    for at in range(count):
        smallest = min(smallest, values[np.uint64(first + at)])
    return smallest


@inlined
def _position(values: Integers, first: int, count: int, wanted: int) -> int:
    """With no early exit, so that it runs in vector instructions."""
    found = 0
    for at in range(count):
        found = max(found, at if values[np.uint64(first + at)] == wanted else 0)
    return first + found


@inlined
def _drop(state: _Weighting, vertex: int) -> int:
    graph, keys, counters = state.graph, state.keys, state.counters
    keys[counters[_LAST_ADDED]] &= ~_JUST_ADDED
    _lower_floor(state, counters[_LAST_ADDED])
    keys[vertex] = keys[vertex] & _SCORE | _OUTSIDE | counters[_CLOCK]
    for entry in row(graph, vertex):
        other = graph.neighbours[entry]
        keys[other] = (
            keys[other] + (widened(state.edge_weights[entry]) << _SCORE_SHIFT) | _MAY_BE_ADDED
        )
        if keys[other] >= _OUTSIDE:
            state.uncovered[counters[_UNCOVERED]] = entry
            counters[_UNCOVERED] += 1
    return degree(graph, vertex)


@inlined
def _end_to_add(state: _Weighting) -> int:
    """The one that may be added; if both may, that with the higher score, or else the older."""
    entry = state.uncovered[next_below(state.random, state.counters[_UNCOVERED])]
    one, other = _ends(state, entry)
    return one if _merit(state.keys[one]) > _merit(state.keys[other]) else other


@inlined
def _merit(key: int) -> int:
    return (key ^ _TIME) * (key & _MAY_BE_ADDED)


@inlined
def _add(state: _Weighting, vertex: int) -> int:
    graph, keys = state.graph, state.keys
    keys[vertex] = keys[vertex] & _SCORE | _JUST_ADDED | state.counters[_CLOCK]
    state.counters[_LAST_ADDED] = vertex
    _lower_floor(state, vertex)
    for entry in row(graph, vertex):
        other = graph.neighbours[entry]
        keys[other] = (
            keys[other] - (widened(state.edge_weights[entry]) << _SCORE_SHIFT) | _MAY_BE_ADDED
        )
        if not state.is_dense:
            _lower_floor(state, widened(other))
    return degree(graph, vertex)


@inlined
def _weigh_uncovered(state: _Weighting) -> int:
    """Strike off the edges that are covered now, and make the others heavier."""
    keys, count, kept = state.keys, state.counters[_UNCOVERED], 0
    for at in range(count):
        entry = state.uncovered[at]
        one, other = _ends(state, entry)
        if keys[one] & keys[other] >= _OUTSIDE:
            state.edge_weights[entry] += 1
            state.edge_weights[state.mirror[entry]] += 1
            keys[one] += 1 << _SCORE_SHIFT
            keys[other] += 1 << _SCORE_SHIFT
            state.uncovered[kept] = entry
            kept += 1
    state.counters[_UNCOVERED] = kept
    state.counters[_WEIGHT_ADDED] += kept
    return widened(4 * count)


@inlined
def _ends(state: _Weighting, entry: int) -> tuple[int, int]:
    neighbours = state.graph.neighbours
    return widened(neighbours[entry]), widened(neighbours[state.mirror[entry]])


@inlined
def _lower_floor(state: _Weighting, vertex: int) -> None:
    block = np.uint64(vertex) // np.uint64(_BLOCK)
    state.floors[block] = min(state.floors[block], state.keys[np.uint64(vertex)])

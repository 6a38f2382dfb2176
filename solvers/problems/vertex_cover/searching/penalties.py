"""Vertex-penalty search for dense unweighted graphs, after DLS-MC (Pullan and Hoos).

A cycle grows a set from one vertex and swaps along its plateau, always by the least penalised
vertex; those it ends with are penalised. That finds sets hidden among vertices of high degree,
which the other searches avoid.

The smallest key is the vertex to force in next:

    used in this cycle | chosen neighbours | penalty | a random tie-break | the vertex
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.random import RandomState, mixed, new_state, next_bits
from solvers.pacing import Span
from solvers.problems.vertex_cover.adjacency import Adjacency, degree, row
from solvers.problems.vertex_cover.effort import spend, steps_for
from solvers.problems.vertex_cover.searching.part import Part
from solvers.run import Run

MOST_VERTICES = 1 << 12

_TIE_BREAK, _PENALTY, _CONFLICT, _USED = MOST_VERTICES, 1 << 24, 1 << 48, 1 << 61
_PENALISED_SHARE = 0.75  # penalties fade at the pace that keeps this many vertices penalised
_VALUE, _BEST, _DELAY, _CYCLES_TO_FADE = range(4)


class _Cycles(NamedTuple):
    graph: Adjacency
    keys: Integers
    chosen: Flags
    best: Flags
    random: RandomState
    counters: Integers


class Penalties:
    def __init__(self, part: Part, run: Run) -> None:
        self._part, graph = part, part.whole.graph
        chosen, best = np.zeros((2, graph.size), np.bool_)
        keys, counters = np.arange(graph.size), np.array([0, 0, 2, 2])
        self._state = _Cycles(graph, keys, chosen, best, new_state(run.rng), counters)

    def take_turn(self, span: Span) -> None:
        try:
            spend(span, lambda _, steps: _cycle(self._state, self._part.goal, steps))
        finally:
            self._part.adopt(self._state.best, "penalties")


@kernel
def _cycle(state: _Cycles, goal: int, steps: int) -> int:
    counters, taken = state.counters, 0
    while taken < steps and counters[_BEST] < goal:
        last, looks = _climb(state)
        if counters[_VALUE] > counters[_BEST]:
            counters[_BEST] = counters[_VALUE]
            for vertex in range(len(state.best)):
                state.best[vertex] = state.chosen[vertex]
        _penalise(state)
        taken += steps_for(looks + _restart_from(state, last))
    return taken


@inlined
def _climb(state: _Cycles) -> tuple[int, int]:
    """Add where possible and otherwise swap. Returns the last vertex in, and the entries read."""
    graph, keys = state.graph, state.keys
    last, looks, swaps = 0, 0, 0
    while True:
        key = 2**63 - 1
        for vertex in range(len(keys)):
            key = min(key, keys[vertex])
        swaps = swaps + 1 if key >= _CONFLICT else 0
        if key >= 2 * _CONFLICT or swaps > state.counters[_VALUE]:
            return last, looks
        last = key % MOST_VERTICES
        if swaps:
            for entry in row(graph, last):
                if state.chosen[graph.neighbours[entry]]:
                    looks += _toggle(state, widened(graph.neighbours[entry]))
                    break
        keys[last] |= _USED
        looks += _toggle(state, last) + len(keys) // 4


@inlined
def _toggle(state: _Cycles, vertex: int) -> int:
    sign = -1 if state.chosen[vertex] else 1
    state.chosen[vertex] = sign > 0
    state.counters[_VALUE] += sign
    for entry in row(state.graph, vertex):
        state.keys[state.graph.neighbours[entry]] += sign * _CONFLICT
    return degree(state.graph, vertex)


@inlined
def _penalise(state: _Cycles) -> None:
    keys, counters = state.keys, state.counters
    counters[_CYCLES_TO_FADE] -= 1
    fades, penalised = counters[_CYCLES_TO_FADE] == 0, 0
    for vertex in range(len(keys)):
        keys[vertex] += _PENALTY * state.chosen[vertex]
        has_penalty = keys[vertex] & (_CONFLICT - _PENALTY) != 0
        keys[vertex] -= _PENALTY * (fades & has_penalty)
        penalised += has_penalty
    if fades:
        change = -1 if penalised > _PENALISED_SHARE * len(keys) else 1
        counters[_CYCLES_TO_FADE] = counters[_DELAY] = max(1, counters[_DELAY] + change)


@inlined
def _restart_from(state: _Cycles, kept: int) -> int:
    """Leave only this vertex chosen, with new tie-breaks for all."""
    keys, salt = state.keys, widened(next_bits(state.random))
    for vertex in range(len(keys)):
        tie_break = mixed(salt + vertex) & (_PENALTY - _TIE_BREAK)
        keys[vertex] = keys[vertex] & (_CONFLICT - _PENALTY) | tie_break | vertex
        state.chosen[vertex] = False
    state.counters[_VALUE] = 0
    keys[kept] |= _USED
    return _toggle(state, kept) + 2 * len(keys)

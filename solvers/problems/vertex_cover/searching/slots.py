"""Search for unweighted graphs that split into barely more cliques than the best set has vertices.

Such a graph is a constraint problem: each clique is a *slot* to fill with one of its vertices.
This keeps every slot filled and moves to lessen the clashes, as Rosin's ULSA does. When few are
left, emptying a slot for each gives an independent set.

Vertices are renumbered so that each slot's are a range.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import trailing_zeros
from solvers.kernels.random import RandomState, new_state, next_below, next_bits
from solvers.kernels.tallies import Tallies, adjust
from solvers.pacing import Span, chunks
from solvers.problems.vertex_cover.cliques import clique_partition
from solvers.problems.vertex_cover.effort import spend, steps_for
from solvers.problems.vertex_cover.searching.part import Part
from solvers.run import Run

MOST_VERTICES = 4096

_MOST_SLOTS = 255  # a vertex's clashes are counted in a byte
_SPARE_SLOTS = 0.1  # as a share of the best value
_TURNS_TO_SIT_OUT = 2
_ROWS_PER_CHUNK = 64
_PAIRS_A_SLOT_MAY_END = 3
_NO_MOVE = 2**62
_PAIRS, _CLOCK, _BEST = range(3)


class _Slots(NamedTuple):
    rows: Integers  # for each vertex, as bits, its neighbours in other slots
    borders: Integers  # slot s has the vertices from borders[s] to borders[s + 1]
    slot_of: Integers
    filled: Integers  # each slot's vertex
    filled_bits: Integers
    changed_at: Integers
    clashes: Tallies  # for each vertex, its neighbours among the filled
    pairs: Integers  # rows of two slots whose vertices clash
    emptied: Flags
    best: Flags
    random: RandomState
    counters: Integers


class Slots:
    def __init__(self, part: Part, run: Run) -> None:
        self._part, self._run = part, run
        self._reached = self._turns_to_sit_out = 0

    def take_turn(self, span: Span) -> None:
        """It passes while the others are far from the ceiling, and when it has lost to them."""
        part = self._part
        most = min(_MOST_SLOTS, 1 + (1 + _SPARE_SLOTS) * part.value)
        if part.ceilings.sum() > most or self._slot_of.max() >= most:
            return
        if self._turns_to_sit_out:
            self._turns_to_sit_out -= 1
            return
        state = self._state
        # Values below the part's are of no interest, and looking out for them takes time.
        state.counters[_BEST] = unreached = max(self._reached, part.value - 1)
        try:
            spend(span, lambda _, steps: _move(state, part.goal, steps))
        finally:
            if state.counters[_BEST] > unreached:
                self._reached = state.counters[_BEST]
                part.adopt(state.best[self._number_of], "slots")
        self._turns_to_sit_out = _TURNS_TO_SIT_OUT * (self._reached < part.value)

    @cached_property
    def _slot_of(self) -> Integers:
        return clique_partition(self._part.whole, self._run)

    @cached_property
    def _number_of(self) -> Integers:
        return self._slot_of.argsort(kind="stable").argsort()

    @cached_property
    def _state(self) -> _Slots:
        joined, sizes = self._joined(), np.bincount(self._slot_of)
        borders, count = np.r_[0, sizes.cumsum()], len(sizes)
        filled = borders[:-1].copy()
        pairs = np.empty((count * count, 2), np.int64)
        clashing = np.argwhere(np.triu(joined[np.ix_(filled, filled)]))
        pairs[: len(clashing)] = clashing
        return _Slots(
            rows=_as_words(joined),
            borders=borders,
            slot_of=np.sort(self._slot_of),
            filled=filled,
            filled_bits=_as_words(np.isin(np.arange(joined.shape[1]), filled)),
            changed_at=np.zeros(count, np.int64),
            clashes=joined[filled].sum(axis=0, dtype=np.uint8),
            pairs=pairs,
            emptied=np.zeros(count, np.bool_),
            best=np.zeros(len(joined), np.bool_),
            random=new_state(self._run.rng),
            counters=np.array([len(clashing), 0, 0]),
        )

    def _joined(self) -> Flags:
        """A matrix of the edges between different slots, with rows of whole words."""
        graph, slot_of, number_of = self._part.whole.graph, self._slot_of, self._number_of
        joined = np.zeros((graph.size, -(-graph.size // 64) * 64), np.bool_)
        for first, last in chunks(graph.size, self._run, _ROWS_PER_CHUNK):
            for vertex in range(first, last):
                others = graph.neighbours[graph.starts[vertex] : graph.ends[vertex]]
                joined[number_of[vertex], number_of[others]] = slot_of[others] != slot_of[vertex]
        return joined


def _as_words(flags: Flags) -> Integers:
    return np.packbits(flags, axis=-1, bitorder="little").view(np.int64)


@kernel
def _move(state: _Slots, goal: int, steps: int) -> int:
    counters, taken = state.counters, 0
    while taken < steps:
        may_empty = len(state.filled) - counters[_BEST] - 1
        if counters[_PAIRS] <= _PAIRS_A_SLOT_MAY_END * may_empty:
            _keep_if_best(state)
        if counters[_BEST] >= goal or counters[_PAIRS] == 0:
            break
        slot, vertex = _next_move(state)
        _refill(state, slot, vertex)
        taken += steps_for(len(state.clashes) // 16 + len(state.filled))
    return taken


@inlined
def _next_move(state: _Slots) -> tuple[int, int]:
    """Of a random clash, change the slot that has stood longer, unless the other does better.

    The other is asked only if the first would add clashes, and never straight after it changed.
    """
    pair = next_below(state.random, state.counters[_PAIRS])
    older, newer = state.pairs[pair, 0], state.pairs[pair, 1]
    if state.changed_at[newer] < state.changed_at[older]:
        older, newer = newer, older
    cost, vertex = _best_change(state, older)
    if cost > 0 and state.changed_at[newer] != state.counters[_CLOCK]:
        other_cost, other = _best_change(state, newer)
        if other_cost < cost or (other_cost == cost and next_bits(state.random) & 1):
            return newer, other
    return older, vertex


@inlined
def _best_change(state: _Slots, slot: int) -> tuple[int, int]:
    """The clashes that it adds, and the vertex. Ties fall at random."""
    current, salt = state.filled[slot], widened(next_bits(state.random)) | 1
    least = _NO_MOVE | current
    for vertex in range(state.borders[slot], state.borders[slot + 1]):
        tie_break = (vertex + 1) * salt >> 32 & 0xFFFF0000
        key = widened(state.clashes[np.uint64(vertex)]) << 32 | tie_break | vertex
        least = min(least, _NO_MOVE | current if vertex == current else key)
    return (least >> 32) - widened(state.clashes[current]), least & 0xFFFF


@inlined
def _refill(state: _Slots, slot: int, vertex: int) -> None:
    rows, pairs, old, count = state.rows, state.pairs, state.filled[slot], 0
    for at in range(state.counters[_PAIRS]):
        one, other = pairs[at, 0], pairs[at, 1]
        pairs[np.uint64(count), 0], pairs[np.uint64(count), 1] = one, other
        count += (one != slot) & (other != slot)
    for word in range(len(state.filled_bits)):
        neighbours = rows[np.uint64(vertex), word]
        adjust(state.clashes, 64 * word, neighbours, rows[np.uint64(old), word])
        clashing = neighbours & state.filled_bits[word]
        while clashing:
            pairs[count, 0] = slot
            pairs[count, 1] = state.slot_of[np.uint64(64 * word + trailing_zeros(clashing))]
            count += 1
            clashing &= clashing - 1
    for changed in (old, vertex):
        state.filled_bits[np.uint64(changed >> 6)] ^= 1 << (changed & 63)
    state.counters[_PAIRS] = count
    state.counters[_CLOCK] += 1
    state.filled[slot], state.changed_at[slot] = vertex, state.counters[_CLOCK]


@inlined
def _keep_if_best(state: _Slots) -> None:
    """End each clash by emptying the slot that has more of them."""
    emptied, filled, value = state.emptied, state.filled, len(state.filled)
    emptied[:] = False
    for at in range(state.counters[_PAIRS]):
        one, other = state.pairs[at, 0], state.pairs[at, 1]
        if not (emptied[one] or emptied[other]):
            worse = one if state.clashes[filled[one]] > state.clashes[filled[other]] else other
            emptied[worse] = True
            value -= 1
    if value > state.counters[_BEST]:
        state.counters[_BEST] = value
        state.best[:] = False
        for slot in range(len(filled)):
            state.best[filled[slot]] = not emptied[slot]

"""Compound moves for annealing: force a vertex in, then mend the damage nearby.

With weights, one heavy vertex evicts two light ones far more easily than they get back, and plain
moves drift that way. A chain is judged only as a whole: after its first vertex it keeps forcing
in the best neighbour of those just evicted, and is undone if that does not pay.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.kernels import inlined, widened
from solvers.problems.vertex_cover.adjacency import degree, row
from solvers.problems.vertex_cover.searching.gains import LEAST_GAIN, VALUE, Gains, force, is_chosen

_LONGEST = 40
_RECENT = 3  # a repair is sought next to this many of the vertices last evicted
_MOST_READ = 500  # of the row of each


class Chains(NamedTuple):
    losses: int  # a chain may go on through this many moves that gain nothing
    slack: float  # and may fall this far below what it must gain in the end
    number: Integers  # of the chain being tried
    moved_in: Integers  # for each vertex, the last chain that moved it
    evicted: Integers  # by this chain, of the vertices that were chosen before it


def new_chains(size: int, losses: int, slack: float) -> Chains:
    number, moved_in = np.zeros(1, np.int64), np.zeros(size, np.int64)
    return Chains(losses, slack, number, moved_in, np.empty(size, np.int64))


@inlined
def try_chain(state: Gains, chains: Chains, vertex: int, threshold: float) -> int:
    """Keep it if it gains more than the threshold. Returns the entries read."""
    before, count, looks, losses = state.values[VALUE], 0, 0, 0
    chains.number[0] += 1
    for _ in range(_LONGEST):
        count = _note_move(state, chains, vertex, count)
        looks += force(state, vertex) + degree(state.graph, vertex)
        vertex, gain, read = _best_repair(state, chains, count)
        looks += read
        if gain <= 0:
            change, losses = state.values[VALUE] - before, losses + 1
            too_deep = losses > chains.losses or change + gain < threshold - chains.slack
            if change > threshold or too_deep or gain == LEAST_GAIN:
                break
    if state.values[VALUE] - before <= threshold:
        for at in range(count):
            looks += force(state, chains.evicted[at])
    return looks


@inlined
def _note_move(state: Gains, chains: Chains, vertex: int, count: int) -> int:
    """Mark the vertex, and list those that it will evict. Returns the list's new length."""
    chains.moved_in[vertex] = chains.number[0]
    for entry in row(state.graph, vertex):
        other = state.graph.neighbours[entry]
        if is_chosen(state, other) and chains.moved_in[other] != chains.number[0]:
            chains.moved_in[other], chains.evicted[count] = chains.number[0], other
            count += 1
    return count


@inlined
def _best_repair(state: Gains, chains: Chains, count: int) -> tuple[int, int, int]:
    """A vertex that this chain has not moved, its gain, and the entries read."""
    graph, best, most, looks = state.graph, 0, LEAST_GAIN, 0
    for at in range(max(0, count - _RECENT), count):
        start, length = graph.starts[chains.evicted[at]], degree(graph, chains.evicted[at])
        looks += min(length, _MOST_READ)
        for offset in range(min(length, _MOST_READ)):
            other = graph.neighbours[np.uint64(start + offset)]
            if state.gains[other] > most and chains.moved_in[other] != chains.number[0]:
                best, most = widened(other), state.gains[other]
    return best, most, looks

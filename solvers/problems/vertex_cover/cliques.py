"""A bound from cliques, of each of which an independent set has at most one vertex.

Each clique takes the same amount off the weight of all its vertices. When no weight is left,
the amounts add up to at least the value of any independent set.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from solvers.arrays import Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.problems.vertex_cover.adjacency import Adjacency, degree, row
from solvers.problems.vertex_cover.effort import Allowance, breathe, steps_for
from solvers.problems.vertex_cover.greedy import by_promise
from solvers.problems.vertex_cover.subgraph import Subgraph
from solvers.run import Run

_SHARE_OF_TIME = 0.1
_LEAST_STEPS, _MOST_PASSES = 2_000_000, 200
_MOST_ORDERS = 6
_MOST_VOTERS = 256
_HUB = 64  # a row this many times longer than the list of candidates is not read whole


class _Covering(NamedTuple):
    graph: Adjacency
    order: Integers
    done: Integers
    left: Integers  # of each vertex's weight
    amounts: Integers  # of the cliques grown from each vertex
    seeds: Indices  # for each vertex, the one that its last clique was grown from
    members: Indices  # the clique, and after it the candidates: neighbours of all its vertices
    votes: Indices  # for a candidate, 1 + its neighbours among the candidates; otherwise 0


def clique_ceilings(whole: Subgraph, run: Run) -> Integers:
    """For each component, a value that none of its independent sets passes."""
    ceilings = whole.totals(whole.graph.weights)
    for covering in _coverings(whole.graph, run):
        breathe(whole.graph.size, run)
        ceilings = np.minimum(
            ceilings, whole.totals(covering.amounts) + whole.totals(covering.left)
        )
    return ceilings


def clique_partition(whole: Subgraph, run: Run) -> Integers:
    """For each vertex of an unweighted graph, the number of its clique, of as few as it finds."""
    seeds = min((one.seeds for one in _coverings(whole.graph, run)), key=lambda one: len(set(one)))
    return np.unique(seeds, return_inverse=True)[1]


def _coverings(graph: Adjacency, run: Run) -> Iterator[_Covering]:
    """One from the most promising vertices and, if the graph is small, some from random ones."""
    order, size = by_promise(graph, run), 1 + graph.steps_per_pass()
    allowance = Allowance(run, _SHARE_OF_TIME, _LEAST_STEPS + _MOST_PASSES * size)
    for _ in range(_MOST_ORDERS):
        covering = _Covering(
            graph,
            order,
            done=np.zeros(1, np.int64),
            left=graph.weights.copy(),
            amounts=np.zeros(graph.size, np.int64),
            seeds=np.arange(graph.size, dtype=np.uint32),
            members=np.empty(graph.size, np.uint32),
            votes=np.zeros(graph.size, np.uint32),
        )
        allowance.completes(partial(_cover, covering))
        yield covering
        if allowance.used > _LEAST_STEPS // 2 or allowance.is_spent():
            return
        order = run.rng.permutation(order)


@kernel
def _cover(covering: _Covering, steps: int) -> int:
    left, members, taken = covering.left, covering.members, 0
    while taken < steps and covering.done[0] < len(covering.order):
        seed = covering.order[covering.done[0]]
        if left[seed] == 0:
            covering.done[0] += 1
            taken += 1
            continue
        size, looks = _grow_clique(covering, seed)
        amount = left[seed]
        for at in range(size):
            amount = min(amount, left[members[at]])
        for at in range(size):
            left[members[at]] -= amount
            covering.seeds[members[at]] = seed
        covering.amounts[seed] += amount
        taken += steps_for(looks)
    return taken


@inlined
def _grow_clique(covering: _Covering, seed: int) -> tuple[int, int]:
    """Keep adding the candidate with the most votes. Returns the size, and the entries read."""
    graph, members, votes = covering.graph, covering.members, covering.votes
    members[0], size, end, looks = seed, 1, 1, degree(graph, seed)
    for entry in row(graph, seed):
        members[end] = graph.neighbours[entry]
        end += covering.left[graph.neighbours[entry]] > 0
    count_again_at = end
    while size < end:
        if end - size <= count_again_at:
            looks += _count_votes(covering, size, end)
            count_again_at = (end - size) // 2
        for at in range(size + 1, end):
            if votes[members[at]] > votes[members[size]]:
                members[size], members[at] = members[at], members[size]
        joined = widened(members[size])
        votes[joined], looks = 0, looks + 8 * (end - size)
        size += 1
        end = _keep_neighbours_of(covering, joined, size, end)
    return size, looks


@inlined
def _count_votes(covering: _Covering, first: int, end: int) -> int:
    graph, members, votes, looks = covering.graph, covering.members, covering.votes, 0
    for at in range(first, end):
        votes[members[at]] = 1
    for at in range(first, min(end, first + _MOST_VOTERS)):
        voter = widened(members[at])
        if degree(graph, voter) <= _HUB * (end - first):
            looks += degree(graph, voter)
            for entry in row(graph, voter):
                votes[graph.neighbours[entry]] += votes[graph.neighbours[entry]] > 0
    return looks


@inlined
def _keep_neighbours_of(covering: _Covering, vertex: int, first: int, end: int) -> int:
    members, kept = covering.members, first
    for at in range(first, end):
        if _are_joined(covering.graph, vertex, widened(members[at])):
            members[kept] = members[at]
            kept += 1
        else:
            covering.votes[members[at]] = 0
    return kept


@inlined
def _are_joined(graph: Adjacency, vertex: int, other: int) -> bool:
    """By binary search of a row that is not empty."""
    low, count = widened(graph.starts[vertex]), degree(graph, vertex)
    while count > 1:
        half = count >> 1
        low += half * (graph.neighbours[np.uint64(low + half)] <= other)
        count -= half
    return bool(graph.neighbours[low] == other)

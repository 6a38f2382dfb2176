"""The linear relaxation, solved as a maximum flow by push and relabel.

Each vertex has a left copy that supplies its weight and a right copy that demands it, and each
edge joins either end's left copy to the other's right. Half of any flow is a lower bound on
a cover, and a minimum cut settles some vertices for good (Nemhauser and Trotter). A bipartite
component needs only one copy of each vertex, and its cut settles them all (König).
"""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Indices, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.pacing import chunks
from solvers.problems.vertex_cover.adjacency import (
    Adjacency,
    degree,
    mirror_entries,
    row,
    touch_pages,
)
from solvers.problems.vertex_cover.effort import Allowance, breathe, steps_for
from solvers.problems.vertex_cover.subgraph import Subgraph
from solvers.run import Run

_STRANDED = 2**31  # the label of a copy that can reach no demand
_HEAD, _TAIL = 0, 1


@dataclass(frozen=True)
class Relaxation:
    ceilings: Integers  # for each component, a value that no independent set passes
    # Some optimum chooses all of `chosen`, and none of the other settled vertices.
    settled: Flags
    chosen: Flags


class _Network(NamedTuple):
    """Copy v is vertex v's left one, and copy size + v its right one."""

    graph: Adjacency
    mirror: Indices
    inflow: Integers  # for each entry: from the neighbour's left copy into this row's right one
    excess: Integers  # negative for an unmet demand
    labels: Indices  # at most the distance to an unmet demand
    queue: Indices  # a ring, whose length is a power of two
    ends: Integers


def relax(whole: Subgraph, allowance: Allowance) -> Relaxation:
    """If the allowance runs out, the ceilings are looser and nothing is settled."""
    graph, size, run = whole.graph, whole.graph.size, allowance.run
    two_sided = whole.spread(whole.bipartite)
    supplies, demands = ~(two_sided & whole.odd), ~two_sided | whole.odd
    network = _new_network(graph, supplies, demands, run)
    solved = _maximise(network, allowance)

    breathe(size, run)
    delivered = whole.totals(graph.weights * demands + np.minimum(network.excess[size:], 0))
    breathe(size, run)
    floors = np.where(whole.bipartite, delivered, (delivered + 1) // 2)
    left, right = (network.labels == _STRANDED).reshape(2, size)
    settled = (two_sided | (left != right)) & solved
    chosen = settled & np.where(supplies, left, ~right)
    return Relaxation(whole.totals(graph.weights) - floors, settled, chosen)


def _new_network(graph: Adjacency, supplies: Flags, demands: Flags, run: Run) -> _Network:
    excess, inflow = np.empty((2, graph.size), np.int64), np.empty(len(graph.neighbours), np.int64)
    touch_pages(inflow, run)
    for first, last in chunks(graph.size, run):
        weights = graph.weights[first:last]
        excess[:, first:last] = weights * supplies[first:last], -weights * demands[first:last]
    labels = np.empty(excess.size, np.uint32)
    queue = np.empty(1 << excess.size.bit_length(), np.uint32)
    mirror = mirror_entries(graph, run)
    return _Network(graph, mirror, inflow, excess.ravel(), labels, queue, np.zeros(2, np.int64))


def _maximise(network: _Network, allowance: Allowance) -> bool:
    """Pushing makes labels stale, so they are measured afresh after each pass or so."""
    while True:
        _queue_all(network, False, allowance.run)
        if not allowance.completes(partial(_measure_labels, network)):
            return False
        _queue_all(network, True, allowance.run)
        if network.ends[_TAIL] == 0:
            return True
        allowance.completes(partial(_discharge, network), 2 * network.graph.steps_per_pass())


def _queue_all(network: _Network, to_push: bool, run: Run) -> None:
    network.ends[:] = 0
    for first, last in chunks(len(network.excess), run):
        _queue_range(network, to_push, first, last)


@kernel
def _queue_range(network: _Network, to_push: bool, first: int, last: int) -> None:
    """Queue the copies that have something to push, or else those that labels start from."""
    for copy in range(first, last):
        if to_push:
            wanted = network.excess[copy] > 0 and network.labels[copy] != _STRANDED
        else:
            wanted = network.excess[copy] < 0
            network.labels[copy] = 0 if wanted else _STRANDED
        if wanted:
            _enqueue(network, copy)


@kernel
def _measure_labels(network: _Network, steps: int) -> int:
    """Breadth first, backwards from the unmet demands."""
    graph, size, taken = network.graph, len(network.graph.weights), 0
    while taken < steps and network.ends[_HEAD] < network.ends[_TAIL]:
        copy = _dequeue(network)
        is_left = copy < size
        vertex, across = (copy, size) if is_left else (copy - size, 0)
        for entry in row(graph, vertex):
            other = graph.neighbours[entry] + across
            if network.labels[other] == _STRANDED and (
                not is_left or network.inflow[network.mirror[entry]] > 0
            ):
                network.labels[other] = network.labels[copy] + 1
                _enqueue(network, other)
        taken += steps_for(degree(graph, vertex))
    return taken


@kernel
def _discharge(network: _Network, steps: int) -> int:
    size, taken = len(network.graph.weights), 0
    while taken < steps and network.ends[_HEAD] < network.ends[_TAIL]:
        copy = _dequeue(network)
        if copy < size:
            _push_forward(network, copy)
        else:
            _push_back(network, copy - size)
        taken += steps_for(degree(network.graph, copy if copy < size else copy - size))
    return taken


@inlined
def _push_forward(network: _Network, vertex: int) -> None:
    """Meet the neighbours' demands, and send the rest to the one with the lowest label."""
    graph, size = network.graph, len(network.graph.weights)
    lowest, way = _STRANDED, 0
    for entry in row(graph, vertex):
        other = graph.neighbours[entry] + size
        if network.labels[other] < lowest:
            lowest, way = widened(network.labels[other]), widened(np.uint32(entry))
        if network.labels[other] == 0 and network.excess[other] < 0 < network.excess[vertex]:
            amount = min(network.excess[vertex], -network.excess[other])
            network.inflow[network.mirror[entry]] += amount
            _send(network, vertex, other, amount)
    network.labels[vertex] = min(lowest + 1, _STRANDED)
    if lowest != _STRANDED and network.excess[vertex] > 0:
        network.inflow[network.mirror[way]] += network.excess[vertex]
        _send(network, vertex, graph.neighbours[way] + size, network.excess[vertex])


@inlined
def _push_back(network: _Network, vertex: int) -> None:
    """Return a right copy's excess to those of its suppliers with the lowest label."""
    graph, copy = network.graph, vertex + len(network.graph.weights)
    lowest = _STRANDED
    for entry in row(graph, vertex):
        if network.inflow[entry] > 0:
            lowest = min(lowest, widened(network.labels[graph.neighbours[entry]]))
    if lowest >= len(network.labels):
        network.labels[copy] = _STRANDED
        return
    network.labels[copy] = lowest + 1
    for entry in row(graph, vertex):
        other = widened(graph.neighbours[entry])
        amount = min(network.inflow[entry], network.excess[copy])
        if amount > 0 and network.labels[other] == lowest:
            network.inflow[entry] -= amount
            _send(network, copy, other, amount)
    if network.excess[copy] > 0:
        _enqueue(network, copy)


@inlined
def _send(network: _Network, copy: int, other: int, amount: int) -> None:
    if -amount < network.excess[other] <= 0:
        _enqueue(network, other)
    network.excess[copy] -= amount
    network.excess[other] += amount


@inlined
def _enqueue(network: _Network, copy: int) -> None:
    network.queue[network.ends[_TAIL] & (len(network.queue) - 1)] = copy
    network.ends[_TAIL] += 1


@inlined
def _dequeue(network: _Network) -> int:
    network.ends[_HEAD] += 1
    return widened(network.queue[(network.ends[_HEAD] - 1) & (len(network.queue) - 1)])

"""The edges that leave each node."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Indices
from solvers.graphs.graph import Graph
from solvers.kernels import inlined, kernel
from solvers.pacing import chunks
from solvers.run import Run

_EDGES_AT_ONCE = 50_000


class Arcs(NamedTuple):
    """Node v's are firsts[v] up to firsts[v + 1], in the edges' order. Loops are left out."""

    firsts: Indices
    heads: Indices
    costs: Floats
    edges: Indices  # each one's position among the edges as sent

    def degrees(self) -> Indices:
        return np.diff(self.firsts)


def arcs_of(graph: Graph, run: Run, *, backward: bool = False) -> Arcs:
    """With `backward`, those that enter each node."""
    backward = backward and graph.directed
    return run.prepared.part(("arcs", backward), lambda: _sorted_by_tail(graph, backward, run))


def has_arcs(run: Run) -> bool:
    """Whether the forward ones are built, so that `arcs_of` will give them with no checkpoint."""
    return ("arcs", False) in run.prepared


def _sorted_by_tail(graph: Graph, backward: bool, run: Run) -> Arcs:
    """A counting sort. Each count is kept two places up, and moves down as arcs are placed."""
    tails, heads = (graph.heads, graph.tails) if backward else (graph.tails, graph.heads)
    places = np.zeros(len(graph.labels) + 2, np.uint32)
    for first, end in chunks(len(tails), run, _EDGES_AT_ONCE):
        _count(tails[first:end], heads[first:end], graph.directed, places[2:])
    count = int(places.cumsum(out=places)[-1])
    arcs = Arcs(
        places[:-1], np.empty(count, np.uint32), np.empty(count), np.empty(count, np.uint32)
    )
    for first, end in chunks(count, run):  # or else one chunk's scattered writes map every page
        arcs.heads[first:end] = arcs.costs[first:end] = arcs.edges[first:end] = 0
    for first, end in chunks(len(tails), run, _EDGES_AT_ONCE):
        _place(tails, heads, graph.weights, graph.directed, first, end, arcs)
    return arcs


@kernel
def _count(tails: Indices, heads: Indices, directed: bool, counts: Indices) -> None:
    for edge in range(len(tails)):
        if tails[edge] != heads[edge]:
            counts[tails[edge]] += 1
            counts[heads[edge]] += not directed


@kernel
def _place(
    tails: Indices,
    heads: Indices,
    weights: Floats,
    directed: bool,
    first: int,
    end: int,
    arcs: Arcs,
) -> None:
    for edge in range(first, end):
        if tails[edge] != heads[edge]:
            _append(arcs, tails[edge], heads[edge], weights[edge], edge)
            if not directed:
                _append(arcs, heads[edge], tails[edge], weights[edge], edge)


@inlined
def _append(arcs: Arcs, tail: int, head: int, cost: float, edge: int) -> None:
    arc = arcs.firsts[tail + 1]
    arcs.heads[arc], arcs.costs[arc], arcs.edges[arc] = head, cost, edge
    arcs.firsts[tail + 1] = arc + 1

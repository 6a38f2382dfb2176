"""Telling that a target is unreachable with no search.

Regions are flooded one after another along the arcs, so no arc leads into a later region.
The first flood starts from the node with the most arcs. In a road network it takes the
main part, and a search that the test then lets through is either short or successful.
"""

import numpy as np

from solvers.arrays import Flags, Indices, Integers
from solvers.graphs.graph import Graph
from solvers.kernels import kernel
from solvers.pacing import chunks
from solvers.problems.path.arcs import Arcs, arcs_of
from solvers.run import Run

_NODES_AT_ONCE = 20_000
_QUEUED, _NEXT_SEED = range(2)


def cut_off(graph: Graph, sources: Indices, targets: Indices, run: Run) -> Flags:
    """True only where there is no path. In an undirected graph, wherever there is none."""
    regions = regions_of(graph, run)
    apart = np.less if graph.directed else np.not_equal
    unreachable: Flags = apart(regions[sources], regions[targets])
    return unreachable


def regions_of(graph: Graph, run: Run) -> Indices:
    """Each node's, counted from 1."""
    return run.prepared.part("regions", lambda: _flooded(arcs_of(graph, run), run))


def _flooded(arcs: Arcs, run: Run) -> Indices:
    regions, queue = np.zeros((2, len(arcs.firsts) - 1), np.uint32)
    queue[0] = arcs.degrees().argmax()
    regions[queue[0]] = 1
    progress = np.array([1, 0])
    for first, end in chunks(len(regions), run, _NODES_AT_ONCE):
        _flood(arcs, regions, queue, progress, first, end)
    return regions.copy()


@kernel
def _flood(
    arcs: Arcs, regions: Indices, queue: Indices, progress: Integers, first: int, end: int
) -> None:
    """Every node passes through the queue once. This takes those at `first` up to `end`."""
    queued, seed = progress[_QUEUED], progress[_NEXT_SEED]
    for at in range(first, end):
        if at == queued:
            while regions[seed]:
                seed += 1
            queue[at], regions[seed] = seed, regions[queue[at - 1]] + 1
            queued += 1
        node = queue[at]
        for arc in range(arcs.firsts[node], arcs.firsts[node + 1]):
            head = arcs.heads[arc]
            if not regions[head]:
                queue[queued], regions[head] = head, regions[node]
                queued += 1
    progress[_QUEUED], progress[_NEXT_SEED] = queued, seed

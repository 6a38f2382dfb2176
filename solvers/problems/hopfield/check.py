"""Φ and stability of a configuration, from the edges as sent."""

import numpy as np

from solvers.arrays import AnyArray, Flags, Floats, Indices
from solvers.graphs.graph import Graph
from solvers.reading.numbers import exact_sum

# With fractional weights, 0.1 + 0.2 - 0.3 is a tie. This share of a node's weight is rounding.
_ROUNDING = 1e-12


def judge(graph: Graph, states: AnyArray) -> tuple[float, Flags]:
    """Φ, and for each node whether it is unsatisfied."""
    # w·s·s' for each edge, which is negative if the edge is good. A loop counts for nothing.
    signs = states.take(graph.tails) * states.take(graph.heads) * (graph.tails != graph.heads)
    tensions = graph.weights * signs
    strain = _sum_at_nodes(graph.tails, graph.heads, tensions, len(states))
    unsatisfied = strain > 0
    if unsatisfied.any():
        largest = max(tensions.max(), -tensions.min())
        doubtful = unsatisfied & (strain <= _ROUNDING * largest * len(tensions))
        if doubtful.any():
            unsatisfied &= ~doubtful | (strain > _rounding_at(doubtful, graph, tensions))
    return -exact_sum(np.minimum(tensions, 0, out=tensions)), unsatisfied


def _rounding_at(nodes: Flags, graph: Graph, tensions: Floats) -> Floats:
    """How far these nodes' sums may be off. Whole numbers add exactly up to 2^53."""
    edges = np.flatnonzero(nodes.take(graph.tails) | nodes.take(graph.heads))
    tails, heads, sizes = graph.tails[edges], graph.heads[edges], np.abs(tensions[edges])
    totals = _sum_at_nodes(tails, heads, sizes, len(nodes))
    fractions = _sum_at_nodes(tails, heads, sizes - np.floor(sizes), len(nodes))
    return np.where((fractions == 0) & (totals < 2**53), 0.0, _ROUNDING * totals)


def _sum_at_nodes(tails: Indices, heads: Indices, values: Floats, size: int) -> Floats:
    sums = np.zeros(size)
    np.add.at(sums, tails, values)
    np.add.at(sums, heads, values)
    return sums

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
        edges = np.flatnonzero(unsatisfied.take(graph.tails) | unsatisfied.take(graph.heads))
        sizes = np.abs(tensions[edges])
        totals = _sum_at_nodes(graph.tails[edges], graph.heads[edges], sizes, len(states))
        unsatisfied &= strain > np.minimum(_ROUNDING * totals, _largest_rounding(sizes, totals))
    return -exact_sum(np.minimum(tensions, 0, out=tensions)), unsatisfied


def _largest_rounding(sizes: Floats, totals: Floats) -> float:
    """Whole numbers add without rounding up to 2^53."""
    return 0.0 if totals.max() < 2**53 and (sizes == np.floor(sizes)).all() else np.inf


def _sum_at_nodes(tails: Indices, heads: Indices, values: Floats, size: int) -> Floats:
    sums = np.zeros(size)
    np.add.at(sums, tails, values)
    np.add.at(sums, heads, values)
    return sums

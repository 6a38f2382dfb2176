"""Which shortcuts it would take to contract a node.

A way u → node → w needs one unless a search from u finds a witness: another way, as cheap.
That search may give up early, since a needless shortcut does no harm.
"""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.best_first import (
    DIJKSTRA,
    EXPANDED,
    HALT,
    Frontier,
    advance,
    begin,
    cost_to,
    least_f,
)
from solvers.arrays import Indices
from solvers.kernels import inlined, widened
from solvers.problems.path.hierarchy.links import IN, OUT, Links, degree, span

_WITNESS_STEPS = 200


class Detours(NamedTuple):
    """The graph that remains, searched for a way of at most `limit` that avoids a node."""

    links: Links
    frontier: Frontier
    avoided: int
    limit: float

    def arcs_from(self, state: int, parent: int, goal: int) -> tuple[int, int]:
        if least_f(self.frontier) > self.limit or cost_to(self.frontier, goal) <= self.limit:
            return HALT, HALT
        return (0, 0) if state == self.avoided else span(self.links, state, OUT)

    def arc_head(self, arc: int) -> int:
        return widened(self.links.pool[np.uint64(arc)].other)

    def arc_cost(self, arc: int) -> float:
        return float(self.links.pool[np.uint64(arc)].cost)

    def estimate(self, state: int, goal: int) -> float:
        return 0.0


@inlined
def list_shortcuts(links: Links, frontier: Frontier, node: int, pairs: Indices) -> int:
    """Write where in the pool the two halves of each are. Returns their number."""
    count = 0
    first_in, end_in = span(links, node, IN)
    first_out, end_out = span(links, node, OUT)
    for entering in range(first_in, end_in):
        start = widened(links.pool[entering].other)
        begin(Detours(links, frontier, node, 0.0), frontier, DIJKSTRA, start, start)
        last_step = frontier.counters[EXPANDED] + _WITNESS_STEPS
        for leaving in range(first_out if links.directed else entering + 1, end_out):
            end = widened(links.pool[leaving].other)
            through = links.pool[entering].cost + links.pool[leaving].cost
            if cost_to(frontier, end) > through and degree(links, end, IN) > 1:
                steps = last_step - frontier.counters[EXPANDED]
                advance(Detours(links, frontier, node, through), frontier, DIJKSTRA, end, steps)
            if cost_to(frontier, end) > through:
                pairs[count, 0], pairs[count, 1] = entering, leaving
                count += 1
    return count

"""The finished hierarchy: nodes numbered from the top, and a table of the costs among the highest.

Most of what an upward search would visit is at the top, so the table saves most of it.
"""

import math
from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Indices
from solvers.kernels import inlined, kernel, widened
from solvers.problems.path.arcs import Arcs
from solvers.problems.path.chore import Work, ranges
from solvers.problems.path.hierarchy.contraction import contract
from solvers.problems.path.hierarchy.links import IN, OUT, Links, copy_list, new_links, span

_TOP_PER_ROOT_OF_NODES = 6
_LARGEST_TOP = 2048
_NODES_AT_ONCE = 10_000
_ROWS_AT_ONCE = 16
_SLACK = 2.0**-40


class Hierarchy(NamedTuple):
    links: Links  # between places; each leads to a lower number
    nodes: Indices  # at each place
    places: Indices  # of each node
    top_costs: Floats  # from and to each of the first places
    slack: float  # costs that differ by less may differ only by rounding


def build_hierarchy(forward: Arcs, backward: Arcs) -> Work[Hierarchy | None]:
    if (contracted := (yield from contract(forward, backward))) is None:
        return None
    loose, nodes = contracted
    places = np.empty_like(nodes)
    places[nodes] = np.arange(len(nodes), dtype=np.uint32)
    yield
    links = new_links(len(nodes), int(loose.lists["size"].sum()), loose.directed)
    for first, end in ranges(len(nodes), _NODES_AT_ONCE):
        _renumber(loose, nodes[first:end], places, links)
        yield
    top = min(len(nodes), _TOP_PER_ROOT_OF_NODES * math.isqrt(len(nodes)), _LARGEST_TOP)
    top_costs = np.empty((top, top))
    for first, end in ranges(top, _ROWS_AT_ONCE):
        _tabulate(links, top_costs, first, end)
        yield
    return Hierarchy(links, nodes, places, top_costs, float(forward.costs.sum()) * _SLACK)


@kernel
def _renumber(loose: Links, nodes: Indices, places: Indices, links: Links) -> None:
    for node in nodes:
        for side in range(1 + links.directed):
            copy_list(loose, widened(node), side, links, places)


@kernel
def _tabulate(links: Links, costs: Floats, first: int, end: int) -> None:
    """A way between a place and a higher one starts or ends with one of the lower's own links."""
    for place in range(first, end):
        costs[place, place] = 0.0
        for higher in range(place):
            costs[place, higher] = _cheapest(links, costs, place, OUT, higher)
        for higher in range(place):
            costs[higher, place] = _cheapest(links, costs, place, IN, higher)


@inlined
def _cheapest(links: Links, costs: Floats, place: int, side: int, higher: int) -> float:
    first, end = span(links, place, side)
    least = np.inf
    for at in range(first, end):
        link = links.pool[at]
        rest = costs[link.other, higher] if side == OUT else costs[higher, link.other]
        least = min(least, link.cost + rest)
    return least

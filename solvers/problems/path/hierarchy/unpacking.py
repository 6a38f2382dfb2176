"""From the links of two climbs back to the graph's own nodes."""

from typing import NamedTuple

import numpy as np

from solvers.algorithms.best_first import NO_STATE, Frontier, write_way_to
from solvers.arrays import Indices
from solvers.kernels import inlined, widened
from solvers.problems.path.hierarchy.build import Hierarchy
from solvers.problems.path.hierarchy.links import IN, NO_MIDDLE, OUT, Links, position


class Unpacking(NamedTuple):
    ahead: Indices  # a stack of the places still to pass, the next on top
    route: Indices  # the places passed
    positions: Indices  # of each place in `route`; left over from earlier routes unless it agrees


def new_unpacking(nodes: int) -> Unpacking:
    """The stack holds two climbs and one chain of middles, each of distinct places."""
    return Unpacking(np.empty(3 * nodes, np.uint32), *np.zeros((2, nodes), np.uint32))


@inlined
def unpack(
    hierarchy: Hierarchy,
    frontiers: tuple[Frontier, Frontier],
    summit: int,
    scratch: Unpacking,
    out: Indices,
    at: int,
) -> int:
    """Write the route's nodes from `out[at]` on, if they fit. Counts them."""
    ahead, route = scratch.ahead, scratch.route
    depth, here = write_way_to(frontiers[IN], summit, ahead, 0) - 1, summit
    while frontiers[OUT].records[here].parent != NO_STATE:
        ahead[depth], here = here, widened(frontiers[OUT].records[here].parent)
        depth += 1
    length = _pass(scratch, 0, here)
    while depth:
        following = widened(ahead[depth - 1])
        middle = _middle(hierarchy.links, here, following)
        if middle == NO_MIDDLE:
            length, here, depth = _pass(scratch, length, following), following, depth - 1
        else:
            ahead[depth], depth = middle, depth + 1
    if at + length <= len(out):
        for step in range(length):
            out[at + step] = hierarchy.nodes[route[step]]
    return length


@inlined
def _middle(links: Links, start: int, end: int) -> int:
    """A link is in the lists of its lower end, which has the larger number."""
    lower, side, higher = (start, OUT, end) if start > end else (end, IN, start)
    return widened(links.pool[position(links, lower, side, higher)].middle)


@inlined
def _pass(scratch: Unpacking, length: int, place: int) -> int:
    """The route's new length. A return to a place, by edges that cost nothing, is cut out."""
    earlier = widened(scratch.positions[place])
    if earlier < length and scratch.route[earlier] == place:
        return earlier + 1
    scratch.route[length], scratch.positions[place] = place, length
    return length + 1

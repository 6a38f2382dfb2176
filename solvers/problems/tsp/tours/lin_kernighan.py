"""Lin and Kernighan's move: a chain of 2-opt moves, followed while it may still gain.

Cutting one edge leaves a path from a head to a fixed base. Each link of the chain joins the
head to some stop on the path and cuts the edge before that stop, which reverses a prefix:

    head ... new head | joined ... base    becomes    new head ... head - joined ... base

Most chains come to nothing, so the tour is left alone until one gains. Till then a stop's
position is found by passing it through the reversals so far.
"""

from typing import Any

import numpy as np

from solvers.arrays import AnyArray
from solvers.kernels import inlined
from solvers.problems.tsp.space.candidates import WIDTH, Candidates, candidate
from solvers.problems.tsp.space.distances import FAR, NONE, Distances, distance
from solvers.problems.tsp.tours.tour import Tour, place_of, steps_between, stop_at, wrapped
from solvers.problems.tsp.tours.workbench import LONGEST_REVERSAL, WORK, Workbench, turn_round

_BREADTHS = (5, 2) + (1,) * 23  # how many links are tried at each depth
_STEPS_FOR_A_LINK = 3
_LINK = np.dtype(
    [
        ("head", "i8"),
        ("credit", "i8"),  # the length cut so far, less the length added
        ("tried", "i8"),  # a bit for each of the head's candidates
        ("tries", "i8"),
        ("breadth", "i8"),  # the most tries
        ("prefix", "i8"),  # the last position that this link reverses
    ]
)


def new_links() -> AnyArray:
    links = np.zeros(len(_BREADTHS) + 1, _LINK)
    links["breadth"][:-1] = _BREADTHS
    return links


@inlined
def lin_kernighan(
    distances: Distances,
    candidates: Candidates,
    bench: Workbench,
    links: AnyArray,
    head: int,
    heading: int,
) -> int:
    """Make the best part of the first chain that gains. Returns the gain, or 0."""
    origin = place_of(bench.tour, head)
    base = stop_at(bench.tour, origin - heading)
    _begin(links[0], head, distance(distances, base, head))
    depth, best_gain, best_depth = 0, 0, 0
    while depth >= 0:
        if _extend(distances, candidates, bench, links, depth, origin, heading):
            depth += 1
            gain = links[depth].credit - distance(distances, links[depth].head, base)
            if gain > best_gain:
                best_gain, best_depth = gain, depth
        elif best_gain:
            break
        else:
            depth -= 1
    for depth in range(best_depth):
        _reverse_prefix(bench, base, links[depth].head, links[depth].prefix + 1)
    return best_gain


@inlined
def _begin(link: Any, head: int, credit: int) -> None:
    link.head, link.credit, link.tried, link.tries = head, credit, 0, 0


@inlined
def _extend(
    distances: Distances,
    candidates: Candidates,
    bench: Workbench,
    links: AnyArray,
    depth: int,
    origin: int,
    heading: int,
) -> bool:
    """Add the untried link that leaves the most credit, if there is one."""
    link, tour, size = links[depth], bench.tour, distances.size
    if link.tries >= link.breadth:
        return False
    best_credit, best_rank, best_head = -FAR, NONE, NONE
    for rank in range(WIDTH):
        joined, cost = candidate(candidates, link.head, rank)
        if cost >= link.credit:
            break
        if link.tried >> rank & 1 or _are_adjacent(tour, link.head, joined):
            continue
        bench.registers[WORK] += _STEPS_FOR_A_LINK
        position = steps_between(tour, origin, joined, heading)
        for earlier in range(depth):
            position = _mirrored(position, links[np.uint32(earlier)].prefix)
        before = prefix = position - 1
        for earlier in range(depth - 1, -1, -1):
            before = _mirrored(before, links[np.uint32(earlier)].prefix)
        head = stop_at(tour, origin + before * heading)
        affordable = min(position, size - position) <= LONGEST_REVERSAL
        # An edge that the chain has added is never cut, nor one that it has cut added.
        if position < size - 1 and affordable and _are_adjacent(tour, head, joined):
            credit = link.credit - cost + distance(distances, head, joined)
            if credit > best_credit:
                best_credit, best_rank, best_head, link.prefix = credit, rank, head, prefix
    if best_rank == NONE:
        return False
    link.tried |= 1 << best_rank
    link.tries += 1
    _begin(links[depth + 1], best_head, best_credit)
    return True


@inlined
def _mirrored(position: int, prefix: int) -> int:
    return prefix - position if position <= prefix else position


@inlined
def _are_adjacent(tour: Tour, one: int, other: int) -> bool:
    apart = abs(place_of(tour, one) - place_of(tour, other))
    return (apart == 1) | (apart == len(tour.order) - 1)


@inlined
def _reverse_prefix(bench: Workbench, base: int, head: int, count: int) -> None:
    """Reversing all the rest gives the same loop, so do whichever is shorter."""
    size, place = len(bench.queue), place_of(bench.tour, head)
    first = place if stop_at(bench.tour, place - 1) == base else wrapped(place - count + 1, size)
    if 2 * count > size:
        first, count = first + count, size - count
    turn_round(bench, first, count)

"""Joining one of a child's subtours to another, by exchanging one edge of each."""

from solvers.kernels import inlined
from solvers.problems.tsp.assembly.child import (
    CUT,
    JOINED,
    PIECES,
    WORK,
    Child,
    edit,
    extent,
    piece_at,
)
from solvers.problems.tsp.assembly.population import AFTER, BEFORE, neighbour
from solvers.problems.tsp.space.candidates import WIDTH, Candidates, candidate
from solvers.problems.tsp.space.distances import NONE, Distances, StopArray, distance
from solvers.problems.tsp.tours.tour import Tour, place_of, stop_at, wrapped

# Only so many stops at each end of a piece are tried: the cheap exchanges are near the cuts.
_REACH = 40

# What an exchange costs, then a, b, c, d: it cuts a → b and c → d, and joins a → d and c → b.
Exchange = tuple[int, int, int, int, int]


@inlined
def join_subtour(
    distances: Distances,
    candidates: Candidates,
    child: Child,
    tour: Tour,
    links: StopArray,
    subtour: int,
    limit: int,
) -> int:
    """Make the cheapest exchange that costs less than `limit`. Returns its cost, or `limit`."""
    best = (limit, NONE, NONE, NONE, NONE)
    for piece in range(child.registers[PIECES]):
        if child.subtours[piece] == subtour:
            first, last = extent(child, piece, len(links))
            place = first
            while place <= last:
                stop = stop_at(tour, place)
                best = _cheapest_at(distances, candidates, child, tour, links, piece, stop, best)
                place = max(place + 1, last - _REACH) if place == first + _REACH else place + 1
    cost, a, b, c, d = best
    if a != NONE:
        for tail, head, change in ((a, b, CUT), (c, d, CUT), (a, d, JOINED), (c, b, JOINED)):
            edit(child, tour, links, tail, head, change)
    return cost


@inlined
def _cheapest_at(
    distances: Distances,
    candidates: Candidates,
    child: Child,
    tour: Tour,
    links: StopArray,
    piece: int,
    a: int,
    best: Exchange,
) -> Exchange:
    sides, size = 1 if distances.directed else 2, len(links)
    first, last = extent(child, piece, size)
    for own_side in range(sides):
        b = neighbour(links, a, AFTER - own_side)
        saved = distance(distances, a, b)
        child.registers[WORK] += 2
        for rank in range(WIDTH):
            d, added = candidate(candidates, a, rank)
            if added - saved >= best[0]:
                break
            place = place_of(tour, d)
            if wrapped(place - first, size) <= last - first:
                continue
            if child.subtours[piece_at(child, place)] == child.subtours[piece]:
                continue
            child.registers[WORK] += 2
            for other_side in range(sides):
                c = neighbour(links, d, BEFORE + other_side)
                cost = added - saved + distance(distances, c, b) - distance(distances, c, d)
                if cost < best[0]:
                    best = (cost, a, b, c, d)
    return best

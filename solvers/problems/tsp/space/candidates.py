"""For each stop, the few that a search tries as the next.

Most are simply the nearest. The others lie in different directions, without which nothing
would lead out of a cluster.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.pacing import chunks
from solvers.problems.tsp.space.boxes import (
    LEAF_POINTS,
    Boxes,
    begin_search,
    is_empty,
    least_distance,
    open_box,
)
from solvers.problems.tsp.space.distances import (
    FAR,
    NONE,
    Distances,
    Rule,
    StopArray,
    between,
    distance,
)
from solvers.run import Run

WIDTH = 10
_DIRECTIONS = 4
_LIKELY_ENDS = 200
_GIVES_WAY = 5  # to the depot: a rank that holds neither the nearest nor a way out of a cluster
_CHUNK_POINTS = 2000
_CHUNK_CELLS = 400_000
_STOP, _COST = 0, 1


class Candidates(NamedTuple):
    """A row for each stop, cheapest first. It takes more than WIDTH stops to fill one."""

    stops: StopArray
    costs: Integers


def find_candidates(distances: Distances, boxes: Boxes, run: Run) -> Candidates:
    count, shape = len(distances.points), (distances.size, WIDTH)
    found = Candidates(np.empty(shape, np.int32), np.empty(shape, np.int64))
    spread = np.empty((_DIRECTIONS, 2), np.int64)
    if distances.rule == Rule.TABLE:
        hidden = np.empty(count, np.bool_)
        for first, last in chunks(count, run, max(1, _CHUNK_CELLS // count)):
            _search_table(distances.table, found, spread, hidden, first, last)
    else:
        for first, last in chunks(count, run, _CHUNK_POINTS):
            _search_boxes(distances, boxes, found, spread, first, last)
    if distances.depot != NONE:
        _add_depot(distances, found)
    return found


def _add_depot(distances: Distances, found: Candidates) -> None:
    """Offer a free end to the loneliest stops. Offered to all, it would distract every search."""
    found.stops[-1], found.costs[-1] = np.arange(WIDTH), FAR // 4  # never worth a try
    if distances.end == NONE or (distances.start == NONE and not distances.directed):
        others = max(0, distances.depot - _LIKELY_ENDS)
        lonely = (found.costs[:-1, rank].argpartition(others)[others:] for rank in (1, WIDTH - 1))
        stops = np.union1d(*lonely).astype(np.int32)
        for rows in found:
            rows[stops, 1 : _GIVES_WAY + 1] = rows[stops, :_GIVES_WAY]
        found.stops[stops, 0] = distances.depot
        found.costs[stops, 0] = between(distances, stops, found.stops[stops, 0])


@kernel
def _search_boxes(
    distances: Distances, boxes: Boxes, found: Candidates, spread: Integers, first: int, last: int
) -> None:
    """The directions are the four quadrants."""
    points = distances.points
    for stop in range(first, last):
        _clear(found, spread, stop)
        x, y, pending = points[stop, 0], points[stop, 1], begin_search(boxes, stop)
        while pending:
            pending -= 1
            box = boxes.pending[pending]
            if is_empty(boxes, box):
                continue
            reach = found.costs[stop, WIDTH - 1]
            west, east = boxes.lows[box, 0] - x, boxes.highs[box, 0] - x
            quadrants = _quadrants(west, east, boxes.lows[box, 1] - y, boxes.highs[box, 1] - y)
            for quadrant in range(_DIRECTIONS):
                reach = max(reach, spread[quadrant, _COST] * (quadrants >> quadrant & 1))
            if least_distance(boxes, distances, stop, box) >= reach:
                continue
            if box < boxes.first_leaf:
                pending = open_box(boxes, points, stop, box, pending)
                continue
            begin = (box - boxes.first_leaf) * LEAF_POINTS
            for other in range(begin, min(begin + LEAF_POINTS, len(points))):
                cost = distance(distances, stop, other)
                if cost < reach and other != stop:
                    _offer(found, stop, other, cost)
                    east, north = points[other, 0] - x, points[other, 1] - y
                    quadrants = _quadrants(east, east, north, north)
                    quadrant = (quadrants >> 1) - (quadrants >> 3)  # from one bit to its number
                    if quadrants and cost < spread[quadrant, _COST]:
                        spread[quadrant, _STOP], spread[quadrant, _COST] = other, cost
        _blend(found, spread, stop)


@inlined
def _quadrants(west: float, east: float, south: float, north: float) -> int:
    """A bit for each quadrant that a box reaches into. The origin is in none."""
    upper = ((east > 0) & (north >= 0)) + 2 * ((west <= 0) & (north > 0))
    return upper + 4 * ((west < 0) & (south <= 0)) + 8 * ((east >= 0) & (south < 0))


@kernel
def _search_table(
    table: Integers, found: Candidates, spread: Integers, hidden: Flags, first: int, last: int
) -> None:
    """A stop lies in a new direction if it is no nearer to any chosen one than to us."""
    count = len(table)
    for stop in range(first, last):
        _clear(found, spread, stop)
        for step in range(1, count):  # from here on, so that ties favour no stop
            other = stop + step - count * (stop + step >= count)
            _offer(found, stop, other, table[stop, other])
            hidden[other] = False
        hidden[stop] = True
        for direction in range(_DIRECTIONS):
            nearest, cost = NONE, FAR
            for other in range(count):
                if table[stop, other] < cost and not hidden[other]:
                    nearest, cost = other, table[stop, other]
            if nearest == NONE:
                break
            spread[direction, _STOP], spread[direction, _COST] = nearest, cost
            for other in range(count):
                hidden[other] |= table[nearest, other] < table[stop, other]
            hidden[nearest] = True
        _blend(found, spread, stop)


@inlined
def _clear(found: Candidates, spread: Integers, stop: int) -> None:
    for rank in range(WIDTH):
        found.costs[stop, rank] = FAR
    for direction in range(_DIRECTIONS):
        spread[direction, _COST] = FAR


@inlined
def _offer(found: Candidates, stop: int, other: int, cost: int) -> None:
    """Insert it in order, unless all in the row are cheaper."""
    row, rank = np.uint32(stop), WIDTH - 1
    if cost < found.costs[row, rank]:
        while rank > 0 and found.costs[row, rank - 1] > cost:
            found.stops[row, rank] = found.stops[row, rank - 1]
            found.costs[row, rank] = found.costs[row, rank - 1]
            rank -= 1
        found.stops[row, rank], found.costs[row, rank] = other, cost


@inlined
def _blend(found: Candidates, spread: Integers, stop: int) -> None:
    """Make room for each direction's stop, by dropping the farthest that is no direction's."""
    for direction in range(_DIRECTIONS):
        other, cost = spread[direction, _STOP], spread[direction, _COST]
        listed, dropped = cost == FAR, 0
        for rank in range(WIDTH):
            one, needed = widened(found.stops[stop, rank]), False
            for each in range(_DIRECTIONS):
                needed |= (spread[each, _STOP] == one) & (spread[each, _COST] != FAR)
            listed |= one == other
            dropped = dropped if needed else rank
        if not listed:
            for rank in range(dropped, WIDTH - 1):
                found.stops[stop, rank] = found.stops[stop, rank + 1]
                found.costs[stop, rank] = found.costs[stop, rank + 1]
            found.costs[stop, WIDTH - 1] = FAR
            _offer(found, stop, other, cost)


@inlined
def candidate(candidates: Candidates, stop: int, rank: int) -> tuple[int, int]:
    """One of a stop's candidates, and its cost."""
    row, column = np.uint32(stop), np.uint32(rank)
    return widened(candidates.stops[row, column]), candidates.costs[row, column]

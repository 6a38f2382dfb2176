"""A tour under trial changes.

Only its links are edited. Its array stays as it was, and is seen as the pieces between the
cuts, so that a trial costs time for its cuts and none for the size of the tour.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.kernels import inlined
from solvers.problems.tsp.assembly.population import AFTER, BEFORE, neighbour
from solvers.problems.tsp.space.distances import NONE, StopArray
from solvers.problems.tsp.tours.tour import Tour, place_of, stop_at, wrapped

MOST_EDITS = 1000  # for swapping cycles in
CUT, JOINED = -1, 1
EDITS, PIECES, WORK = range(3)
_STOPS_MOVED_IN_A_STEP = 12


class Child(NamedTuple):
    edits: Integers  # tail, head, and CUT or JOINED
    ends: Integers  # the last place of each piece, in order; piece 0 may wrap round
    subtours: Integers  # of each piece
    sizes: Integers  # of each subtour
    visits: Integers  # the pieces as traced, each with +1 or -1 for the way it is passed
    moved: StopArray
    registers: Integers


def new_child(size: int) -> Child:
    rows = 4 * MOST_EDITS  # joining the subtours takes up to twice as many again
    ends, subtours, sizes = np.empty((3, rows), np.int64)
    edits, visits = np.empty((rows, 3), np.int64), np.empty((rows, 2), np.int64)
    registers = np.zeros(3, np.int64)
    return Child(edits, ends, subtours, sizes, visits, np.empty(size, np.int32), registers)


@inlined
def edit(child: Child, tour: Tour, links: StopArray, tail: int, head: int, change: int) -> None:
    row = child.registers[EDITS]
    child.edits[row, 0], child.edits[row, 1], child.edits[row, 2] = tail, head, change
    child.registers[EDITS] += 1
    _relink(links, tail, head, change)
    if change == CUT:
        one, other = place_of(tour, tail), place_of(tour, head)
        if abs(one - other) == 1:
            _end_piece_at(child, min(one, other))
        elif abs(one - other) == len(links) - 1:
            _end_piece_at(child, len(links) - 1)


@inlined
def take_back(child: Child, links: StopArray) -> None:
    for row in range(child.registers[EDITS] - 1, -1, -1):
        _relink(links, child.edits[row, 0], child.edits[row, 1], -child.edits[row, 2])


@inlined
def _relink(links: StopArray, tail: int, head: int, change: int) -> None:
    """Trying the tail's AFTER and the head's BEFORE first keeps a directed tour directed."""
    old_head, old_tail = (head, tail) if change == CUT else (NONE, NONE)
    links[tail, AFTER if links[tail, AFTER] == old_head else BEFORE] = head + NONE - old_head
    links[head, BEFORE if links[head, BEFORE] == old_tail else AFTER] = tail + NONE - old_tail


@inlined
def _end_piece_at(child: Child, place: int) -> None:
    count, ends = child.registers[PIECES], child.ends
    rank = _ends_before(child, place)
    if rank == count or ends[rank] != place:
        for later in range(count, rank, -1):
            ends[np.uint32(later)] = ends[np.uint32(later - 1)]
        ends[rank] = place
        child.registers[PIECES] += 1


@inlined
def _ends_before(child: Child, place: int) -> int:
    low, count = 0, child.registers[PIECES]
    while count > 1:
        half = count >> 1
        low += half * (child.ends[np.uint32(low + half - 1)] < place)
        count -= half
    return int(low + count * (child.ends[np.uint32(low)] < place))


@inlined
def piece_at(child: Child, place: int) -> int:
    rank = _ends_before(child, place)
    return 0 if rank == child.registers[PIECES] else rank


@inlined
def extent(child: Child, piece: int, size: int) -> tuple[int, int]:
    """A piece's first and last place. Piece 0 may begin below zero."""
    before = child.ends[piece - 1] if piece else child.ends[child.registers[PIECES] - 1] - size
    return before + 1, child.ends[piece]


@inlined
def trace(child: Child, tour: Tour, links: StopArray) -> int:
    """Follow the links from piece to piece, the longest piece first. Counts the subtours."""
    pieces, size = child.registers[PIECES], len(links)
    longest, most, found, visited = 0, 0, 0, 0
    for piece in range(pieces):
        child.subtours[piece] = NONE
        first, last = extent(child, piece, size)
        if last - first > most:
            longest, most = piece, last - first
    for offset in range(pieces):
        piece, heading, came_from = wrapped(longest + offset, pieces), 1, NONE
        child.sizes[found] = 0
        while child.subtours[piece] == NONE:
            first, last = extent(child, piece, size)
            child.subtours[piece] = found
            child.sizes[found] += last - first + 1
            child.visits[visited, 0], child.visits[visited, 1] = piece, heading
            visited += 1
            way_out = last if heading > 0 else first
            stop = stop_at(tour, way_out)
            behind = came_from if first == last else stop_at(tour, way_out - heading)
            onward = neighbour(links, stop, AFTER)
            onward = neighbour(links, stop, BEFORE) if onward == behind else onward
            piece, came_from = piece_at(child, place_of(tour, onward)), stop
            heading = 1 if stop_at(tour, extent(child, piece, size)[0]) == onward else -1
        found += child.sizes[found] > 0
    child.registers[WORK] += 3 * pieces
    return found


@inlined
def smallest_subtour(child: Child, subtours: int) -> int:
    smallest = 0
    for subtour in range(1, subtours):
        smallest = subtour if child.sizes[subtour] < child.sizes[smallest] else smallest
    return smallest


@inlined
def commit(child: Child, tour: Tour) -> None:
    """Rewrite the array to match a traced, whole tour. The longest piece stays where it is."""
    size, count = len(tour.order), 0
    for visit in range(1, child.registers[PIECES]):
        first, last = extent(child, child.visits[visit, 0], size)
        heading = child.visits[visit, 1]
        way_in = first if heading > 0 else last
        for step in range(last - first + 1):
            place = way_in + step * heading
            child.moved[np.uint32(count + step)] = tour.order[np.uint32(place + size * (place < 0))]
        count += last - first + 1
    begin = child.ends[child.visits[0, 0]] + 1
    for step in range(count):
        place = begin + step - size * (begin + step >= size)
        stop = child.moved[np.uint32(step)]
        tour.order[np.uint32(place)], tour.places[np.uint32(stop)] = stop, place
    child.registers[WORK] += count // _STOPS_MOVED_IN_A_STEP

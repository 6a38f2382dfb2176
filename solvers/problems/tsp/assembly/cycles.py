"""Splitting the edges in which two tours differ into cycles that alternate between them.

A cycle c0, c1, c2, ... has our edges c0 → c1, c2 → c3, ... and the donor's c2 → c1, c4 → c3, ...
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Integers
from solvers.kernels import inlined, widened
from solvers.kernels.random import RandomState, next_bits
from solvers.problems.tsp.assembly.population import AFTER, BEFORE, neighbour
from solvers.problems.tsp.space.distances import NONE, Distances, StopArray, distance

_OURS, _DONORS = 0, 1


class Cycles(NamedTuple):
    stops: StopArray  # cycle i is stops[firsts[i] : firsts[i + 1]]
    firsts: StopArray
    gains: Integers
    found: Integers  # its one entry is their number
    unused: StopArray  # by stop and tour, up to two neighbours; all NONE between uses
    differing: StopArray
    path: StopArray
    met_at: StopArray  # by stop and tour, where the path leaves it by that tour's edge


def new_cycles(size: int) -> Cycles:
    stops, path = np.empty((2, 2 * size + 1), np.int32)
    firsts, differing = np.zeros((2, size + 1), np.int32)
    unused, met_at = np.full((size, 2, 2), NONE, np.int32), np.full((size, 2), NONE, np.int32)
    gains, found = np.empty(size, np.int64), np.zeros(1, np.int64)
    return Cycles(stops, firsts, gains, found, unused, differing, path, met_at)


@inlined
def find_cycles(
    distances: Distances, cycles: Cycles, ours: StopArray, donors: StopArray, random: RandomState
) -> int:
    """Walk at random along unused edges of each tour in turn. Returns the number of cycles."""
    path, met_at, directed, found = cycles.path, cycles.met_at, distances.directed, 0
    for index in range(_list_differences(cycles, ours, donors, directed)):
        stop, end = widened(cycles.differing[index]), 0
        while end or cycles.unused[stop, _OURS, 0] != NONE:
            path[end], met_at[stop, end & 1] = stop, end
            stop = _follow(cycles.unused, stop, end & 1, directed, random)
            end += 1
            begin = widened(met_at[stop, end & 1])
            if begin != NONE:
                path[end], first = stop, cycles.firsts[found]
                for step in range(begin, end):
                    cycles.stops[first + step - begin] = path[step + (begin & 1)]
                    met_at[path[step], step & 1] = NONE
                found += 1
                cycles.firsts[found], end = first + end - begin, begin
    for cycle in range(found):
        cycles.gains[cycle] = 0
        for step in range(cycles.firsts[cycle + 1] - cycles.firsts[cycle]):
            tail, head, is_ours = edge_of(cycles, cycle, step)
            cycles.gains[cycle] += (2 * is_ours - 1) * distance(distances, tail, head)
    cycles.found[0] = found
    return found


@inlined
def edge_of(cycles: Cycles, cycle: int, step: int) -> tuple[int, int, bool]:
    """Its tail, its head, and whether it is ours."""
    first, last = cycles.firsts[cycle], cycles.firsts[cycle + 1]
    here = widened(cycles.stops[np.uint32(first + step)])
    there = widened(cycles.stops[np.uint32(first + step + 1 if first + step + 1 < last else first)])
    return (there, here, False) if step & 1 else (here, there, True)


@inlined
def _list_differences(cycles: Cycles, ours: StopArray, donors: StopArray, directed: bool) -> int:
    count = 0
    for stop in range(len(ours)):
        a, b = neighbour(ours, stop, BEFORE), neighbour(ours, stop, AFTER)
        c, d = neighbour(donors, stop, BEFORE), neighbour(donors, stop, AFTER)
        cycles.differing[np.uint32(count)] = stop
        count += not ((a == c) & (b == d) | (a == d) & (b == c) & (not directed))
    for index in range(count):
        stop = widened(cycles.differing[index])
        a, b = neighbour(ours, stop, BEFORE), neighbour(ours, stop, AFTER)
        c, d = neighbour(donors, stop, BEFORE), neighbour(donors, stop, AFTER)
        if directed:
            cycles.unused[stop, _OURS, 0] = NONE if b == d else b
            cycles.unused[stop, _DONORS, 0] = NONE if a == c else c
        else:
            _keep_unshared(cycles.unused, stop, _OURS, (a, b), (c, d))
            _keep_unshared(cycles.unused, stop, _DONORS, (c, d), (a, b))
    return count


@inlined
def _keep_unshared(
    unused: StopArray, stop: int, tour: int, own: tuple[int, int], others: tuple[int, int]
) -> None:
    first = NONE if (own[0] == others[0]) | (own[0] == others[1]) else own[0]
    second = NONE if (own[1] == others[0]) | (own[1] == others[1]) else own[1]
    unused[stop, tour, 0], unused[stop, tour, 1] = max(first, second), min(first, second)


@inlined
def _follow(unused: StopArray, stop: int, tour: int, directed: bool, random: RandomState) -> int:
    slot = widened(next_bits(random)) & (unused[stop, tour, 1] != NONE)
    other = widened(unused[stop, tour, slot])
    _use(unused, stop, tour, slot)
    if not directed:
        _use(unused, other, tour, widened(unused[other, tour, 1] == stop))
    return other


@inlined
def _use(unused: StopArray, stop: int, tour: int, slot: int) -> None:
    unused[stop, tour, 0], unused[stop, tour, 1] = unused[stop, tour, 1 - slot], NONE

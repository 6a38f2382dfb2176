"""Distances for kernels. They are whole numbers, so that every gain is exact."""

import enum
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Floats, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.pacing import chunks
from solvers.run import Run

StopArray = NDArray[np.int32]

NONE = -1
FAR = 1 << 62
# Taylor's series of asin(x) / x in x², highest power first. It is far quicker than `math.asin`.
_SERIES = tuple(math.comb(2 * k, k) / 4**k / (2 * k + 1) for k in range(6, -1, -1))
_SERIES_IS_EXACT_BELOW = 0.1
_CHUNK_CELLS = 200_000
_LEGS_SAMPLED = 10_000


class Rule(enum.IntEnum):
    STRAIGHT = 0
    TABLE = 1
    CEILING = 2
    ATT = 3
    MANHATTAN = 4
    MAXIMUM = 5
    ARC = 6
    ARC_PLUS_ONE = 7


class Distances(NamedTuple):
    """Every search looks for a loop. An open route is a loop through one more stop, the depot.

    The depot is at no distance from anywhere, and joining it to a fixed start or end earns
    the penalty, which is also what a leg with no way costs.
    """

    rule: int
    points: Floats  # x, y, z; for arcs, on the unit sphere
    table: Integers
    radius: float
    directed: bool
    size: int  # the depot included, which comes last
    depot: int  # this and the next two may be NONE
    start: int
    end: int
    penalty: int  # more than any route is long


@inlined
def distance(distances: Distances, here: int, there: int) -> int:
    if here == distances.depot or there == distances.depot:
        leaves, other = here == distances.depot, here + there - distances.depot
        at_start = (other == distances.start) & (leaves | (not distances.directed))
        at_end = (other == distances.end) & (not (leaves & distances.directed))
        return -distances.penalty * (at_start | at_end)
    one, two, points = np.uint32(here), np.uint32(there), distances.points
    if distances.rule == Rule.TABLE.value:
        return widened(distances.table[one, two])
    x, y = points[one, 0] - points[two, 0], points[one, 1] - points[two, 1]
    return length_across(distances.rule, distances.radius, x, y, points[one, 2] - points[two, 2])


@inlined
def length_across(rule: int, radius: float, x: float, y: float, z: float) -> int:
    """The distance between two points so far apart on each axis. It grows with each."""
    squares = x * x + y * y + z * z
    if rule <= Rule.TABLE.value:
        return int(math.sqrt(squares) + 0.5)
    if rule >= Rule.ARC.value:
        arc = 2 * radius * _arcsine(math.sqrt(squares) / 2)
        return int(arc + (0.5 if rule == Rule.ARC.value else 1.0))
    if rule <= Rule.ATT.value:
        return math.ceil(math.sqrt(squares / 10 if rule == Rule.ATT.value else squares))
    if rule == Rule.MANHATTAN.value:
        return int(abs(x) + abs(y) + abs(z) + 0.5)
    return int(max(abs(x), abs(y), abs(z)) + 0.5)


@inlined
def _arcsine(sine: float) -> float:
    if sine < _SERIES_IS_EXACT_BELOW:
        total = 0.0
        for coefficient in _SERIES:
            total = total * (sine * sine) + coefficient
        return sine * total
    return math.asin(min(sine, 1.0))


def between(distances: Distances, tails: StopArray, heads: StopArray) -> Integers:
    lengths = np.empty(len(tails), np.int64)
    _measure(distances, tails, heads, lengths)
    return lengths


def full_table(distances: Distances, run: Run) -> Integers:
    """Every distance, the depot's too. Only for matrices and for a few points."""
    size, stops = distances.size, np.arange(distances.size, dtype=np.int32)
    table = np.empty((size, size), np.int64)
    for first, last in chunks(size, run, 1 + _CHUNK_CELLS // size):
        tails, heads = stops[first:last].repeat(size), np.tile(stops, last - first)
        _measure(distances, tails, heads, table[first:last].ravel())
    return table


def legs_of(distances: Distances, order: StopArray) -> Integers:
    return between(distances, order, np.roll(order, -1))


def loop_length(distances: Distances, order: StopArray) -> int:
    return int(legs_of(distances, order).sum())


def typical_leg(distances: Distances, order: StopArray) -> float:
    """The mean of a loop's legs, a few long ones cut down to size. At least 1."""
    legs = legs_of(distances, order)[:: 1 + len(order) // _LEGS_SAMPLED]
    legs = legs[(legs > 0) & (legs < distances.penalty)]
    return float(np.minimum(legs, 4 * np.median(legs)).mean()) if len(legs) else 1.0


@kernel
def _measure(distances: Distances, tails: StopArray, heads: StopArray, lengths: Integers) -> None:
    for at in range(len(tails)):
        lengths[at] = distance(distances, widened(tails[at]), widened(heads[at]))

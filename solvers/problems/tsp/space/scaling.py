"""From the user's distances to whole ones."""

import math
from typing import NamedTuple

import numpy as np

from solvers.arrays import AnyArray, Floats, Integers
from solvers.pacing import chunks
from solvers.problems.tsp.problem import (
    EARTH_METRES,
    NO_WAY,
    TSPLIB_EARTH_KILOMETRES,
    Metric,
    Stops,
)
from solvers.problems.tsp.space.distances import NONE, Distances, Rule
from solvers.run import Run

# No route is longer, so sums of a few stay exact even as floats.
_LONGEST_ROUTE = 2.0**50
_ROOM_IN_INTEGERS = 8
_LARGEST_EXPONENT = 900
_MOST_DECIMALS = 3
_CHUNK_CELLS = 200_000
_CHUNK_POINTS = 50_000
_RULES = {
    Metric.EUCLIDEAN: Rule.STRAIGHT,
    Metric.GREAT_CIRCLE: Rule.ARC,
    Metric.ROUNDED: Rule.STRAIGHT,
    Metric.CEILING: Rule.CEILING,
    Metric.ATT: Rule.ATT,
    Metric.MANHATTAN: Rule.MANHATTAN,
    Metric.MAXIMUM: Rule.MAXIMUM,
    Metric.GEO: Rule.ARC_PLUS_ONE,
}
_RADII = {Metric.GREAT_CIRCLE: EARTH_METRES, Metric.GEO: TSPLIB_EARTH_KILOMETRES}
UNROUNDED = (Metric.EUCLIDEAN, Metric.GREAT_CIRCLE)


class Scaled(NamedTuple):
    distances: Distances  # of a round trip
    scale: float  # whole units in one of the user's
    exact: bool  # otherwise each leg may be off by a unit


def scale_points(stops: Stops, chosen: Integers, run: Run) -> Scaled:
    metric, count = Metric(stops.metric), len(chosen)
    points = np.zeros((count, 3))
    for first, last in chunks(count, run, _CHUNK_POINTS):
        rows = stops.coordinates.take(chosen[first:last], axis=0)
        rows = _on_sphere(rows, stops.coordinates[0]) if metric in _RADII else rows
        points[first:last, : rows.shape[1]] = rows
    lows = np.array([axis.min() for axis in points.T])
    longest = sum(float(axis.max()) for axis in points.T - lows[:, None])
    radius = _RADII.get(metric, 0.0)
    longest *= radius * math.pi / 2 or 1.0
    scale = _largest_scale(longest, count)
    exact = metric not in UNROUNDED and scale >= 1
    scale = 1.0 if exact else scale
    if not radius and scale != 1:
        for first, last in chunks(count, run, _CHUNK_POINTS):
            points[first:last] = (points[first:last] - lows) * scale
    distances = _round_trip(_RULES[metric], points, _penalty(longest * scale, count))
    return Scaled(distances._replace(radius=radius * scale), scale, exact)


def scale_matrix(matrix: Floats, ceiling: float, run: Run) -> Scaled:
    """Entries above `ceiling` count as that, so that they do not use up the precision."""
    count, longest, decimals, directed, blocked = len(matrix), 0.0, 0, False, False
    band = max(1, _CHUNK_CELLS // count)
    for first, last in chunks(count, run, band):
        rows = matrix[first:last]
        directed = directed or bool((rows != matrix[:, first:last].T).any())
        blocked = blocked or bool(rows.max() == NO_WAY)
        rows = np.where(rows == NO_WAY, 0, rows)
        longest = max(longest, min(ceiling, rows.max()))
        while decimals <= _MOST_DECIMALS and (rows.round(decimals) != rows).any():
            decimals += 1
    # The penalty is as long as a route. Each leg may cost it if some have no way, and each of
    # a directed problem's twins earns it, though only in sums of integers, which have more room.
    penalties = count if blocked else max(1, directed * count // _ROOM_IN_INTEGERS)
    room = _largest_scale(longest, count * penalties)
    exact = decimals <= _MOST_DECIMALS and 10**decimals <= room
    scale = 10.0**decimals if exact else room
    penalty, table = _penalty(longest * scale, count), np.empty((count, count), np.int64)
    for first, last in chunks(count, run, band):
        rows = matrix[first:last]
        scaled = np.rint(np.minimum(rows, longest) * scale)
        table[first:last] = np.where(rows == NO_WAY, penalty, scaled)
    return Scaled(tabled(table, penalty)._replace(directed=directed), scale, exact)


def tabled(table: Integers, penalty: int) -> Distances:
    return _round_trip(Rule.TABLE, np.zeros((len(table), 3)), penalty)._replace(table=table)


def _round_trip(rule: Rule, points: Floats, penalty: int) -> Distances:
    no_table = np.empty((0, 0), np.int64)
    return Distances(
        int(rule), points, no_table, 0.0, False, len(points), NONE, NONE, NONE, penalty
    )


def _largest_scale(longest: float, legs: int) -> float:
    """A power of two, so that scaling itself rounds nothing."""
    if longest == 0:
        return 1.0
    exponent = math.floor(math.log2(_LONGEST_ROUTE / legs) - math.log2(longest))
    return 2.0 ** min(exponent, _LARGEST_EXPONENT)


def _penalty(longest: float, count: int) -> int:
    return (math.ceil(longest) + 2) * (count + 1)


def _on_sphere(places: Floats, origin: Floats) -> AnyArray:
    """Unit vectors whose axes point east, north and up at the origin."""
    latitude, longitude = places[:, 0], places[:, 1] - origin[1]
    east, outward = np.cos(latitude) * np.sin(longitude), np.cos(latitude) * np.cos(longitude)
    polar, sine, cosine = np.sin(latitude), math.sin(origin[0]), math.cos(origin[0])
    return np.column_stack([east, polar * cosine - outward * sine, polar * sine + outward * cosine])

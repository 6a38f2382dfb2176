"""The length of a route, from the stops as sent."""

from collections.abc import Callable

import numpy as np

from solvers.arrays import AnyArray, Floats
from solvers.errors import shown
from solvers.kind import Verdict, first_few
from solvers.problems.tsp.problem import (
    ANYWHERE,
    EARTH_METRES,
    NO_WAY,
    TSPLIB_EARTH_KILOMETRES,
    Metric,
    Stops,
)
from solvers.reading.numbers import exact_sum


def judge(stops: Stops, route: AnyArray) -> Verdict:
    def name(place: int) -> str:
        return shown(stops.labels[route[place % len(route)]])

    legs = leg_lengths(stops, route)
    blocked = first_few(
        legs == NO_WAY, lambda at: f"there is no way from {name(at)} to {name(at + 1)}"
    )
    misplaced = [
        f"the route must {verb} at {shown(stops.labels[stop])}, not at {name(place)}"
        for verb, stop, place in (("start", stops.start, 0), ("end", stops.end, -1))
        if not stops.round_trip and stop not in (ANYWHERE, route[place])
    ]
    return Verdict(None if blocked else exact_sum(legs), misplaced + blocked)


def leg_lengths(stops: Stops, route: AnyArray) -> Floats:
    """From each stop to the next, and on a round trip back to the first."""
    if stops.round_trip and len(route) > 1:
        route = np.append(route, route[0])
    if stops.metric == Metric.MATRIX:
        return stops.matrix[route[:-1], route[1:]]
    visited = stops.coordinates.take(route, axis=0).T
    return _MEASURES[Metric(stops.metric)](visited[:, :-1], visited[:, 1:])


def _haversine(here: Floats, there: Floats) -> AnyArray:
    north, east = np.sin((there - here) / 2) ** 2
    share = np.minimum(north + np.cos(here[0]) * np.cos(there[0]) * east, 1)
    return np.asarray(2 * EARTH_METRES * np.arcsin(np.sqrt(share)))


def _tsplib_geo(here: Floats, there: Floats) -> AnyArray:
    across, apart = np.cos(here[1] - there[1]), np.cos(here[0] - there[0])
    cosine = ((1 + across) * apart - (1 - across) * np.cos(here[0] + there[0])) / 2
    return np.asarray(np.floor(TSPLIB_EARTH_KILOMETRES * np.arccos(cosine.clip(-1, 1)) + 1))


def _squares(here: Floats, there: Floats) -> AnyArray:
    return np.asarray(sum(np.square(there - here)))


_MEASURES: dict[Metric, Callable[[Floats, Floats], AnyArray]] = {
    Metric.EUCLIDEAN: lambda here, there: np.hypot(*(there - here)),
    Metric.GREAT_CIRCLE: _haversine,
    Metric.ROUNDED: lambda here, there: np.floor(np.sqrt(_squares(here, there)) + 0.5),
    Metric.CEILING: lambda here, there: np.ceil(np.sqrt(_squares(here, there))),
    Metric.ATT: lambda here, there: np.ceil(np.sqrt(_squares(here, there) / 10)),
    Metric.MANHATTAN: lambda here, there: np.floor(sum(abs(there - here)) + 0.5),
    Metric.MAXIMUM: lambda here, there: np.floor(abs(there - here).max(axis=0) + 0.5),
    Metric.GEO: _tsplib_geo,
}

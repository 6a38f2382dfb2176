"""Between the user's routes and the searches' loops."""

import math
from dataclasses import dataclass

import numpy as np

from solvers.arrays import AnyArray, Flags, Integers
from solvers.problems.tsp.problem import ANYWHERE, Metric, Stops
from solvers.problems.tsp.space.curve import curve_order
from solvers.problems.tsp.space.distances import NONE, Distances, StopArray
from solvers.problems.tsp.space.scaling import UNROUNDED, scale_matrix, scale_points
from solvers.run import Run


@dataclass(frozen=True)
class Layout:
    """The searches' stop i stands for the user's stops listed[firsts[i] : firsts[i + 1]]."""

    stops: Stops
    listed: Integers
    firsts: Integers
    distances: Distances
    scale: float
    exact: bool

    @property
    def reward(self) -> int:
        """By how much a loop that keeps to the fixed ends is shorter than its route."""
        distances = self.distances
        return distances.penalty * ((distances.start != NONE) + (distances.end != NONE))

    def loop_of(self, route: AnyArray) -> StopArray:
        own = np.full(self.stops.count, NONE, np.int32)
        own[self.listed[self.firsts[:-1]]] = np.arange(len(self.firsts) - 1)
        order = own[route]
        depot = [] if self.distances.depot == NONE else [self.distances.depot]
        return np.append(order[order != NONE], np.array(depot, np.int32))

    def route_of(self, order: StopArray) -> Integers:
        distances = self.distances
        if distances.depot != NONE:
            order = np.roll(order, -order.argmax())[1:]
            backwards = order[-1] == distances.start or order[0] == distances.end
            order = order[::-1] if backwards else order
        if len(order) == len(self.listed):
            return with_ends_in_place(self.stops, self.listed[order])
        copies = np.diff(self.firsts)[order]
        shifts = self.firsts[order] - (copies.cumsum() - copies)
        places = shifts.repeat(copies) + np.arange(len(self.listed))
        return with_ends_in_place(self.stops, self.listed[places])


def with_ends_in_place(stops: Stops, route: AnyArray) -> Integers:
    if stops.round_trip:
        return np.roll(route, -(route == max(stops.start, 0)).argmax())
    start, end = (route[route == fixed] for fixed in (stops.start, stops.end))
    return np.concatenate([start, route[(route != stops.start) & (route != stops.end)], end])


def lay_out(stops: Stops, run: Run, ceiling: float = math.inf) -> Layout:
    if stops.metric == Metric.MATRIX:
        listed, firsts = np.arange(stops.count), np.arange(stops.count + 1)
        distances, scale, exact = scale_matrix(stops.matrix, ceiling, run)
        kept = listed
    else:
        listed = curve_order(stops.coordinates, run)
        firsts = np.flatnonzero(np.append(~_repeats(stops, listed), True))
        kept = listed[firsts[:-1]]
        distances, scale, exact = scale_points(stops, kept, run)
    if not stops.round_trip:
        start, end = (
            NONE if fixed == ANYWHERE else int((kept == fixed).argmax())
            for fixed in (stops.start, stops.end)
        )
        distances = distances._replace(size=len(kept) + 1, depot=len(kept), start=start, end=end)
    return Layout(stops, listed, firsts, distances, scale, exact)


def same_as_before(stops: Stops, listed: Integers) -> Flags:
    """Which of the points are at the same place as the one listed before."""
    axes = stops.coordinates.take(listed, axis=0).T
    return np.append(False, np.logical_and.reduce([axis[1:] == axis[:-1] for axis in axes]))


def _repeats(stops: Stops, listed: Integers) -> Flags:
    """Which stops can go along with the one before, at no loss. For the others, see `crowds.py`."""
    if stops.metric not in UNROUNDED:
        return np.zeros(len(listed), np.bool_)
    free = (listed != stops.start) & (listed != stops.end)
    return np.asarray(same_as_before(stops, listed) & free & np.roll(free, 1))

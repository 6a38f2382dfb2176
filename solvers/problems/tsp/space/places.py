"""Stops that share a place, such as several deliveries to one address."""

import dataclasses
from dataclasses import dataclass

import numpy as np

from solvers.arrays import AnyArray, Flags, Floats, Integers
from solvers.pacing import chunks
from solvers.problems.tsp.problem import ANYWHERE, Metric, Stops
from solvers.problems.tsp.space.candidates import WIDTH
from solvers.problems.tsp.space.layout import Layout, same_as_before, with_ends_in_place
from solvers.problems.tsp.space.scaling import UNROUNDED
from solvers.reading.labels import Labels
from solvers.run import Run

_CHUNK_ROWS = 64
# Repeats hinder a search if they are this share of the stops, or so many are at one place.
_HINDERING_SHARE, _HINDERING_CROWD = 0.1, WIDTH


@dataclass(frozen=True)
class Places:
    stops: Stops
    merged: Stops  # one for each place
    place_of: Integers  # each stop
    leads: Flags  # the stops that stand for their places

    def merged_route(self, route: AnyArray) -> Integers:
        return self.place_of[route[self.leads[route]]]

    def whole_route(self, merged_route: AnyArray) -> Integers:
        turns = np.empty_like(merged_route)
        turns[merged_route] = np.arange(len(merged_route))
        return with_ends_in_place(self.stops, turns[self.place_of].argsort())


def crowded_places(layout: Layout, run: Run) -> Places | None:
    """None unless enough stops repeat others to hinder a search."""
    stops, everyone = layout.stops, np.arange(layout.stops.count)
    if stops.metric in UNROUNDED:  # the layout has merged them for good
        return None
    is_matrix = stops.metric == Metric.MATRIX
    leaders = _leaders_in_matrix(stops.matrix, run) if is_matrix else _leaders_on_curve(layout)
    ends = [fixed for fixed in (stops.start, stops.end) if fixed != ANYWHERE]
    leaders[ends] = ends
    leads = leaders == everyone
    if 1 - leads.mean() < _HINDERING_SHARE and np.bincount(leaders).max() < _HINDERING_CROWD:
        return None
    place_of = (leads.cumsum() - 1)[leaders]
    return Places(stops, _merged(stops, everyone[leads], place_of, run), place_of, leads)


def _leaders_on_curve(layout: Layout) -> Integers:
    """For each stop, the first at its place."""
    listed, leaders = layout.listed, np.empty_like(layout.listed)
    leads = ~same_as_before(layout.stops, listed)
    leaders[listed] = listed[leads][leads.cumsum() - 1]
    return leaders


def _leaders_in_matrix(matrix: Floats, run: Run) -> Integers:
    """For each stop, the first at no distance if it has the same row and column, or else itself."""
    everyone, leaders = np.arange(len(matrix)), np.empty(len(matrix), np.int64)
    for first, last in chunks(len(matrix), run, _CHUNK_ROWS):
        leaders[first:last] = matrix[first:last].argmin(axis=1)
    repeats = leaders != everyone
    for first, last in chunks(len(matrix), run, _CHUNK_ROWS):
        rows, suspects = matrix[first:last], np.flatnonzero(repeats)
        repeats[suspects] = (rows[:, suspects] == rows[:, leaders[suspects]]).all(axis=0)
        if repeats[first:last].any():
            repeats[first:last] &= (rows == matrix[leaders[first:last]]).all(axis=1)
    return np.where(repeats, leaders, everyone)


def _merged(stops: Stops, kept: Integers, place_of: Integers, run: Run) -> Stops:
    start, end = (
        ANYWHERE if fixed == ANYWHERE else int(place_of[fixed])
        for fixed in (stops.start, stops.end)
    )
    labels = Labels.counting(len(kept), first=0)
    merged = dataclasses.replace(stops, labels=labels, start=start, end=end)
    if stops.metric != Metric.MATRIX:
        return dataclasses.replace(merged, coordinates=stops.coordinates[kept])
    matrix = np.empty((len(kept), len(kept)))
    for first, last in chunks(len(kept), run, _CHUNK_ROWS):
        matrix[first:last] = stops.matrix[np.ix_(kept[first:last], kept)]
    return dataclasses.replace(merged, matrix=matrix)

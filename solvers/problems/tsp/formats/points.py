"""Stops given by where they are."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from solvers.arrays import Floats
from solvers.errors import InvalidError
from solvers.problems.tsp.problem import Metric, Stops
from solvers.reading.numbers import Place, in_field
from solvers.reading.records import ID, Layout, Records, records_from_json, records_from_table
from solvers.reading.rows import column, require_width
from solvers.reading.table import Table

LAYOUT = Layout(
    names=(
        (ID, "name", "label", "stop", "city", "place", "location", "node"),
        ("lat", "latitude"),
        ("lon", "lng", "long", "longitude"),
        ("x", "xcoord", "xcoordinate", "easting"),
        ("y", "ycoord", "ycoordinate", "northing"),
    ),
    shapes=(("lat", "lon"), ("x", "y")),
)
_LARGEST_LATITUDE = 90
_LONGITUDES = (-180, 360)  # some count east all the way round


def points_from_json(points: list[Any]) -> Stops:
    if points and type(points[0]) is not dict:
        require_width(points, "points", "[x, y]", 2)
        return _stops(Records({"x": column(points, 0), "y": column(points, 1)}, in_field("points")))
    return _stops(records_from_json(points, "points", LAYOUT))


def points_from_table(table: Table, options: Mapping[str, Any]) -> Stops:
    planar = "x_column" in options or "y_column" in options
    layout = Layout(LAYOUT.names, LAYOUT.shapes[1:]) if planar else LAYOUT
    return _stops(records_from_table(table, layout, options))


def _stops(records: Records) -> Stops:
    if "x" in records.columns:
        coordinates = np.column_stack([records.numbers("x"), records.numbers("y")])
        return Stops(records.labels(), Metric.EUCLIDEAN, coordinates)
    latitudes, longitudes = records.numbers("lat"), records.numbers("lon")
    _require_on_earth(latitudes, longitudes, records.place)
    coordinates = np.radians(np.column_stack([latitudes, longitudes]))
    return Stops(records.labels(), Metric.GREAT_CIRCLE, coordinates)


def _require_on_earth(latitudes: Floats, longitudes: Floats, place: Place) -> None:
    west, east = _LONGITUDES
    if len(wrong := np.flatnonzero(abs(latitudes) > _LARGEST_LATITUDE)):
        latitude = latitudes[wrong[0]]
        advice = "are lat and lon swapped?" if abs(latitude) <= east else "use x and y on a plane"
        problem = f"the latitude {latitude:.15g} is not from -90 to 90; {advice}"
        raise InvalidError(problem, **place(int(wrong[0])))
    if len(wrong := np.flatnonzero((longitudes < west) | (longitudes > east))):
        problem = f"the longitude {longitudes[wrong[0]]:.15g} is not from {west} to {east}"
        raise InvalidError(problem, **place(int(wrong[0])))
